// Jumps, frames, handles, seams and moduli, and the eases that cannot be baked.
#include <fmt/format.h>

#include "accuracy.hpp"
#include "closed_forms.hpp"
#include "runtime/support/blob.hpp"
#include "support/catch.hpp"

namespace anim::test {
namespace {

/// A clip of one track on the own node.
class OneTrack {
 public:
  OneTrack(double duration, const std::string& fields)
      : blob_(fmt::format("c: {{duration: {}, tracks: [{{{}}}]}}", duration, fields)), duration_(duration) {}

  Node at(Ticks time, std::int32_t frames = 0) const {
    Node node{.sheet = {.frames = frames}};
    Player().target(node).play(blob_["c"], {.time = time});
    return node;
  }
  Node at(double ms, std::int32_t frames = 0) const { return at(to_ticks(ms), frames); }

  /// How many of a thousand samples of the angle miss the curve.
  int misses(const std::function<double(double)>& curve, double range) const {
    int count = 0;
    for (double index = 0; index <= 1000; ++index) {
      const double time = to_ms(to_ticks(duration_ * index / 1000));
      count += !is_accurate(at(time).angle, curve, time, duration_, range);
    }
    return count;
  }

 private:
  Blob blob_;
  double duration_;
};

TEST_CASE("a jump never shows late, nor early by more than a millionth of the clip") {
  const double duration = GENERATE(1.0, 1000.0, 86'400'000.0);
  const double time = duration / 7, before = time - duration * 2e-6;
  for (const char* other_ease : {"linear", "circIn"}) {
    const OneTrack track(duration, fmt::format("type: 'x', keys: [{{t: 0, v: 1}}, {{t: {}, v: 2, ease: 'step'}},"
                                               "{{t: {}, v: 2, ease: '{}'}}]",
                                               time, duration, other_ease));
    CHECK((track.at(before).x == 1 && track.at(time).x == 2));
  }
  const OneTrack steps(duration,
                       fmt::format("type: 'x', keys: [{{t: 0, v: 0}}, {{t: {}, v: 7, ease: 'steps(7)'}}]", duration));
  CHECK((steps.at(before).x == 0 && steps.at(time).x == 1 && steps.at(duration).x == 7));
  const OneTrack shown(duration, fmt::format("type: 'visible', keys: [{{t: {}, v: false}}]", time));
  CHECK((shown.at(before).visible && !shown.at(time).visible));
}

TEST_CASE("keyed frames round half up, and stay on the sheet") {
  const OneTrack track(700, "type: 'sprite', keys: [{t: 0, v: 0}, {t: 700, v: 7}]");
  for (int frame = 1; frame <= 7; ++frame) {
    CHECK((track.at(frame * 100 - 50.1).frame == frame - 1 && track.at(frame * 100 - 50).frame == frame));
  }
  CHECK(track.at(700, 4).frame == 3);
}

TEST_CASE("a cycle's frames change exactly on time") {
  for (const int fps : {7, 12, 24, 60}) {
    const OneTrack track(86'400'000, fmt::format("type: 'sprite', fps: {}, from: 2, to: 6", fps));
    for (const std::int64_t passed : {1, 4, 5, 599'999}) {
      const Ticks time{passed * Ticks::period::den / fps};
      CHECK((track.at(time).frame == 2 + passed % 5 && track.at(time - Ticks{1}).frame == 2 + (passed - 1) % 5));
    }
  }
}

TEST_CASE("a cycle is capped by the sheet, and does not wrap at the clip's very end") {
  const OneTrack open(1000, "type: 'sprite', fps: 10"),
      once(1000, "type: 'sprite', fps: 10, from: 1, to: 8, once: true");
  CHECK((open.at(700).frame == 7 && open.at(700, 4).frame == 3 && open.at(1000, 4).frame == 2));
  CHECK(open.at(1000, 5).frame == 4);
  CHECK((once.at(900).frame == 8 && once.at(900, 4).frame == 3 && once.at(0, 1).frame == 0));
}

TEST_CASE("a segment with handles is a Bézier in time and value") {
  const auto [out_time, in_time] = GENERATE(std::pair(30.0, -30.0), std::pair(0.0, -90.0), std::pair(90.0, -90.0));
  const OneTrack track(100, fmt::format("type: 'rotation', keys: [{{t: 10, v: 5, out: {{t: {}, v: 40}}}},"
                                        "{{t: 100, v: 5, in: {{t: {}, v: -20}}}}]",
                                        out_time, in_time));
  const auto curve = [x1 = out_time / 90, x2 = 1 + in_time / 90](double time) {
    return bezier_at(bezier_parameter((time - 10) / 90, x1, x2), 5, 45, -15, 5);
  };
  CHECK(track.misses(curve, 18) == 0);
  CHECK((track.at(10).angle == 5 && track.at(100).angle == 5));
}

TEST_CASE("with wrap, one more segment crosses the seam") {
  for (const ClosedForm& ease : all_eases()) {
    const OneTrack track(100, fmt::format("type: 'rotation', wrap: true, keys: [{{t: 30, v: 9, ease: '{}'}},"
                                          "{{t: 80, v: 1, ease: 'linear'}}]",
                                          ease.name));
    const auto curve = [&ease](double time) {
      if (time >= 30 && time <= 80) return 9 - 8 * (time - 30) / 50;
      return 1 + 8 * ease.curve((time < 30 ? time + 20 : time - 80) / 50);
    };
    CAPTURE(ease.name);
    CHECK(track.misses(curve, 8 * std::max(1.0, ease.curve(0.8) - ease.curve(0.2))) == 0);
  }
}

TEST_CASE("handles between equal keys bake under an ease that crowds them into an instant") {
  const OneTrack track(100,
                       "type: 'rotation', keys: [{t: 0, v: 0, out: {t: 33.333333333333336, v: 4}}, {t: 100, v: 0, in: "
                       "{t: -33.333333333333336, v: 4}, ease: 'powIn(1000)'}]");
  const auto curve = [](double time) {
    const double s = std::pow(time / 100, 1000);
    return 12 * s * (1 - s);
  };
  CHECK(track.misses(curve, 3) == 0);
}

TEST_CASE("with a modulo, values are reduced after interpolation") {
  const OneTrack track(100, "type: 'rotation', modulo: 6, keys: [{t: 0, v: -4}, {t: 100, v: 17, ease: 'sineIn'}]");
  const auto curve = [](double time) { return std::fmod(2 + 21 * (1 - std::cos(time * std::numbers::pi / 200)), 6); };
  CHECK(track.misses(curve, 21) == 0);
  CHECK((track.at(0).angle == 2 && track.at(100).angle == 5));
}

TEST_CASE("an ease that cannot be baked is an error that says why") {
  const auto fault = [](const char* ease) {
    try {
      OneTrack(100, fmt::format("type: 'rotation', keys: [{{t: 0, v: 0}}, {{t: 100, v: 1, ease: '{}'}}]", ease));
    } catch (const std::logic_error& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  CHECK(fault("t => Math.sqrt(t - 0.5)").find("is not a finite number") != std::string::npos);
  CHECK(fault("t => 1 / t").find("is past") != std::string::npos);
  CHECK(fault("t => Math.sin(t * 1e5)").find("pieces") != std::string::npos);
}

}  // namespace
}  // namespace anim::test
