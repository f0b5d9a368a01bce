#include <fmt/format.h>

#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;

TEST_CASE("every shape holds its clips, in a data file and as an export") {
  const auto [text, names] = GENERATE(table<std::string, Lines>({
      {"{duration: 1}", {"c"}},
      {"{meta: {duration: 5}, name: 'own', duration: 1}", {"own"}},
      {"[{name: 'b', duration: 1}, {name: 'a', duration: 1}]", {"a", "b"}},
      {"{$schema: 'x', b: {name: 'other', duration: 1}, a: {duration: 1}}", {"a", "b"}},
      {"{meta: {duration: 1}, _a: {duration: 1}, comment: {duration: 1}}", {"_a", "comment", "meta"}},
      {"{duration: {duration: 1}, tracks: {duration: 1}, events: {duration: 1}}", {"duration", "events", "tracks"}},
      {"{frames: {duration: 1}, meta: {duration: 1}}", {"frames", "meta"}},
      {"{clips: {duration: 1}}", {"clips"}},
      {"{clips: {duration: {duration: 1}}}", {"duration"}},
      {"{$schema: 'x', meta: {duration: 1}, clips: {a: {duration: 1}}, comment: ''}", {"a"}},
      {"{clips: [{name: '$schema', duration: 1}]}", {"$schema"}},
  }));
  CHECK(clip_names(text) == names);
  CHECK(clip_names("export default " + text) == names);
  CHECK(clip_names("module.exports = " + text) == names);
}

TEST_CASE("what is not quite a shape is reported") {
  const auto [text, expected] = GENERATE(table<std::string, Lines>({
      {"{}", {"no-clips {}"}},
      {"[]", {"no-clips []"}},
      {"{duraton: 1, loop: true}", {"unknown-field dur"}},
      {"{loop: true}", {"missing-field {lo"}},
      {"[{duration: 0}]", {"missing-field {du", "out-of-range 0}]"}},
      {"[7]", {"wrong-type 7]"}},
      {"[{name: 7, duration: 1}]", {"wrong-type 7, "}},
      {"{a: {duration: 1}, comment: 'hi'}", {"wrong-type 'hi"}},
      {"{a: {duration: 1}, b: {}}", {"missing-field {}}"}},
      {"{'': {duration: 1}}", {"bad-name '':"}},
      {"{a: {duration: 1}, 'a': {duration: 2}}", {"duplicate-clip 'a'"}},
      {"{clips: {a: {duration: 1}}, version: 2}", {"unknown-field ver"}},
      {"{clips: {a: {duration: 1}}, 'clips': {}}", {"duplicate-field 'cl"}},
      {"{duration: 1, meta: [{a: 1, 'a': 2}]}", {"duplicate-field 'a'"}},
      {"{duration: 1, _x: 1, '_x': 2}", {"duplicate-field '_x"}},
  }));
  CHECK(faults(text, 3) == expected);
}

TEST_CASE("a file of many megabytes gives what a small one would") {
  const std::string padding(4000, ' ');
  std::string text = R"({"cl\u0069ps": {"_f\u0069rst": {"duration": 7, "next": "é0"},)";
  for (int i = 0; i < 1000; ++i) text += fmt::format(R"("\u00e9{}": {{"duration": {}}},{})", i, i + 1, padding);

  const Compilation result = accepted(text + "}}");
  REQUIRE(result.clips.clips.size() == 1001);
  CHECK(result.clips.clips.front().name == "_first");
  CHECK(result.clips.clips.front().next == "é0");
  CHECK(result.clips.clips.back().name == "é999");
  CHECK(result.clips.clips.back().duration == 1000);
  CHECK(faults(text + "'é5': {duration: 0}, ?", 1) == Lines{"duplicate-clip '", "out-of-range 0", "syntax ?"});
}
