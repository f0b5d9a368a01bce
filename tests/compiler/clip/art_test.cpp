// Sheets and rigs as they are read, and images' sizes.
#include "clip/dump.hpp"
#include "pipeline/files.hpp"
#include "read/image_header.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;

namespace {

std::string sheet(const std::string& fields) {
  return "{sheets: {s: {image: 'a.png', size: [64, 33], " + fields + "}}}";
}
std::string rig(const std::string& parts) { return "{rigs: {r: {parts: [" + parts + "]}}}"; }

}  // namespace

TEST_CASE("a grid counts row by row, with its size rounded down and its pivot at the centre") {
  const std::vector<Frame> frames = accepted(sheet("grid: [4, 2]")).clips.sheets.at(0).frames;
  REQUIRE(frames.size() == 8);
  CHECK(frames[5] == Frame{0, {16, 16, 16, 16}, {}, {8, 8}});
}

TEST_CASE("a part's parent is the longest leading part of its path, wherever that is written") {
  const Compilation result =
      accepted(rig("{name: 'a/b/c'}, {name: 'a-b'}, {name: 'a/z'}, {name: 'a'}, {name: 'ab/c'}"));
  const std::vector<Part>& parts = result.clips.rigs.at(0).parts;
  Lines links;
  for (const Part& part : parts) links.push_back(parts[part.parent].name + " > " + part.name);
  CHECK(links == Lines{". > .", ". > a-b", ". > a", "a > a/b/c", "a > a/z", ". > ab/c"});
}

TEST_CASE("a fault in a sheet or a rig is at its token") {
  const auto [text, fault] = GENERATE(table<std::string, std::string>({
      {sheet("grid: [65, 1]"), "out-of-range [65,"},
      {sheet("grid: [1.5, 1]"), "out-of-range 1.5,"},
      {sheet("grid: [9000, 9000]"), "limit [900"},
      {sheet("grid: [1, 1], frames: [{}]"), "unused-field grid"},
      {sheet("frames: []"), "missing-field []}}"},
      {sheet("frames: [{rect: [0, 0, -1, 1]}]"), "out-of-range -1, "},
      {sheet("frames: [{image: 'a.png', size: [1, 1]}]"), "bad-image 'a.p"},
      {"{sheets: {s: {frames: [{rect: [0, 0, 1, 1]}]}}}", "missing-field {rec"},
      {"{sheets: {s: {imgae: 'a.png'}}}", "unknown-field imga"},
      {"{clips: {a: {duration: 1}}, sheets: []}", "wrong-type []}"},
      {"{walk: {duration: 1}, rigs: {r: {parts: []}}}", "unknown-field walk"},
      {rig("{name: 'a', target: 'b'}, {name: 'c', target: ['b']}"), "duplicate-name 'b']"},
      {rig("{name: 'a', values: {flip_h: true}}"), "unused-field flip"},
      {rig("{name: 'a', target: [], values: {heat: 1}}"), "unused-field {hea"},
      {rig("{name: 'a', inherit: 'visibel'}"), "unknown-name 'vis"},
      {rig("{name: 'a', alpha: 2}"), "out-of-range 2}]}"},
      {"{masks: {m: ['.']}}", "no-clips {mas"},
  }));
  INFO(text);
  CHECK(faults(text, 4) == Lines{fault});
}

TEST_CASE("a source with every feature dumps to the same blob, and its dump to the same text") {
  const Compilation first =
      accepted(read_file(ANIMC_SOURCE_DIR "/tests/fuzz/seeds/everything.json", max_source_bytes).value());
  CHECK(first.diagnostics.kept().empty());
  const Compilation second = accepted(dump(first.clips));
  CHECK(second.blob == first.blob);
  CHECK(dump(second.clips) == dump(first.clips));
}

TEST_CASE("an image's size is read from its header, unless the file is cut short or the size is huge") {
  const auto make = GENERATE(&png, &jpeg, &webp);
  const std::string file = make(300, 7);
  const ImageSize size = measure_image(file);
  CHECK((size.width == 300 && size.height == 7 && size.fault.empty()));
  for (std::size_t length = 0; length < file.size(); ++length)
    CHECK(!measure_image(file.substr(0, length)).fault.empty());
  CHECK(measure_image(file.substr(0, file.size() - 1)).fault == "is cut short");
  CHECK(measure_image(make(16'384, 16'384)).fault.empty());
  CHECK_THAT(measure_image(make(16'385, 1)).fault, Catch::Contains("limit of 16384"));
}
