// An Animation resource as Godot holds it, with times in ms.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/godot/curve.hpp"
#include "read/godot/document.hpp"
#include "read/scanner.hpp"

namespace animc::godot {

struct Import;

/// Times nearer than this, in ms, are one time to Godot. Past one second it grows with the time.
inline constexpr double time_tolerance = 0.01;

enum class LoopMode : std::uint8_t { none, loop, ping_pong };
enum class Interpolation : std::uint8_t { nearest, linear, cubic, linear_angle, cubic_angle, akima, akima_angle };
enum class TrackKind : std::uint8_t { value, bezier, method, audio, animation, other };

/// What all the keys of a value or Bézier track hold.
enum class Shape : std::uint8_t { number, vector2, vector4, color, boolean, string, mixed, not_finite, other };

struct Key {
  double time = 0;
  double transition = 1;
  Value value{};  ///< A boolean is 0 or 1. A string is the index of its key.
  bool is_integer = false;
  Node source;  ///< The value, call or audio clip as it is written.
};

/// Relative to their key.
struct BezierHandles {
  double in_time, in_value, out_time, out_value;
};

struct Track {
  TrackKind kind = TrackKind::other;
  std::string_view type;      ///< As Godot names it. For the shape `other`, the type of the values.
  std::string_view path;      ///< `target:property`
  std::string_view target;    ///< `.` for the player's own node.
  std::string_view property;  ///< May go on with a component, as in `position:x`.
  std::uint32_t offset = 0;   ///< Of the path.
  Shape shape = Shape::number;
  Interpolation interpolation = Interpolation::linear;
  bool loop_wrap = true;
  bool discrete = false;
  bool has_unknown_mode = false;  ///< Its interpolation or update mode is from a later Godot.
  std::vector<Key> keys;          ///< Only those that Godot plays. A Bézier track has at least one.
  std::vector<BezierHandles> handles;

  bool uses_angles() const {
    return interpolation >= Interpolation::linear_angle && interpolation != Interpolation::akima;
  }
  bool holds_events() const {
    return kind == TrackKind::method || kind == TrackKind::audio || kind == TrackKind::animation;
  }
};

struct Marker {
  std::string_view name;
  double time;
};

struct Animation {
  double length = 1000;
  LoopMode loop = LoopMode::none;
  std::uint32_t length_offset = 0;
  std::vector<Track> tracks;      ///< Only the enabled ones.
  std::vector<Marker> markers;    ///< Each name once, and within the length.
  std::vector<ReadFault> faults;  ///< It lacks what they are about. They count only if it gives a clip.

  /// Of the clip, in which ping-pong is unrolled.
  double duration() const { return loop == LoopMode::ping_pong ? 2 * length : length; }
};

/// Reads it on first use.
const Animation& animation_of(Import& import, const Section& section);

}  // namespace animc::godot
