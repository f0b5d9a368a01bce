// A section plays as that part of its clip did, and steps jump where CSS says.
#include <fmt/format.h>

#include <random>

#include "accuracy.hpp"
#include "clip/dump.hpp"
#include "runtime/support/blob.hpp"
#include "support/sources.hpp"

namespace anim::test {
namespace {

float angle_at(Clip clip, Ticks time) {
  Pose pose;
  clip.sample(time, {&pose, 1});
  return pose[Channel::angle];
}

std::string random_track(std::mt19937& random) {
  constexpr std::array eases = {"linear",  "step",     "steps(5)",  "steps(2, start)", "steps(300, jump-both)",
                                "backOut", "bounceIn", "t => t * t"};
  constexpr std::array flags = {"", "", "wrap: true,", "wrap: true, discrete: true,"};
  const std::size_t flag = random() % flags.size();
  std::string keys;
  for (auto count = 1 + random() % 5; count > 0; --count) {
    const auto time = random() % 11 * 100, value = random() % 100, ease = random() % eases.size();
    const bool has_handle = random() % 5 == 0;
    keys += fmt::format("{{t: {}, v: {}", time, value);
    if (flag != 3) keys += fmt::format(", ease: '{}'{}", eases[ease], has_handle ? ", out: {t: 30, v: 20}" : "");
    keys += "},";
  }
  return fmt::format("{{type: 'rotation', {} keys: [{}]}}", flags[flag], keys);
}

TEST_CASE("sections of random tracks, and sections of those, play as the whole did and survive a dump") {
  std::mt19937 random(7);
  for (int round = 0; round < 300; ++round) {
    const auto from = static_cast<double>(random() % 40 * 20);
    const double to = std::min(from + 40 + static_cast<double>(random() % 40 * 20), 1000.0);
    const std::string source = fmt::format(
        "{{whole: {{duration: 1000, tracks: [{}]}}, part: {{extends: 'whole', section: [{}, {}]}}, tail: {{extends: "
        "'part', section: [20, {}]}}}}",
        random_track(random), from, to, to - from);
    INFO(source);
    const animc::Compilation built = animc::test::accepted(source);
    REQUIRE(animc::test::accepted(animc::dump(built.clips)).blob == built.blob);
    const Blob blob(built.blob);
    // At the very end of a wrapping track, a step may fall on either side of the seam.
    const double last = built.clips.clips.back().tracks.front().wrap ? std::min(to, 990.0) : to;
    for (double time = from; time <= last; time += 10) {
      // A jump at the end is left out. The instant after a key shows what steps that jump at once come to.
      const Ticks moment = to_ticks(time) + Ticks{time == to ? (to < 1000 ? -200 : 0) : time == from ? 0 : 200};
      const Ticks position = std::min(to_ticks(time) + Ticks{time == from ? 0 : 200}, to_ticks(to));
      const auto expected = Approx(angle_at(blob["whole"], moment)).margin(0.05);
      INFO(time);
      REQUIRE(angle_at(blob["part"], position - to_ticks(from)) == expected);
      if (time >= from + 20) REQUIRE(angle_at(blob["tail"], position - to_ticks(from + 20)) == expected);
    }
  }
}

TEST_CASE("steps have the levels that CSS gives them, and a key's own value at its time") {
  using Levels = std::array<float, 3>;
  const auto [ease, levels] = GENERATE(table<std::string, Levels>({{"steps(3, end)", {0, 4, 8}},
                                                                   {"steps(3,jump-end)", {0, 4, 8}},
                                                                   {"steps(3, start)", {4, 8, 12}},
                                                                   {"Steps( 3 , JUMP-START )", {4, 8, 12}},
                                                                   {"steps(3, jump-none)", {0, 6, 12}},
                                                                   {"steps(3, jump-both)", {3, 6, 9}},
                                                                   {"steps(1, jump-both)", {6, 6, 6}},
                                                                   {"step-start", {12, 12, 12}},
                                                                   {"step-end", {0, 0, 0}}}));
  const double length = GENERATE(3.0, 300.0);
  const Blob blob(fmt::format(
      "c: {{duration: 400, tracks: [{{type: 'rotation', keys: [{{t: 50, v: 0}}, {{t: {}, v: 12, ease: '{}'}}]}}]}}",
      50 + length, ease));
  INFO(ease << " over " << length);
  CHECK((angle_at(blob["c"], to_ticks(50)) == 0 && angle_at(blob["c"], to_ticks(50 + length)) == 12));
  for (std::size_t step = 0; step < 3; ++step) {
    const double start = 50 + length * static_cast<double>(step) / 3;
    CHECK(angle_at(blob["c"], to_ticks(start) + Ticks{step == 0 ? 1 : 0}) == Approx(levels[step]));
    CHECK(angle_at(blob["c"], to_ticks(start + length / 3 - 0.001)) == Approx(levels[step]));
  }
}

}  // namespace
}  // namespace anim::test
