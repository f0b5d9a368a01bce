// The plain clip model: validated, resolved, sorted and clamped. Every reader ends here, and baking starts here.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/track_type.hpp"
#include "report/place.hpp"

namespace animc {

/// The shape of a segment. Eases with the same `text` are the same curve.
struct Ease {
  std::string text;                     ///< The canonical spelling, which reads back as this ease.
  std::function<double(double)> curve;  ///< Progress for 0 < u < 1. A user's function may jump or give NaN.
  std::uint32_t steps = 0;              ///< If above 0, the curve is level over each of this many equal parts.
  Place place;                          ///< One of its uses.
};

/// Whether the left key's value holds until the right key's time.
inline bool is_hold(const Ease& ease) { return ease.steps == 1 && ease.curve(0.5) == 0; }

enum class Loop : std::uint8_t { once, loop, pingpong };

/// Colours are reals in 0..255, booleans 0 or 1, and a label or a sheet is an index into `Track::labels`. Unused
/// numbers are 0.
using KeyValue = std::array<float, 4>;

struct Key {
  double time = 0;  ///< ms, in 0..duration unless the track overhangs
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
  double start = 0;  ///< The ms of the cycle that have passed at the clip's start.
};

/// Which players read a track, as a set of two bits.
enum class Readers : std::uint8_t { none, without_rig, with_rig, all };

struct Track {
  TrackType type = TrackType::value;
  bool attr = false;
  bool wrap = false;  ///< One more segment runs from the last key, across the end of the clip, to the first.
  /// Each key holds until the next. Before the first key the track writes nothing, or in later passes of a loop its
  /// last key. Such a track has no eases or handles.
  bool discrete = false;
  /// The clip shows a part of a longer track, whose keys may lie outside it. If that track runs on past the clip's end,
  /// as a cycle does, a jump exactly at the end is left out.
  bool overhang = false;
  bool motion = false;  ///< The game reads how far it moves, and it writes nothing.
  Readers readers = Readers::all;
  double modulo = 0;                ///< If above 0, interpolated values are reduced to [0, modulo).
  std::string target;               ///< Empty for the player's own node.
  std::string name;                 ///< Of a value, bool or enum track, without its target.
  std::vector<Key> keys;            ///< Empty only if `cycle` is set.
  std::vector<KeyHandles> handles;  ///< Empty, or one for each key.
  std::vector<std::string> labels;  ///< In order of first use. In a sheet track, an empty one is no sheet.
  std::string sheet;                ///< What a sprite track also switches its part to. Empty for none.
  std::optional<FrameCycle> cycle;
  Place place;
};

struct Event {
  double at = 0;  ///< ms, in 0..duration
  std::string name;
  std::string hook;                            ///< Empty for none.
  std::shared_ptr<const nlohmann::json> data;  ///< Null for none.
};

struct Window {
  std::string name;
  double from = 0, to = 0;                     ///< ms, with 0 <= from < to <= duration
  std::shared_ptr<const nlohmann::json> data;  ///< Null for none.
  Place place;
};

/// Names for times, in ms.
using Markers = std::map<std::string, double, std::less<>>;

struct BlendPoint {
  std::array<double, 2> at{};  ///< With one parameter, the second number is 0.
  std::string clip;
  Place place;  ///< Of the clip's name.
};

struct Blend {
  bool picks = false;                   ///< The nearest point gets all the weight.
  std::vector<std::string> parameters;  ///< One or two.
  std::vector<BlendPoint> points;
};

struct Clip {
  std::string name;
  double duration = 0;  ///< ms. A blend has that of its first point's clip.
  double speed = 1;
  Loop loop = Loop::once;
  std::string next;  ///< Empty for none.
  std::vector<Track> tracks;
  std::vector<Event> events;    ///< In firing order.
  std::vector<Window> windows;  ///< By `from`, and then as written.
  Markers markers;
  std::optional<Blend> blend;  ///< A blend has no tracks, events, windows or markers.
  Place place;                 ///< Of its name.
  Place spec_place;            ///< Of the object that holds its fields.
};

struct Mask {
  std::string name;
  std::map<std::string, float> weights;  ///< By target, or by a leading part of targets' paths.
  Place place;
};

struct Image {
  std::string name;  ///< What the blob calls it.
  std::uint32_t width = 0, height = 0;
  std::string path;   ///< Of its file, which need not exist.
  std::string bytes;  ///< Empty unless it is embedded.
  Place place;        ///< One of its uses.
};

/// All in pixels.
struct Frame {
  std::optional<std::uint32_t> image;  ///< An index into `ClipSet::images`. Only an empty rectangle can do without.
  std::array<float, 4> rect{};         ///< x, y, width and height.
  std::array<float, 4> margin{};       ///< The blank that was trimmed off at the left, top, right and bottom.
  std::array<float, 2> pivot{};        ///< From the untrimmed frame's top left.

  bool operator==(const Frame&) const = default;
};

struct Sheet {
  std::string name;
  std::vector<Frame> frames;
  Place place;
};

/// What a value, bool or enum track's value is while no clip animates it.
struct RestValue {
  TrackType type = TrackType::value;
  float number = 0;  ///< 0 or 1 for a boolean.
  std::string label;

  bool operator==(const RestValue&) const = default;
};

/// What a part takes from its parent.
enum class Inherit : std::uint8_t { all, visible, none };

inline constexpr KeyValue opaque_white = {255, 255, 255, 255};

struct Part {
  std::string name;
  std::uint32_t parent = 0;          ///< An earlier part's index. The root has its own.
  std::vector<std::string> targets;  ///< The names by which clips write it, where "." is the player's own node.
  std::array<float, 2> position{}, scale{1, 1}, offset{};
  float rotation = 0, skew = 0, alpha = 1, z_index = 0;
  KeyValue color = opaque_white, self_color = opaque_white;
  std::string sheet;  ///< Empty for none.
  std::int32_t frame = 0;
  bool visible = true, flip_h = false, flip_v = false, behind = false, z_relative = true;
  Inherit inherit = Inherit::all;
  std::map<std::string, RestValue> values;

  bool operator==(const Part&) const = default;
};

/// The target under whose name a part's rest values go. It is empty for the player's own node.
inline std::string_view value_owner(const Part& part) {
  return part.targets.empty() || part.targets.front() == "." ? std::string_view() : part.targets.front();
}

struct Rig {
  std::string name;
  std::vector<Part> parts;  ///< Depth first from the root ".", with siblings as written.
  Place place;
};

/// All that one build holds, each kind sorted by name, and the eases that the keys point to.
struct ClipSet {
  std::vector<Clip> clips;
  std::vector<Mask> masks;
  std::vector<Image> images;
  std::vector<Sheet> sheets;
  std::vector<Rig> rigs;
  std::vector<std::unique_ptr<const Ease>> eases;
};

/// The index of a clip, sheet or rig in its sorted list, or the list's size if there is none of that name.
template <class Item>
std::size_t index_by_name(const std::vector<Item>& items, std::string_view name) {
  const auto found =
      std::partition_point(items.begin(), items.end(), [&](const Item& item) { return item.name < name; });
  return found != items.end() && found->name == name ? static_cast<std::size_t>(found - items.begin()) : items.size();
}

}  // namespace animc
