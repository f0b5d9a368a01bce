#include <fmt/format.h>

#include <cmath>

#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;

namespace {

std::string eased_by(const std::string& ease) {
  return fmt::format(
      "const K = 2, sq = u => u ** K;\n"
      "anim.clip('a', {{duration: 9, tracks: [{{prop: 'x', keys: [{{t: 0, v: 0}}, {{t: 9, v: 1, ease: {}}}]}}]}})",
      ease);
}

Ease ease_of(const std::string& written) {
  const Compilation result = accepted(eased_by(written));
  const Ease* ease = result.clips.clips[0].tracks[0].keys[0].ease;
  return ease != nullptr ? *ease : Ease{"linear"};
}

}  // namespace

TEST_CASE("every spelling of an ease comes to one text, which reads back as itself") {
  const auto [written, text] = GENERATE(table<std::string, std::string>({
      {"null", "linear"},
      {"'Linear'", "linear"},
      {"'EASE_OUT_QUAD'", "quadOut"},
      {"'ease-in'", "quadIn"},
      {"'in out'", "quadInOut"},
      {"'ease'", "quadInOut"},
      {"'easeInOutElastic'", "elasticInOut"},
      {"'steps(1)'", "step"},
      {"'Steps( 4 )'", "steps(4)"},
      {"[.5, -1, '1', 2]", "cubic-bezier(0.5,-1,1,2)"},
      {"'cubicBezier(0.50, -1, 1, 2)'", "cubic-bezier(0.5,-1,1,2)"},
      {"'pow_in_out(2.50)'", "powInOut(2.5)"},
      {"sq", "t => t ** 2"},
      {"(x) => (x * x) * (K + 1 - (K * x))", "t => t * t * (3 - 2 * t)"},
      {"K => K - (K - -K)", "t => t - (t - -t)"},
      {"t => (-t) ** K + -(t ** K) - -(-t)", "t => (-t) ** 2 + -(t ** 2) - -(-t)"},
      {"t => (t < .5 ? 1 : 0) ? t : t > .7 && 1 || Math.max(t, -K)",
       "t => (t < 0.5 ? 1 : 0) ? t : t > 0.7 && 1 || Math.max(t, -2)"},
      {"'u => Math.sin(u * Math.PI)'", "t => Math.sin(t * 3.141592653589793)"},
  }));
  CHECK(ease_of(written).text == text);
  CHECK(ease_of(fmt::format("'{}'", text)).text == text);
}

TEST_CASE("eases have their closed forms") {
  const auto [name, u, expected] = GENERATE(table<std::string, double, double>({
      {"quadOut", 0.25, 0.4375},
      {"cubicInOut", 0.25, 0.0625},
      {"quartInOut", 0.75, 0.96875},
      {"quintIn", 0.5, 0.03125},
      {"sineInOut", 1.0 / 3, 0.25},
      {"expoIn", 0.8, 0.25},
      {"circIn", 0.6, 0.2},
      {"backIn", 0.5, -0.0876975},
      {"backInOut", 0.25, -0.09968184375},
      {"elasticOut", 0.3, 0.875},
      {"elasticInOut", 0.3875, -0.105112052},
      {"bounceOut", 6.0 / 11, 0.75},
      {"bounceOut", 21.0 / 22, 63.0 / 64},
      {"bounceIn", 2.0 / 11, 0.0625},
      {"steps(4)", 0.49, 0.25},
      {"powOut(0.5)", 0.75, 0.5},
      {"cubic-bezier(1,0,0,1)", 0.4375, 0.15625},
      {"t => t < 0.3 ? t * t : Math.sqrt(t)", 0.64, 0.8},
  }));
  INFO(name);
  CHECK(ease_of(fmt::format("'{}'", name)).curve(u) == Approx(expected).epsilon(1e-8));
}

TEST_CASE("a cubic-bezier passes through its parametric points, also where x stands still") {
  const auto cubic = [](double s, double a, double b) { return 3 * s * (1 - s) * (a * (1 - s) + b * s) + s * s * s; };
  for (const double x1 : {0.0, 0.3, 1.0}) {
    for (const double x2 : {0.0, 0.6, 1.0}) {
      const Ease ease = ease_of(fmt::format("[{}, -0.5, {}, 1.5]", x1, x2));
      for (const double s : {1e-4, 0.1, 0.499, 0.501, 0.8, 0.999}) {
        CHECK(ease.curve(cubic(s, x1, x2)) == Approx(cubic(s, -0.5, 1.5)).margin(1e-8));
      }
    }
  }
}

TEST_CASE("a segment takes the ease of its right key, else of its left") {
  const auto segments = [](const std::string& track_fields) {
    const Compilation result =
        accepted("{duration: 99, tracks: [{" + track_fields + R"(keys: [{t: 10, v: 0, ease: 'backIn'},
      {t: 20, v: 1, ease: 'in'}, {t: 30, v: 0}, {t: 40, v: 1}, {t: 50, v: 0, ease: 'out'}, {t: 60, v: 1, ease: null}]}]})");
    Lines texts;
    for (const Key& key : result.clips.clips[0].tracks[0].keys)
      texts.push_back(key.ease != nullptr ? key.ease->text : "-");
    return texts;
  };
  CHECK(segments("") == Lines{"quadIn", "quadIn", "-", "quadOut", "-", "-"});
  CHECK(segments("wrap: true, ").back() == "backIn");
}

TEST_CASE("a faulty ease gets one error") {
  const auto [written, code] = GENERATE(table<std::string, std::string>({
      {"'qaudOut'", "unknown-name"},
      {"''", "unknown-name"},
      {"'bezier(0,0,1,1)'", "unknown-name"},
      {"3", "wrong-type"},
      {"'steps(0)'", "bad-ease"},
      {"'steps(1.5)'", "bad-ease"},
      {"'steps'", "bad-ease"},
      {"'steps(2, begin)'", "bad-ease"},
      {"'steps(1, jump-none)'", "bad-ease"},
      {"'steps(2, start, end)'", "bad-ease"},
      {"'powIn(0)'", "bad-ease"},
      {"'backIn(2)'", "bad-ease"},
      {"[0, 0, 1]", "bad-ease"},
      {"[2, 0, 1, 1]", "bad-ease"},
      {"'cubic-bezier(0,0,1,1'", "bad-ease"},
      {"'t => '", "bad-ease"},
      {"'t => K'", "bad-ease"},
      {"(a, b) => a", "bad-ease"},
      {"t => [t][0]", "bad-ease"},
      {"t => t * speed", "not-constant"},
      {"t => t * Math.random()", "not-constant"},
      {"t => 1 / (t - 0.5)", "curve"},
      {"t => Math.sqrt(t - 0.5)", "curve"},
  }));
  INFO(written);
  CHECK(faults(eased_by(written)) == Lines{code});
}

TEST_CASE("an ease function may have one return, and may call the script's helpers") {
  const auto written = GENERATE("t => { return t * t }", "function (t) { return t * t }", "t => sq(t)");
  CHECK(ease_of(written).curve(0.5) == 0.25);
}

TEST_CASE("an ease function's size is bounded") {
  CHECK(faults(eased_by(fmt::format("t => t{}", repeated(" + t", 100)))).empty());
  CHECK(faults(eased_by(fmt::format("t => t{}", repeated(" + t", 50'000)))) == Lines{"limit"});
  CHECK(ease_of(fmt::format("t => t * ({}0) / 5e4", repeated("1 + ", 50'000))).text == "t => t * 50000 / 50000");
}

TEST_CASE("an ease that cannot be baked is reported beside other faults") {
  CHECK(faults(eased_by("t => NaN") + "; anim.clip('b', {duration: 0})") == Lines{"curve", "out-of-range"});
}
