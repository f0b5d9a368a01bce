// The optional tables of a blob, held to what the schema says of them.
#include <fmt/format.h>

#include "layout.hpp"
#include "pipeline/files.hpp"
#include "support/sources.hpp"

namespace animc::test {
namespace {

namespace schema = anim::schema;
using Words = std::vector<std::uint32_t>;

class Written {
 public:
  explicit Written(const std::string& text) : bytes_(accepted(text).blob) {}

  const schema::Blob* operator->() const { return schema::GetBlob(bytes_.data()); }
  std::string text(std::uint32_t symbol) const {
    return reinterpret_cast<const char*>((*this)->text()->Data()) + (*this)->symbols()->Get(symbol)->text();
  }
  const schema::ClipRecord& program(std::uint32_t home) const {
    return *reinterpret_cast<const schema::ClipRecord*>((*this)->programs()->Data() + home);
  }
  const schema::ClipRecord& clip(std::uint32_t index) const { return program((*this)->clips()->Get(index)); }
  Lines outputs(const schema::ClipRecord& record) const {
    Lines names;
    for (std::uint32_t index = 0; index < record.target_count() + record.value_count(); ++index) {
      const std::uint32_t values_before = std::max(index, record.target_count()) - record.target_count();
      names.push_back(text((*this)->outputs()->Get(record.first_output() + index + 2 * values_before)));
    }
    return names;
  }

 private:
  std::vector<std::byte> bytes_;
};

const schema::Cycle* cycles_of(const schema::ClipRecord& record) {
  return reinterpret_cast<const schema::Cycle*>(&record) - record.cycle_count();
}

const schema::ClipDetails& details_of(const schema::ClipRecord& record) {
  REQUIRE((record.own_channels() & schema::has_details) != 0);
  return reinterpret_cast<const schema::ClipDetails*>(cycles_of(record))[-1];
}

Words words_of(const flatbuffers::Vector<std::uint32_t>* words, std::uint32_t first, std::uint32_t count) {
  return {words->data() + first, words->data() + first + count};
}

Written everything() {
  return Written(read_file(ANIMC_SOURCE_DIR "/tests/fuzz/seeds/everything.json", max_source_bytes).value());
}
enum : std::uint32_t { face, hop, move, run, walk };

TEST_CASE("a plain clip's blob has none of the optional tables") {
  const Written blob("{duration: 5, tracks: [{type: 'x', keys: [{t: 0, v: 1}]}]}");
  CHECK(!(blob->side_programs() || blob->arcs() || blob->cycle_starts() || blob->spans() || blob->blends() ||
          blob->masks() || blob->art()));
  CHECK(blob.clip(0).own_channels() == 1);
}

TEST_CASE("what only a rig reads, and motion, are in side programs") {
  const Written blob = everything();
  const schema::ClipRecord& plain = blob.clip(walk);
  const schema::ClipRecord &rig = blob.program(details_of(plain).rig_program()),
                           &motion = blob.program(details_of(plain).motion_program());
  CHECK(blob.outputs(plain) == Lines{"body/arm"});
  CHECK(blob.outputs(rig) == Lines{"body/arm", "body/cape", ".", "body/arm.", "body/cape.flip_h"});
  CHECK((plain.own_channels() == 0x84f0 && rig.own_channels() == 0x8400 && motion.own_channels() == 1));
  CHECK((cycles_of(plain)->last_frame() == -1 && cycles_of(rig)->last_frame() == 7));
  CHECK(blob->arcs()->Get(details_of(rig).first_arc())->output() == 1);
  CHECK(cycles_of(blob.clip(hop))->flags() == (schema::cycle_is_cut | 1 << schema::cycle_start_shift));
  CHECK(blob->cycle_starts()->Get(0) == 130 * 705'600);
}

TEST_CASE("a blend has the outputs of all its points, and links to them from each") {
  const Written blob = everything();
  const schema::ClipRecord& record = blob.clip(move);
  CHECK(blob.outputs(record) == Lines{"body/arm", "body/cape", "dust"});
  CHECK(record.duration() == 2 * 705'600'000);
  CHECK(details_of(record).open_windows() == 2);
  const schema::Blend& blend = *blob->blends()->list()->Get(details_of(record).blend() - 1);
  CHECK(words_of(blob->blends()->words(), blend.first_channels(), 4) ==
        Words{0xf0, 0x100, 3, 1 | schema::attribute_channel});
  const schema::Point& second = *blob->blends()->points()->Get(blend.first_point() + 1);
  CHECK((second.x() == 240 && second.program() == blob.clip(run).home() &&
         second.duration() == Approx(1250 * 705'600.0)));
  CHECK(words_of(blob->blends()->words(), second.first_link(), 3) == Words{0, 2, 3});

  const schema::Blend& on_rig =
      *blob->blends()->list()->Get(details_of(blob.program(details_of(record).rig_program())).blend() - 1);
  CHECK(blob->blends()->points()->Get(on_rig.first_point())->program() == details_of(blob.clip(walk)).rig_program());
}

TEST_CASE("at one moment a pass meets exits before enters, in either direction") {
  const Written blob(
      "{duration: 9, windows: [{name: 'b', from: 4, to: 9}, {name: 'a', from: 0, to: 4}, {name: 'c', from: 4, to: "
      "6}]}");
  CHECK(words_of(blob->spans()->edges(), 0, 12) == Words{1, 0, 3, 5, 4, 2, 3, 5, 2, 4, 1, 0});
  CHECK(details_of(blob.clip(0)).open_windows() == 2);
}

TEST_CASE(
    "parts that are behind come before their parent with their subtrees, and those that do not inherit come last") {
  const Written blob(
      R"({rigs: {r: {parts: [{name: 'a'}, {name: 'a/free', inherit: 'none', behind: true}, {name: 'a/free/b', behind: true},
      {name: 'a/front'}, {name: 'a/back', behind: true}, {name: 'a/back/c'}, {name: 'd'}]}}})");
  Lines order(8);
  for (const schema::PartRecord* part : *blob->art()->parts()) order.at(part->rank()) = blob.text(part->name());
  CHECK(order == Lines{".", "a/back", "a/back/c", "a", "a/front", "d", "a/free/b", "a/free"});
}

TEST_CASE("a trimmed frame lands within its untrimmed one, also when it is flipped") {
  const Written blob = everything();
  const schema::FrameRecord& frame = *blob->art()->frames()->Get(8);
  CHECK(std::array{frame.left(), frame.top(), frame.flipped_left(), frame.flipped_top()} ==
        std::array<float, 4>{-6, -11, 6, 11});
}

TEST_CASE("a rig has room for its own clips, and not for those of other rigs") {
  const auto clip = [](const char* name, const char* target, const char* value) {
    return fmt::format("'{}': {{duration: 1, tracks: [{{target: '{}', name: '{}', keys: [{{t: 0, v: 0}}]}}]}},", name,
                       target, value);
  };
  const Written blob(
      "{rigs: {a: {parts: [{name: 'arm', values: {p: 1, rest: 1}}]}, b: {parts: []}, c: {parts: [{name: 'leg'}]}}, "
      "clips: {" +
      clip("a/1", "arm", "p") + clip("a/2", ".", "q") + clip("b", ".", "r") + clip("any", ".", "s") +
      clip("kick", "leg", "t") + "}}");
  Words rooms;
  for (const schema::RigRecord* rig : *blob->art()->rigs()) rooms.push_back(rig->room_for_values());
  CHECK(rooms == Words{4, 2, 4});
}

TEST_CASE("what steps unroll to counts against a limit") {
  const auto stairs = [](int key_count) {
    std::string keys;
    for (int key = 0; key < key_count; ++key)
      keys += fmt::format("{{t: {}, v: {}, ease: 'steps(10000)'}},", key * 100, key % 2);
    return "{duration: 40000, tracks: [{type: 'x', keys: [" + keys + "]}]}";
  };
  CHECK(faults(stairs(5)).empty());
  CHECK_THAT(only_message(stairs(400)), Catch::Contains("limit of 1048576 pieces"));
}

}  // namespace
}  // namespace animc::test
