// What follows from a track's type.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "anim/node.hpp"
#include "clip/model.hpp"

namespace animc {

/// Whether keys are indices into the track's labels.
constexpr bool has_labels(TrackType type) { return type == TrackType::label || type == TrackType::sheet; }

/// Whether the track's keys take no eases or handles.
inline bool holds_keys(const Track& track) { return track.discrete || is_switch(track.type); }

constexpr bool has_value_name(TrackType type) {
  return type == TrackType::value || type == TrackType::boolean || type == TrackType::label;
}

/// Whether a player holds the track's result among its values, as a rig's player does a sheet.
constexpr bool writes_value(TrackType type) { return has_value_name(type) || type == TrackType::sheet; }

/// What a game asks a player for: `heat`, or on a target `weapon.heat`. A sheet has no name, and goes by `weapon.` or
/// `.`.
inline std::string full_value_name(std::string_view target, std::string_view name) {
  return target.empty() && !name.empty() ? std::string(name) : std::string(target).append(".").append(name);
}
inline std::string full_value_name(const Track& track) { return full_value_name(track.target, track.name); }

/// The channels that a track writes on its node or, for a named value or a sheet, in that value.
constexpr anim::Channels channels_of(TrackType type) {
  using anim::bits;
  using anim::Channel;
  switch (type) {
    case TrackType::position: return bits(Channel::x, Channel::y);
    case TrackType::value:
    case TrackType::x: return bits(Channel::x);
    case TrackType::y: return bits(Channel::y);
    case TrackType::scale: return bits(Channel::scale_x, Channel::scale_y);
    case TrackType::scale_x: return bits(Channel::scale_x);
    case TrackType::scale_y: return bits(Channel::scale_y);
    case TrackType::rotation: return bits(Channel::angle);
    case TrackType::alpha: return bits(Channel::alpha);
    case TrackType::color: return anim::color_channels;
    case TrackType::label:
    case TrackType::sheet:
    case TrackType::sprite: return bits(Channel::frame);
    case TrackType::boolean:
    case TrackType::visible: return bits(Channel::visible);
  }
  return 0;
}

/// Those that are in both sets, and those that are only in the first.
constexpr Readers operator&(Readers a, Readers b) {
  return static_cast<Readers>(static_cast<unsigned>(a) & static_cast<unsigned>(b));
}
constexpr Readers operator-(Readers a, Readers b) {
  return static_cast<Readers>(static_cast<unsigned>(a) & ~static_cast<unsigned>(b));
}

/// The track that `sheet` on a sprite track is short for.
inline Track sheet_track_of(const Track& sprite) {
  Track track;
  track.type = TrackType::sheet;
  track.readers = Readers::with_rig;
  track.target = sprite.target;
  track.keys = {Key{}};
  track.labels = {sprite.sheet};
  track.place = sprite.place;
  return track;
}

}  // namespace animc
