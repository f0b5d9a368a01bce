#include "read/godot/clip.hpp"

#include "read/godot/channel_curve.hpp"
#include "read/godot/events.hpp"
#include "read/godot/keys.hpp"

namespace animc::godot {
namespace {

/// The channel for one component of a position or a scale.
Channel axis_of(Channel channel, std::size_t axis) {
  constexpr TrackType moves[] = {TrackType::x, TrackType::y}, scales[] = {TrackType::scale_x, TrackType::scale_y};
  channel.type = channel.type == TrackType::position ? moves[axis] : scales[axis];
  channel.component = axis;
  return channel;
}

Node write_markers(Import& import, const Animation& animation) {
  const std::uint32_t offset = animation.length_offset;
  std::vector<Member> markers;
  markers.reserve(animation.markers.size());
  for (const auto& [name, time] : animation.markers) markers.push_back(field(name, Node::number(time, offset)));
  return import.tree.object(markers, offset);
}

}  // namespace

std::vector<Member> animation_fields(Import& import, const Animation& animation, const Paths& paths, ClipRigs& rigs) {
  const std::vector<Channel> channels = plan_channels(import, animation, paths, rigs);
  std::vector<Node> tracks;
  const auto add_track = [&](const Channel& channel) {
    tracks.push_back(write_track(import, channel, channel_curve(channel, animation, paths, import.budget)));
  };
  for (const Channel& channel : channels) {
    if (steps_apart(channel, paths)) {
      add_track(axis_of(channel, 0));
      add_track(axis_of(channel, 1));
    } else {
      add_track(channel);
    }
  }
  for (const Node& track : rigs.tracks_for(import, animation, paths, channels)) tracks.push_back(track);

  const std::uint32_t offset = animation.length_offset;
  return {field("duration", Node::number(animation.duration(), offset)),
          field("loop", Node::boolean(animation.loop != LoopMode::none, offset)),
          field("tracks", import.tree.array(tracks, offset)),
          field("events", import.tree.array(write_events(import, animation), offset)),
          field("markers", write_markers(import, animation))};
}

}  // namespace animc::godot
