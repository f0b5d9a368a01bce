// What follows from a track's type.
#pragma once

#include <string>

#include "anim/node.hpp"
#include "clip/model.hpp"

namespace animc {

/// Whether keys hold until the next, with nothing in between.
constexpr bool is_switch(TrackType type) {
  return type == TrackType::visible || type == TrackType::boolean || type == TrackType::label;
}

/// Whether the track's keys take no eases or handles.
inline bool holds_keys(const Track& track) { return track.discrete || is_switch(track.type); }

constexpr bool has_value_name(TrackType type) {
  return type == TrackType::value || type == TrackType::boolean || type == TrackType::label;
}

/// What a game asks a player for: `heat`, or on a target `weapon.heat`.
inline std::string full_value_name(const Track& track) {
  return track.target.empty() ? track.name : track.target + "." + track.name;
}

/// The channels that a track writes on its node or, if it has a value name, in that value.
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
    case TrackType::sprite: return bits(Channel::frame);
    case TrackType::boolean:
    case TrackType::visible: return bits(Channel::visible);
  }
  return 0;
}

}  // namespace animc
