// The types of track in the source format, which importers write and the clip reader reads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace animc {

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
  label,
  sheet
};

/// How many numbers a key of this type holds.
constexpr unsigned width(TrackType type) {
  if (type == TrackType::color) return 4;
  return type == TrackType::position || type == TrackType::scale ? 2 : 1;
}

/// Whether keys hold until the next, with nothing in between.
constexpr bool is_switch(TrackType type) {
  return type == TrackType::visible || type == TrackType::boolean || type == TrackType::label ||
         type == TrackType::sheet;
}

/// Whether values of this name animate one of a part's own fields, under a rig.
inline bool is_part_property(std::string_view name) {
  constexpr std::array<std::string_view, 10> properties = {
      "offset:x", "offset:y",     "flip_h",       "flip_v",       "skew",
      "z_index",  "self_color:r", "self_color:g", "self_color:b", "self_color:a"};
  return std::find(properties.begin(), properties.end(), name) != properties.end();
}

/// The `type` that a track is written with. One axis of a scale also needs its `axis`.
constexpr std::string_view type_name(TrackType type) {
  switch (type) {
    case TrackType::position: return "position";
    case TrackType::x: return "x";
    case TrackType::y: return "y";
    case TrackType::scale:
    case TrackType::scale_x:
    case TrackType::scale_y: return "scale";
    case TrackType::rotation: return "rotation";
    case TrackType::alpha: return "alpha";
    case TrackType::color: return "color";
    case TrackType::sprite: return "sprite";
    case TrackType::visible: return "visible";
    case TrackType::value: return "value";
    case TrackType::boolean: return "bool";
    case TrackType::label: return "enum";
    case TrackType::sheet: return "sheet";
  }
  return {};
}

}  // namespace animc
