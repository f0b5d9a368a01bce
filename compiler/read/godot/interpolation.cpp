#include "read/godot/interpolation.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "read/godot/levels.hpp"

namespace animc::godot {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// `angle`, moved by whole turns to within half a turn of `from`. A tie is settled as in Godot's `lerp_angle`.
double nearest_turn(double angle, double from) {
  const double difference = std::fmod(angle - from, full_turn);
  const double arc = std::fmod(2 * difference, full_turn) - difference;
  return angle + std::round((from + arc - angle) / full_turn) * full_turn;
}

/// Godot's Catmull-Rom through `p`, whose times relative to p[1] are a, 0, b and d.
Bezier catmull_rom(const std::array<double, 4>& p, double a, double b, double d) {
  const auto at = [&](double s) {
    const double a1 = std::lerp(p[0], p[1], a == 0 ? 0 : (s - a) / -a);
    const double a2 = std::lerp(p[1], p[2], s / b);
    const double a3 = std::lerp(p[2], p[3], d == b ? 1 : (s - b) / (d - b));
    const double b1 = std::lerp(a1, a2, b == a ? 0 : (s - a) / (b - a));
    const double b2 = std::lerp(a2, a3, d == 0 ? 1 : s / d);
    return std::lerp(b1, b2, s / b);
  };
  // It is a cubic in s, so four samples give its control points.
  const double from = at(0), to = at(b);
  const double first = at(b / 3) - from, second = at(2 * b / 3) - from, rise = to - from;
  return {{from, from + 3 * first - 1.5 * second + rise / 3, from - 1.5 * first + 3 * second - 5 * rise / 6, to}};
}

/// The slope of a modified Akima spline at a key, from the slopes of the two chords before it and the two after it.
double akima_slope(double a, double b, double c, double d) {
  const double before = std::abs(d - c) + std::abs(d + c) / 2, after = std::abs(b - a) + std::abs(b + a) / 2;
  return before + after == 0 ? (b + c) / 2 : (before * b + after * c) / (before + after);
}

/// One component of the modified Akima spline between the middle two of six keys.
Bezier akima(const std::array<Key, 6>& keys, std::size_t component) {
  // Keys that share a time have no chord, and no chord beyond them counts.
  std::array<std::optional<double>, 5> chords;
  for (std::size_t index = 0; index < chords.size(); ++index) {
    const Key &left = keys[index], &right = keys[index + 1];
    const double span = right.time - left.time;
    if (span >= time_tolerance) chords[index] = (right.value[component] - left.value[component]) / span;
  }
  const double own = chords[2].value_or(0);
  const double before = chords[1].value_or(2 * own - chords[3].value_or(own));
  const double after = chords[3].value_or(2 * own - before);
  const double first = (chords[1] ? chords[0] : std::nullopt).value_or(2 * before - own);
  const double last = (chords[3] ? chords[4] : std::nullopt).value_or(2 * after - own);
  const double from = keys[2].value[component], to = keys[3].value[component];
  const double third = (keys[3].time - keys[2].time) / 3;
  return {{from, from + third * akima_slope(first, before, own, after),
           to - third * akima_slope(before, own, after, last), to}};
}

class Segments {
 public:
  Segments(const Track& track, const Animation& animation, PathTraits traits)
      : track_(track),
        length_(animation.length),
        wrap_(track.loop_wrap ? animation.loop : LoopMode::none),
        traits_(traits) {}

  Curve curve() const {
    Curve curve{.length = length_, .modulo = traits_.is_angle ? full_turn : 0};
    const Key &first = track_.keys.front(), &last = track_.keys.back();
    const bool wraps = wrap_ != LoopMode::none && count() > 1;
    if (first.time > 0) curve.add(wraps ? segment(-1) : hold(0, first.time, first));
    for (std::ptrdiff_t index = 0; index + 1 < count(); ++index) curve.add(segment(index));
    if (!wraps) {
      curve.add(hold(last.time, length_, last));
      return curve;
    }
    const Piece beyond = segment(count() - 1);
    curve.add(beyond);
    // Only a first key before time 0 makes the seam end early.
    if (beyond.end < length_)
      curve.add(hold(beyond.end, length_, {.value = beyond.to(), .is_integer = beyond.is_rounded}));
    if (wrap_ == LoopMode::loop && first.time > 0 && last.time < length_) curve.seam = beyond;
    return curve;
  }

 private:
  std::ptrdiff_t count() const { return std::ssize(track_.keys); }

  /// Keys go on past both ends: repeated in a loop, mirrored in ping-pong, and otherwise staying at the end.
  Key key(std::ptrdiff_t index) const {
    if (wrap_ == LoopMode::none || (index >= 0 && index < count())) {
      return track_.keys[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, count() - 1))];
    }
    const bool is_before = index < 0;
    if (wrap_ == LoopMode::loop) {
      Key repeated = key(is_before ? index + count() : index - count());
      repeated.time = tidy(repeated.time + (is_before ? -length_ : length_));
      return repeated;
    }
    Key mirrored = key(is_before ? -1 - index : 2 * count() - 1 - index);
    mirrored.time = tidy((is_before ? 0 : 2 * length_) - mirrored.time);
    return mirrored;
  }

  /// Applies what Godot does to a value as it writes it.
  Piece written(Piece piece, bool is_integer) const {
    piece.is_rounded = is_integer || traits_.is_integer;
    if (traits_.is_angle && !piece.is_rounded) reduce(piece, full_turn, 0);
    return piece;
  }

  Piece hold(double start, double end, const Key& held) const {
    return written(Piece::hold(start, std::max(start, end), held.value), held.is_integer);
  }

  /// The keys at both ends of a segment, with two more on each side. Angles move by whole turns, outwards from its
  /// start.
  std::array<Key, 6> keys_around(std::ptrdiff_t index, bool is_angle) const {
    std::array<Key, 6> keys{key(index - 2), key(index - 1), key(index), key(index + 1), key(index + 2), key(index + 3)};
    if (!is_angle) return keys;
    for (const std::size_t at : {1U, 0U, 3U, 4U, 5U}) {
      keys[at].value[0] = nearest_turn(keys[at].value[0], keys[at < 2 ? at + 1 : at - 1].value[0]);
    }
    return keys;
  }

  Piece segment(std::ptrdiff_t index) const {
    const Key left = key(index);
    Key right = key(index + 1);
    const Interpolation mode = track_.shape == Shape::string ? Interpolation::nearest : track_.interpolation;
    if (mode == Interpolation::nearest || right.time - left.time < time_tolerance) {
      return hold(left.time, right.time, left);
    }
    const bool is_integer = left.is_integer && right.is_integer;
    const bool is_angle = track_.uses_angles() && track_.shape == Shape::number && !is_integer;
    if (is_angle) right.value[0] = nearest_turn(right.value[0], left.value[0]);

    Piece piece = Piece::line(left.time, right.time, left.value, right.value);
    if (mode != Interpolation::linear && mode != Interpolation::linear_angle) {
      const std::array<Key, 6> keys = keys_around(index, is_angle);
      const Key &before = keys[1], &after = keys[4];
      const bool is_akima = mode == Interpolation::akima || mode == Interpolation::akima_angle;
      for (std::size_t c = 0; c < piece.values.size(); ++c) {
        piece.values[c] = is_akima
                              ? akima(keys, c)
                              : catmull_rom({before.value[c], left.value[c], right.value[c], after.value[c]},
                                            before.time - left.time, right.time - left.time, after.time - left.time);
      }
      piece.is_straight = false;
    }
    if (left.transition == 0) return hold(left.time, right.time, {.value = piece.from(), .is_integer = is_integer});
    piece.transition = Transition(left.transition);
    return written(piece, is_integer);
  }

  const Track& track_;
  double length_;
  LoopMode wrap_;
  PathTraits traits_;
};

}  // namespace

Curve continuous_curve(const Track& track, const Animation& animation, PathTraits traits) {
  return Segments(track, animation, traits).curve();
}

Curve discrete_curve(const Track& track, const Animation& animation) {
  Curve curve{.length = animation.duration()};
  const Key* held = nullptr;
  double since = 0;
  const auto cross = [&](double time, const Key* key) {
    if (held && time >= since) curve.add(Piece::hold(since, time, held->value));
    since = std::max(0.0, time);
    held = key;
  };
  for (const Key& key : track.keys) cross(key.time, &key);
  if (animation.loop == LoopMode::ping_pong) {
    for (auto key = track.keys.rbegin(); key != track.keys.rend() && key->time >= 0; ++key) {
      if (key->time < animation.length) cross(tidy(curve.length - key->time), &*key);
    }
  }
  cross(curve.length, nullptr);
  return curve;
}

}  // namespace animc::godot
