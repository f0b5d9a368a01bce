// The scripts of `animc run`.
#include <nlohmann/json.hpp>

#include "run/script_player.hpp"
#include "runtime/support/cast.hpp"
#include "support/catch.hpp"

namespace animc {
namespace {

using nlohmann::json;

std::vector<json> run(const std::string& script) {
  const anim::test::Blob blob(anim::test::cast());
  std::vector<json> lines;
  run_script(blob.bank(), script, [&](const std::string& line) { lines.push_back(json::parse(line)); });
  return lines;
}

std::string fault(const std::string& script) {
  try {
    run_script({}, script, [](const std::string& line) { FAIL("printed " << line); });
  } catch (const ScriptError& error) {
    return error.what();
  }
  return "none";
}

TEST_CASE("each step prints the player, its events and its nodes") {
  const auto lines = run(R"({"frames": 3, "steps": [["play", "walk"], ["advance", 200, 2]]})");
  REQUIRE(lines.size() == 2);
  json last = lines[1];
  CHECK(last["targets"].size() == 4);
  last.erase("targets");
  CHECK(last == R"({"playing": true, "paused": false, "time": 0, "total": 400, "clips": ["walk"],
    "events": [{"name": "step", "clip": "walk", "at": 200}, {"name": "lap", "clip": "walk", "at": 400, "call": "hook"},
               {"name": "step", "clip": "walk", "at": 0, "data": {"foot": "left", "loud": [1, true, null]}}],
    "finished": [], "values": {}, "layers": {}, "windows": [], "inside": [], "motion": [0, 0],
    "node": {"x": 0, "y": 0, "scale_x": 1, "scale_y": 1, "angle": 0, "alpha": 1, "color": [255, 0, 0, 255], "frame": 0,
             "visible": true, "attrs": {}}})"_json);
}

TEST_CASE("values, attributes and targets are reported") {
  const json line = run(R"({"frames": 4, "steps": [["play", "attack", {"time": 125}],
                                                   ["play", "blink", {"slot": "eyes", "time": 30}]]})")[1];
  CHECK(line["values"] == R"({"glow": 3, "open": false, "stance": "strike"})"_json);
  CHECK(line["node"]["attrs"] == R"({"glow": 3})"_json);
  CHECK((line["targets"]["head"]["angle"] == 1 && line["targets"]["head"]["frame"] == 3));
}

TEST_CASE("handlers make their calls until they are turned off, which leaves the report whole") {
  const auto lines = run(R"({"on": {"finished": [["play", "empty"]]},
    "steps": [["play", "empty"], ["advance", 50], ["off", "finished"], ["advance", 50]]})");
  CHECK((lines[1]["playing"] == true && lines[3]["playing"] == false));
  CHECK(lines[3]["finished"] == R"(["empty"])"_json);
}

TEST_CASE("a refusal in a step or a handler is reported on that line only") {
  const auto lines = run(R"({"on": {"hit": [["advance", 1]]},
    "steps": [["restore"], ["play", "nothing"], ["play", "attack"], ["advance", 100], ["save"], ["stop"], ["restore"]]})");
  CHECK((lines[0].contains("refused") && lines[1]["refused"] == "there is no such clip" &&
         !lines[2].contains("refused")));
  CHECK((lines[3].contains("refused") && lines[3]["total"] == 100));
  CHECK(lines[6]["node"] == lines[3]["node"]);
}

TEST_CASE("the player has eight slots") {
  json steps;
  for (int slot = 0; slot < 9; ++slot) steps.push_back({"play", "empty", {{"slot", std::to_string(slot)}}});
  const auto lines = run(json{{"steps", steps}}.dump());
  CHECK((!lines[7].contains("refused") && lines[8].contains("refused") && lines[8]["clips"].size() == 8));
}

TEST_CASE("a faulty script prints nothing, and its error names the step") {
  const auto in_step = [](const std::string& step) { return fault(R"({"steps": [["stop"], )" + step + "]}"); };
  CHECK(in_step(R"(["dance"])") == "steps[1]: unknown call \"dance\"");
  CHECK(in_step(R"(["advance"])") == "steps[1]: expected a number, found null");
  CHECK(in_step(R"(["advance", 1, -1])") == "steps[1]: expected a count, found -1");
  CHECK(in_step(R"(["pause", 1])") == "steps[1]: 'pause' takes at most 0 arguments");
  CHECK(in_step(R"(["play", "a", {"lop": true}])") == "steps[1]: unknown option 'lop'");
  CHECK(in_step(R"(["loop", "twice"])").find("pingpong") != std::string::npos);
  CHECK(in_step("[]").starts_with("steps[1]: expected a call"));
  CHECK(fault(R"({"steps": [], "on": {"hit": [7]}})").starts_with("on.hit[0]: "));
  CHECK(fault(R"({"steps": [], "frames": -1})") == "'frames' must be a count");
  CHECK(fault(R"({"steps": [], "fps": 1})").starts_with("unknown field 'fps'"));
  CHECK(fault("[]") == "a script is an object with 'steps'");
  CHECK(fault("{\n  steps").find("line 2") != std::string::npos);
}

}  // namespace
}  // namespace animc
