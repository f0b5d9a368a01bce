// Corners where fades, layers and blends meet, as scripts.
#include <nlohmann/json.hpp>

#include "run/script_player.hpp"
#include "runtime/support/blob.hpp"
#include "support/catch.hpp"

namespace corners {

using nlohmann::json;

constexpr auto clips = R"(
  empty: {duration: 400, loop: true},
  rise: {duration: 1000, loop: true, tracks: [{type: 'x', keys: [{t: 0, v: 0}, {t: 1000, v: 1000}]}]},
  far: {duration: 100, tracks: [{type: 'x', keys: [{t: 0, v: 100}]}]},
  short: {duration: 100},
  leaves: {extends: 'far', next: 'empty'},
  mix: {blend: 'p', points: [{at: 0, clip: 'short'}, {at: 1, clip: 'far'}]},
  blink: {duration: 400, tracks: [{type: 'bool', name: 'shut', keys: [{t: 0, v: true}, {t: 50, v: false}]}]},
  face: {duration: 400, loop: true, tracks: [{type: 'sprite', keys: [{t: 0, v: 5}]}, {type: 'x', keys: [{t: 0, v: 40}]},
                                             {type: 'value', name: 'heat', keys: [{t: 0, v: 9}]}]},)";

json last_line(const std::string& steps) {
  static const anim::test::Blob blob{std::string(clips)};
  std::string last;
  animc::run_script(blob.bank(), R"({"steps": [)" + steps + "]}", [&last](const std::string& line) { last = line; });
  return json::parse(last);
}

double x_after(const std::string& steps) { return last_line(steps)["node"]["x"]; }

TEST_CASE("a stop in a frozen fade keeps the way that the fade has come") {
  CHECK(
      x_after(
          R"(["crossfade", "rise", 400, {"additive": true}], ["crossfade", "face", 200], ["advance", 150], ["stop"])") ==
      30);
}

TEST_CASE("a bool that had no value follows the new clip through a fade") {
  const std::string fade = R"(["play", "empty"], ["crossfade", "blink", 400], ["advance", 20])";
  CHECK(last_line(fade)["values"]["shut"] == true);
  CHECK(last_line(fade + R"(, ["advance", 80])")["values"]["shut"] == false);
}

TEST_CASE("a hand-over in a fade does not take back what only the finished clip animated") {
  CHECK(x_after(R"(["crossfade", "leaves", 200], ["advance", 100])") == 50);
  CHECK(x_after(R"(["crossfade", "leaves", 200], ["advance", 100, 3])") == 100);
}

TEST_CASE("a layer covers a frame that it does not show yet") {
  const std::string steps =
      R"(["layer", "l", ["crossfade", "face", 400]], ["put", ".", {"frame": 3}], ["advance", 100])";
  CHECK(last_line(steps)["node"]["frame"] == 0);
  CHECK(last_line(steps + R"(, ["advance", 400], ["layer", "l", ["stop"]], ["advance", 1])")["node"]["frame"] == 0);
}

TEST_CASE("a layer that has faded out covers nothing") {
  const std::string steps = R"(["layer", "l", ["play", "face"]], ["layer", "l", ["fadeOut", 100]], ["advance", 200])";
  CHECK(last_line(steps)["values"].empty());
  CHECK(x_after(steps + R"(, ["put", ".", {"x": 7}], ["advance", 10])") == 7);
}

TEST_CASE("under a frozen blend, what its points lack moves on") {
  const std::string steps = R"(["play", "rise"], ["layer", "l", ["play", "mix", {"out": 1000}]], ["advance", 100, 3])";
  CHECK(x_after(steps) == Approx(300));
  // Half of the frozen pose is 100 and half is what is below, and a fifth of the fade has passed.
  CHECK(x_after(R"(["set", "p", 0.5], )" + steps) == Approx(0.8 * 200 + 0.2 * 300));
}

}  // namespace corners
