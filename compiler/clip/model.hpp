// The plain clip model: validated, resolved, sorted and clamped. Every reader ends here, and baking starts here.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "report/place.hpp"

namespace animc {

/// The shape of a segment. Eases with the same `text` are the same curve.
struct Ease {
  std::string text;                     ///< The canonical spelling, which reads back as this ease.
  std::function<double(double)> curve;  ///< Progress for 0 < u < 1. A user's function may jump or give NaN.
  std::uint32_t steps = 0;              ///< n for `steps(n)`, 1 for `step`, else 0.
  Place place;                          ///< One of its uses.
};

enum class Loop : std::uint8_t { once, loop, pingpong };

enum class TrackType : std::uint8_t {
  position,
  x,
  y,
  scale,
  scale_x,
  scale_y,
  rotation,
  alpha,
  color,
  sprite,
  visible,
  value,
  boolean,
  label
};

/// How many numbers a key of this type holds.
constexpr unsigned width(TrackType type) {
  if (type == TrackType::color) return 4;
  return type == TrackType::position || type == TrackType::scale ? 2 : 1;
}

/// Colours are reals in 0..255, booleans 0 or 1, and a label is an index into `Track::labels`. Unused numbers are 0.
using KeyValue = std::array<float, 4>;

struct Key {
  double time = 0;  ///< ms, in 0..duration
  KeyValue value{};
  const Ease* ease = nullptr;  ///< Resolved, for the segment that starts here. Null is linear.
};

/// A Bézier control point, relative to its key.
struct Handle {
  double time = 0;  ///< ms
  KeyValue value{};
};

/// A segment with a handle at either end is a cubic Bézier in time and value. Its ease, if any, bends time first.
/// An end with no handle has a handle of zero length.
struct KeyHandles {
  std::optional<Handle> in, out;
};

/// A sprite track without keys.
struct FrameCycle {
  double fps = 0;
  std::int32_t from = 0, to = -1;
  bool once = false;
};

struct Track {
  TrackType type = TrackType::value;
  bool attr = false;
  bool wrap = false;  ///< One more segment runs from the last key, across the end of the clip, to the first.
  /// Each key holds until the next. Before the first key the track writes nothing, or in later passes of a loop its
  /// last key. Such a track has no eases or handles.
  bool discrete = false;
  double modulo = 0;                ///< If above 0, interpolated values are reduced to [0, modulo).
  std::string target;               ///< Empty for the player's own node.
  std::string name;                 ///< Of a value, bool or enum track, without its target.
  std::vector<Key> keys;            ///< Empty only if `cycle` is set.
  std::vector<KeyHandles> handles;  ///< Empty, or one for each key.
  std::vector<std::string> labels;
  std::optional<FrameCycle> cycle;
  Place place;
};

struct Event {
  double at = 0;  ///< ms, in 0..duration
  std::string name;
  std::string hook;                            ///< Empty for none.
  std::shared_ptr<const nlohmann::json> data;  ///< Null for none.
};

struct Clip {
  std::string name;
  double duration = 0;  ///< ms
  double speed = 1;
  Loop loop = Loop::once;
  std::string next;  ///< Empty for none.
  std::vector<Track> tracks;
  std::vector<Event> events;  ///< In firing order.
  Place place;
};

/// All the clips of one build, sorted by name, and the eases that their keys point to.
struct ClipSet {
  std::vector<Clip> clips;
  std::vector<std::unique_ptr<const Ease>> eases;
};

}  // namespace animc
