#include "clip/dump.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>

#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;

namespace {

/// Writes valid clips that use all of the format, in its odd corners too.
class ClipWriter {
 public:
  explicit ClipWriter(unsigned seed) : random_(seed) {}

  std::vector<std::string> clips() {
    std::vector<std::string> all;
    for (const char* name : {"$schema", "duration", "б \\\"\\n\\u2028"}) {
      std::string text =
          fmt::format("{{name: \"{}\", duration: {}, ", name, pick({"1000", "333.3333333333333", "864e5"}));
      text += pick({"", "loop: true,", "loop: 'pingpong', speed: 0.1,", "speed: -0, next: 'duration',"});
      text += "events: [";
      for (unsigned left = below(4); left > 0; --left) text += event();
      text += "], tracks: [";
      for (unsigned left = below(6); left > 0; --left) text += track(left);
      all.push_back(text + "]},");
    }
    return all;
  }

 private:
  unsigned below(unsigned bound) { return static_cast<unsigned>(random_() % bound); }
  std::string pick(std::initializer_list<const char*> texts) {
    return texts.begin()[below(static_cast<unsigned>(texts.size()))];
  }
  std::string time() { return below(3) == 0 ? pick({"0", "-0", "-5", "500", "1000", "2000"}) : real(0, 1000); }
  std::string real(double low, double high) {
    return fmt::format("{}", low + (high - low) * below(1'000'000) / 999'999);
  }
  std::string number() {
    return below(4) == 0 ? pick({"-0", "7.038531e-26", "1e-45", "16777217", "1e20"}) : real(-500, 500);
  }

  std::string value(const std::string& type) {
    if (type == "visible" || type == "bool") return pick({"true", "false"});
    if (type == "enum") return pick({"''", "'a'", "'\\t'", "'true'"});
    if (type == "alpha") return real(0, 1);
    if (type == "sprite") return real(0, 20);
    if (type == "color")
      return pick({"'sky'", "'#00000001'", "[9, 9, 9, 0.3]", "[9, -0, 9]", "{channels: [0.5, 0, 1, 0.25]}"});
    const std::string first = number();
    return type == "position" ? fmt::format("[{}, {}]", first, number()) : first;
  }

  std::string event() {
    const std::string at = time();
    return fmt::format(
        "{{at: {}, name: 'e', {}}},", at,
        pick({"", "call: 'hook'", "data: null", "data: {b: [-0, 1e21, 0.1, 2], a: '\\0\\u00e9', '': {}}"}));
  }

  std::string key(const std::string& type) {
    std::string text = fmt::format("{{t: {}, v: ", time());
    text += value(type);
    if (type == "visible" || type == "bool" || type == "enum") return text + "},";
    text += pick({"", "", "", ", ease: null", ", ease: 'backOut'", ", ease: 'step'", ", ease: 'steps(3)'",
                  ", ease: 'powIn(1.5)'", ", ease: [0.1, -0, 0.3, 1.1]", ", ease: 'u => u * u / 3'"});
    if (below(12) == 0) text += pick({", in: {t: -20.1, v: -0.1}", ", out: {t: 30, v: 0.3}", ", out: {t: 0, v: 0}"});
    return text + "},";
  }

  std::string track(unsigned target) {
    const std::string type =
        pick({"position", "scale", "x", "rotation", "alpha", "color", "sprite", "value", "visible", "bool", "enum"});
    std::string text = fmt::format("{{type: '{}', target: '{}', ", type, target == 1 ? "." : std::to_string(target));
    if (type == "sprite" && below(2) == 0) return text + pick({"fps: 12.3},", "fps: 0, from: 2, to: 4, once: true},"});
    if (type == "scale") text += pick({"", "axis: 'x',", "axis: 'y',"});
    if (type == "value") text += pick({"", "name: 'hp', attr: true,", "modulo: 6.283185307179586,"});
    text += pick({"keys: [", "keys: [", "wrap: true, keys: ["});
    for (unsigned left = below(6); left > 0; --left) text += below(10) == 0 ? event() : key(type);
    return text + "]},";
  }

  std::mt19937 random_;
};

}  // namespace

TEST_CASE("dump is JSON that compiles to the same blob, and the order of clips does not count") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    const std::vector<std::string> clips = ClipWriter(seed).clips();
    const std::string source = fmt::format("[{}{}{}]", clips[0], clips[1], clips[2]);
    INFO(source);
    const Compilation first = accepted(source);
    const std::string dumped = dump(first.clips);
    const Compilation second = accepted(dumped);
    REQUIRE(nlohmann::json::accept(dumped));
    REQUIRE(dump(second.clips) == dumped);
    REQUIRE((second.blob == first.blob));
    REQUIRE((accepted(fmt::format("[{}{}{}]", clips[2], clips[0], clips[1])).blob == first.blob));
    for (const Diagnostic& warning : second.diagnostics.kept()) REQUIRE(warning.code->id == "fractional-times");
  }
}

TEST_CASE("dump shows what a clip came to") {
  const Compilation result =
      accepted(R"(anim.clip('a', {duration: 2 * 50, loop: true, events: [{t: 500, name: 'e', call() {}}],
    tracks: [{prop: 'tint', keys: [{t: 50, v: [0, 0, 255, 0.5]}, {t: 0, v: 'red', ease: 'out'}, {t: 60, v: '#000'}]}]}))");
  CHECK(dump(result.clips) == R"({"clips": [
  {"name": "a", "duration": 100, "loop": "loop", "speed": 1,
    "tracks": [
      {"type": "color", "keys": [
        {"t": 0, "v": "#ff0000ff"},
        {"t": 50, "v": {"channels": [0, 0, 255, 127.5]}, "ease": "quadOut"},
        {"t": 60, "v": "#000000ff", "ease": "linear"}
      ]}
    ],
    "events": [
      {"at": 100, "name": "e", "call": "e"}
    ]}
]}
)");
}
