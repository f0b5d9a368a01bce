#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;
using nlohmann::json;

TEST_CASE("lines end in any way, and columns count characters") {
  const Compilation result = compile_text("c.json", "\xEF\xBB\xBF{a: 1,\r\n\rduration: 1,\n\tname: '歩く', b: 2}");
  CHECK(report_of(result) ==
        "c.json:1:2: error: unknown field 'a' in a clip; the nearest known name is 'name' [unknown-field]\n"
        "    1 | {a: 1,\n"
        "      |  ^\n"
        "c.json:4:14: error: unknown field 'b' in a clip; the nearest known name is 'name' [unknown-field]\n"
        "    4 |  name: '歩く', b: 2}\n"
        "      |                ^\n"
        "2 errors, 0 warnings\n");
}

TEST_CASE("a long line is trimmed around the caret") {
  const std::string padding = fmt::format("/*{}*/", repeated("я", 5000));
  const std::string report = report_of(compile_text("c.json", "{duration:" + padding + "0" + padding + "}"));
  CHECK(contains(report, "c.json:1:5015: "));
  CHECK(contains(report, fmt::format("| ...{}*/0/*{}...\n", repeated("я", 68), repeated("я", 67))));
  CHECK(contains(report, fmt::format("| {:73}^\n", "")));
}

TEST_CASE("a flood is cut off with a count, and an error is not lost among warnings") {
  const Compilation result =
      compile_text("c.json", fmt::format("{{duration: 1, events: [{}{{}}]}}", repeated("{at: 2},\n", 5000)));
  const std::string report = report_of(result);
  CHECK(contains(report, "c.json:5001:1: error: "));
  CHECK(report.ends_with("1 error, 5000 warnings (4901 not shown)\n"));
  const json listed = json::parse(render_json(result.diagnostics, result.sources));
  CHECK(listed["diagnostics"].size() == 1000);
  CHECK(listed["omitted"] == 4001);
}

TEST_CASE("colour is only there when asked for") {
  const Compilation result = compile_text("c.json", "{duration: 1, loop: '\x1b[31m'}");
  CHECK_FALSE(contains(report_of(result), "\x1b"));
  CHECK(contains(render_text(result.diagnostics, result.sources, true), "\x1b[1;31merror:\x1b[0m"));
}

TEST_CASE("names and paths stay text in the reports for programs") {
  const Compilation result = compile_text("a b/é,%:\n::x.json", "{\n'%0A\\n::error::[a](b){0}': 1, c: {duration: 1}}");
  const std::string message = R"(clip '%0A\n::error::[a](b){0}' must be an object, not a number)";

  CHECK(json::parse(render_json(result.diagnostics, result.sources)) ==
        json{{"diagnostics", json::array({{{"file", "a b/é,%:\n::x.json"},
                                           {"line", 2},
                                           {"column", 28},
                                           {"severity", "error"},
                                           {"code", "wrong-type"},
                                           {"message", message}}})}});
  CHECK(render_github(result.diagnostics, result.sources) ==
        "::error file=a b/é%2C%25%3A%0A%3A%3Ax.json,line=2,col=28,title=wrong-type::clip '%25" + message.substr(7) +
            "\n");

  const json sarif = json::parse(render_sarif(result.diagnostics, result.sources, "1.2.3"));
  const json& found = sarif["runs"][0]["results"].at(0);
  CHECK(sarif["version"] == "2.1.0");
  CHECK(sarif["runs"][0]["tool"]["driver"]["rules"].size() == std::size(code_table));
  for (const json& rule : sarif["runs"][0]["tool"]["driver"]["rules"]) {
    for (const char* part : {"shortDescription", "fullDescription", "help"}) {
      CHECK(rule.at(part).at("text").get<std::string>().ends_with('.'));
    }
  }
  CHECK(found["ruleId"] == "wrong-type");
  CHECK(contains(found["message"]["text"].get<std::string>(), R"(\[a\](b){{0}})"));
  CHECK(found["locations"][0]["physicalLocation"] == json::parse(R"({"region": {"startLine": 2, "startColumn": 28},
    "artifactLocation": {"uri": "a%20b/%C3%A9%2C%25%3A%0A%3A%3Ax.json"}})"));
}

TEST_CASE("a clean build has an empty report in every format") {
  const Compilation result = accepted("{duration: 1}");
  CHECK(report_of(result).empty());
  CHECK(render_github(result.diagnostics, result.sources).empty());
  CHECK(json::parse(render_json(result.diagnostics, result.sources)).dump() == R"({"diagnostics":[]})");
  CHECK(json::parse(render_sarif(result.diagnostics, result.sources, "1"))["runs"][0]["results"] == json::array());
}
