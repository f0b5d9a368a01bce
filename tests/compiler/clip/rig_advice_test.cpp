// Warnings about clips that are valid, and would not move a character as their author meant.
#include "support/sources.hpp"

using namespace animc::test;

namespace {

std::string with_rig(const std::string& clip, const std::string& target) {
  return R"({"rigs": {"a": {"parts": [{"name": "body/arm"}, {"name": "leg", "target": "limb"}]},
                      "b": {"parts": [{"name": "tail"}]}},
             "clips": {"a/copy": {"extends": "other"}, ")" +
         clip + R"(": {"extends": "other", "tracks": [{"type": "x", "keys": [{"t": 0, "v": 1}], "target": ")" + target +
         R"("}]}, "other": {"duration": 10}}})";
}

std::string blend_of(const std::string& first, const std::string& second, const std::string& fields = "") {
  return R"({"a": {"duration": 10, "loop": ")" + first + R"("}, "b": {"duration": 10, "loop": ")" + second +
         R"("}, "c": {)" + fields + R"("blend": "p", "points": [{"at": 0, "clip": "a"}, {"at": 1, "clip": "b"}]}})";
}

}  // namespace

TEST_CASE("a rig's clip is warned of a target that no part answers to") {
  CHECK(contains(only_message(with_rig("a/run", "body/amr")), "did you mean 'body/arm'?"));
  CHECK(contains(only_message(with_rig("a/run", "arm")), "did you mean 'body/arm'?"));
  CHECK(faults(with_rig("a", "leg")) == Lines{"unknown-target"});
  for (const char* target : {".", "body/arm", "limb", "tail"}) CHECK(faults(with_rig("a/run", target)).empty());
  CHECK(faults(with_rig("ab/run", "anything")).empty());
}

TEST_CASE("a blend is warned of a ping-pong among loops, unless it has its own loop") {
  CHECK(contains(only_message(blend_of("loop", "pingpong")), "will jump"));
  CHECK(contains(only_message(blend_of("pingpong", "loop")), "will run backward"));
  CHECK(faults(blend_of("pingpong", "pingpong")).empty());
  CHECK(faults(blend_of("pingpong", "once")).empty());
  CHECK(faults(blend_of("loop", "pingpong", R"("loop": true, )")).empty());
}
