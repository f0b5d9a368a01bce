#include "read/literal.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <nlohmann/json.hpp>
#include <random>

#include "report/utf8.hpp"
#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;
using nlohmann::json;

namespace {

json as_json(const Node& node) {
  if (node.is(Node::Kind::boolean)) return node.as_boolean();
  if (node.is(Node::Kind::number)) return node.as_number();
  if (node.is(Node::Kind::string)) return std::string(node.text());
  json value = node.is(Node::Kind::array) ? json::array() : node.is(Node::Kind::object) ? json::object() : json();
  for (const Node& item : node.items()) value.push_back(as_json(item));
  for (const Member& member : node.members()) value[std::string(member.key.text())] = as_json(member.value);
  return value;
}

json parse(const std::string& text) {
  Tree tree;
  return as_json(LiteralParser(text, tree).parse());
}

/// Writes JSON in every spelling that JSON has.
class JsonWriter {
 public:
  explicit JsonWriter(unsigned seed) : random_(seed) {}

  std::string value(int depth) {
    std::string text = space();
    switch (below(depth > 0 ? 8 : 5)) {
      case 0: text += pick({"true", "false", "null"}); break;
      case 1:
      case 2: text += string(); break;
      case 3:
      case 4: text += number(); break;
      default: text += container(depth);
    }
    return text + space();
  }

 private:
  unsigned below(unsigned bound) { return static_cast<unsigned>(random_() % bound); }
  std::string pick(std::initializer_list<const char*> texts) {
    return texts.begin()[below(static_cast<unsigned>(texts.size()))];
  }
  std::string space() { return pick({"", "", "", " ", "\n", "\r\n", "\t "}); }

  std::string digits(unsigned count) {
    std::string text;
    while (text.size() < count) text += static_cast<char>('0' + below(10));
    return text;
  }

  std::string number() {
    std::string text = pick({"", "-"});
    const unsigned first_digit = below(10);
    text += std::to_string(first_digit);
    if (first_digit > 0) text += digits(below(2) == 0 ? below(4) : below(25));
    if (below(2) == 0) text.append(".").append(digits(1 + (below(2) == 0 ? below(4) : below(25))));
    if (below(4) == 0) text += below(2) == 0 ? fmt::format("e-{}", below(400)) : fmt::format("E+{}", below(280));
    return text;
  }

  std::string string() {
    std::string text = "\"";
    for (unsigned left = below(8); left > 0; --left) {
      switch (below(5)) {
        case 0: text += pick({"\\\"", "\\\\", "\\/", "\\b", "\\f", "\\n", "\\r", "\\t", "'", "//", "/*", "`"}); break;
        case 1: text += fmt::format("\\u{:04x}", below(0xD800)); break;
        case 2: text += fmt::format("\\u{:04X}\\u{:04X}", 0xD800 + below(0x400), 0xDC00 + below(0x400)); break;
        case 3: utf8::append(text, below(2) == 0 ? 0x7F + below(0xD000) : 0xE000 + below(0x102000)); break;
        default: text += static_cast<char>('a' + below(26));
      }
    }
    return text + '"';
  }

  std::string container(int depth) {
    const bool is_object = below(2) == 0;
    std::string text = is_object ? "{" : "[";
    for (unsigned index = 0, count = below(6); index < count; ++index) {
      if (index > 0) text += ',';
      if (is_object) text.append(space()).append(string()).append(space()).append(":");
      text += value(depth - 1);
    }
    return text.append(space()).append(is_object ? "}" : "]");
  }

  std::mt19937 random_;
};

}  // namespace

TEST_CASE("the reader agrees with nlohmann_json on generated JSON") {
  for (unsigned seed = 0; seed < 5000; ++seed) {
    const std::string text = JsonWriter(seed).value(4);
    INFO(text);
    REQUIRE(parse(text) == json::parse(text));
  }
}

TEST_CASE("JavaScript's literals are read as JavaScript reads them") {
  CHECK(parse("{a: 1, 'b c': 2, $_1: 3, 0x10: 4, 1.50: 5, шаг: 6,}") ==
        json::parse(R"({"a": 1, "b c": 2, "$_1": 3, "16": 4, "1.5": 5, "шаг": 6})"));
  CHECK(parse("[.5, 5., +1, - 2, 0xff, 0o17, 0b101, 1_000, 1e3, 1.e1,]") ==
        json{0.5, 5, 1, -2, 255, 15, 5, 1000, 1000, 10});
  CHECK(parse("/* a */ [ // b\r 1 /* , */ , // c\xE2\x80\xA8 2\xC2\xA0] ; // d") == json{1, 2});
  CHECK(parse(R"(['a"b', "\x41\u{1F600}\v\q\0", `c)"
              "\r\nd`, 'e\\\r\nf']") == json{"a\"b", std::string("A😀\vq\0", 8), "c\nd", "ef"});
  CHECK(std::signbit(parse("[-0]")[0].get<double>()));
  CHECK(std::isinf(parse("[1e999]")[0].get<double>()));
  CHECK(parse(fmt::format("[0.{}1]", std::string(400, '0')))[0] == 0);
}

TEST_CASE("a malformed file gets one error, at its token") {
  const auto [text, place] = GENERATE(table<std::string, std::string>({
      {"{duration: 1,, loop: true}", ", l"},
      {"{duration 1}", "1}"},
      {"{duration: 100ms}", "ms}"},
      {"{duration: 0100}", "010"},
      {"{duration: 1e}", "1e}"},
      {"{duration: 2 * 3}", "* 3"},
      {"{duration: 1, loop: once}", "onc"},
      {"{duration: 1, name: 'a,\nloop: 'once'}", "'a,"},
      {"{duration: 1, name: '\\ud800'}", "\\ud"},
      {"{duration: 1, name: “a”}", "“"},
      {"{duration: 1 /* }", "/* "},
      {"```json\n{duration: 1}\n```", "```"},
      {"{duration: 1} {}", "{}"},
      {"{duration: 1", ""},
      {"[{name: 'a', duration: 1, meta: [1 -2]}]", "-2]"},
  }));
  CHECK(faults(text, 3) == Lines{"syntax " + place});
}

TEST_CASE("reading goes on after a missing comma") {
  CHECK(faults("{a: {duration: 1\nloop: 'x'}\nb: {duration: 1, events: [{at: 0} {}]}}", 3) ==
        Lines{"syntax loo", "unknown-name 'x'", "syntax b: ", "missing-field {}]", "syntax {}]"});
}

TEST_CASE("nesting is allowed to its limit and no further") {
  const auto nested = [](std::size_t depth) {
    return fmt::format("{{duration: 1, meta: {}{}}}", repeated("[", depth - 1), repeated("]", depth - 1));
  };
  for (const std::string start : {"", "export default "}) {
    CHECK(faults(start + nested(256)).empty());
    CHECK(faults(start + nested(257)) == Lines{"limit"});
    CHECK(faults(start + nested(100'000)) == Lines{"limit"});
  }
}

TEST_CASE("numbers print as in JavaScript, and read back") {
  CHECK(number_to_string(250) == "250");
  CHECK(number_to_string(-0.0) == "0");
  CHECK(number_to_string(0.1 + 0.2) == "0.30000000000000004");
  CHECK(number_to_string(1e20) == "100000000000000000000");
  CHECK(number_to_string(1.5e21) == "1.5e+21");
  CHECK(number_to_string(-0.0000012) == "-0.0000012");
  CHECK(number_to_string(1e-7) == "1e-7");
  std::mt19937_64 random(1);
  for (int i = 0; i < 20'000; ++i) {
    const auto value = std::bit_cast<double>(random());
    if (std::isfinite(value)) REQUIRE(parse_number(number_to_string(value)) == value);
  }
}

TEST_CASE("a file as an editor saves it gives the blob of the clean file") {
  const auto clean = accepted("{\"бег\": {\"duration\": 600, \"loop\": \"loop\"}}").blob;
  CHECK(accepted("\xEF\xBB\xBF{\r\n  бег: {duration: ' 600 ', loop: 'LOOP'}\r\n}\r\n", "C.JSONC").blob == clean);
  CHECK(accepted("// old Mac\r{'\\u0431ег': {duration: 6e2, loop: true}}", "c.mjs").blob == clean);
}

TEST_CASE("text that is not UTF-8 is called so") {
  using namespace std::string_literals;
  const std::string text = GENERATE("{name: '\xE1\xE5\xE3'}"s, "\xFF\xFE{\0}\0"s, "\0{\0}"s, "{\0}\0"s, "// \xC0\xAF"s,
                                    "// \xED\xA0\x80"s, "// \xD0"s);
  CHECK(contains(only_message(text), "not UTF-8"));
}
