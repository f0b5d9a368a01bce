#include "compiler/import/imported.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

/// The export `s`, of `count` frames of `ms` each, with the given tags.
Imported import_tags(const std::string& tags, int count = 5, int ms = 100) {
  std::string frames;
  for (int frame = 0; frame < count; ++frame)
    frames += fmt::format(R"({}{{"duration": {}}})", frame == 0 ? "" : ",", ms);
  return {"s.json", fmt::format(R"({{"frames": [{}], "meta": {{"frameTags": [{}]}}}})", frames, tags)};
}

Numbers frames_of(const std::string& direction, int repeat, int to = 3) {
  const std::string repeat_field = repeat > 0 ? fmt::format(R"(, "repeat": "{}")", repeat) : "";
  const Imported sheet = import_tags(
      fmt::format(R"({{"name": "t", "from": 1, "to": {}, "direction": "{}"{}}})", to, direction, repeat_field));
  CHECK(sheet.messages().empty());
  CHECK(sheet.clip("s/t").loop() == (repeat > 0 ? anim::Loop::once : anim::Loop::loop));
  return sheet.frames("s/t", 100);
}

TEST_CASE("a tag without repeat loops over one cycle of its direction") {
  CHECK(frames_of("forward", 0) == Numbers{1, 2, 3});
  CHECK(frames_of("reverse", 0) == Numbers{3, 2, 1});
  CHECK(frames_of("pingpong", 0) == Numbers{1, 2, 3, 2});
  CHECK(frames_of("pingpong_reverse", 0) == Numbers{3, 2, 1, 2});
  CHECK(frames_of("pingpong", 0, 1) == Numbers{1});
}

TEST_CASE("repeat counts one-way passes") {
  CHECK(frames_of("reverse", 2) == Numbers{3, 2, 1, 3, 2, 1});
  CHECK(frames_of("pingpong", 1) == Numbers{1, 2, 3});
  CHECK(frames_of("pingpong", 2) == Numbers{1, 2, 3, 2, 1});
  CHECK(frames_of("pingpong_reverse", 3) == Numbers{3, 2, 1, 2, 3, 2, 1});
  CHECK(frames_of("pingpong", 3, 1) == Numbers{1, 1, 1});
}

TEST_CASE("in the hash form a frame's index is its position, and an inner tag does not change the outer") {
  const Imported sheet("counter.json", fixture("counter.json"));
  CHECK(sheet.messages().empty());
  CHECK(sheet.clip_names() == Strings{"counter/all", "counter/tail"});
  CHECK(sheet.frames("counter/all", 50) == Numbers{0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 11});
  CHECK(sheet.numbers("counter/tail", {49.999, 50, 199.999, 200}, "frame") == Numbers{11, 10, 10, 9});
}

TEST_CASE("an export with no tags is one looping clip, and frame names may repeat") {
  const Imported sheet("s.json",
                       R"({"frames": {"duration": {"duration": 10}, "duration": {"duration": 20}}, "meta": {}})");
  CHECK(sheet.messages().empty());
  CHECK(sheet.frames("s", 10) == Numbers{0, 1, 1});
  CHECK(sheet.clip("s").loop() == anim::Loop::loop);
  CHECK(import_tags("").clip_names() == Strings{"s"});
}

TEST_CASE("a first frame of one millisecond gets no warning about fractions") {
  const Imported sheet("s.json", R"({"frames": [{"duration": 1}, {"duration": 99}], "meta": {}})");
  CHECK(sheet.messages().empty());
  CHECK(sheet.numbers("s", {0, 1, 99}, "frame") == Numbers{0, 1, 1});
}

TEST_CASE("clips that are named frames and meta are not an export") {
  const Imported map("s.json", R"({"frames": {"duration": 10}, "meta": {"duration": 20}})");
  CHECK(map.clip("frames").duration() == std::chrono::milliseconds(10));
}

TEST_CASE("another program's atlas with no durations holds no clips") {
  const auto codes = [](const std::string& app) {
    return Imported("s.json", R"({"frames": {"a.png": {"frame": {}}}, "meta": {"app": ")" + app + "\"}}").codes();
  };
  CHECK(codes("a texture packer") == Strings{"no-clips"});
  CHECK(codes("https://www.aseprite.org/") == Strings{"aseprite-invalid"});
}

TEST_CASE("a line break in user data, which Aseprite does not escape, is read") {
  CHECK(import_tags("{\"name\": \"t\", \"from\": 0, \"to\": 1, \"data\": \"a\nb\tc\"}").frames("s/t", 100) ==
        Numbers{0, 1});
}

TEST_CASE("a user property may be a bare inf or nan, but only in an export") {
  const std::string tag = R"({"name": "t", "from": 0, "to": 1, "properties": {"a": inf, "b": [-inf, nan, -nan(ind)]}})";
  CHECK(import_tags(tag).frames("s/t", 100) == Numbers{0, 1});
  CHECK(Imported("s.json", R"({"duration": 1, "meta": {"frames": inf}})").codes() == Strings{"syntax"});
}

TEST_CASE("a further tag of one name gets a number that no other tag has") {
  const Imported sheet = import_tags(R"({"name": "a", "from": 0, "to": 0}, {"name": "a", "from": 1, "to": 1},
      {"name": "a", "from": 2, "to": 2}, {"name": "a#3", "from": 3, "to": 3})");
  CHECK(sheet.codes() == Strings(2, "aseprite-duplicate-tag"));
  CHECK(sheet.frames("s/a", 100) == Numbers{0});
  CHECK(sheet.frames("s/a#2", 100) == Numbers{1});
  CHECK(sheet.frames("s/a#4", 100) == Numbers{2});
  CHECK(sheet.frames("s/a#3", 100) == Numbers{3});
}

TEST_CASE("every faulty tag is reported by name") {
  const Imported sheet = import_tags(R"({"name": "gone", "from": 0, "to": -1},
      {"name": "odd", "from": 0, "to": 1, "direction": "up"}, {"name": "half", "from": 0, "to": 1, "repeat": "1.5"},
      {"name": "open", "from": 0}, {"from": 0, "to": 0}, {"name": "late", "from": 3, "to": 5})");
  CHECK(sheet.codes() == Strings{"aseprite-tag", "aseprite-invalid", "aseprite-invalid", "aseprite-invalid",
                                 "aseprite-invalid", "aseprite-tag"});
  for (const char* name : {"late", "gone", "odd", "half", "open"}) CHECK(sheet.mentions(name));
  CHECK(import_tags("", 0).codes() == Strings{"aseprite-invalid"});
  CHECK(import_tags("", 1, 0).codes() == Strings{"aseprite-invalid"});
}

TEST_CASE("a repeat that unrolls past the limit is refused") {
  const Imported sheet = import_tags(R"({"name": "t", "from": 0, "to": 99, "repeat": "65535"})", 100, 1);
  CHECK(sheet.codes() == Strings{"limit"});
  CHECK(sheet.mentions("s/t"));
}

}  // namespace
}  // namespace import_test
