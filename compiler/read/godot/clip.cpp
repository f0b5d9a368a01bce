#include "read/godot/clip.hpp"

#include <algorithm>

#include "read/godot/bezier.hpp"
#include "read/godot/channels.hpp"
#include "read/godot/events.hpp"
#include "read/godot/interpolation.hpp"
#include "read/godot/keys.hpp"
#include "read/godot/levels.hpp"

namespace animc::godot {
namespace {

Curve played_curve(const Track& track, const Animation& animation, const Paths& paths, UnrollBudget& budget) {
  if (track.kind == TrackKind::bezier) return bezier_curve(track, animation.length, budget);
  budget.spend_keys(track.keys.size());
  return track.discrete ? discrete_curve(track, animation) : continuous_curve(track, animation, paths.traits(track));
}

/// The file does not say which properties hold integers, so these are the ones of Godot's own 2D nodes.
bool is_integer_property(std::string_view property) {
  constexpr std::string_view names[] = {"frame", "frame_coords", "hframes", "vframes", "z_index", "visible_characters"};
  return std::ranges::count(names, property.substr(0, property.find(':'))) > 0;
}

/// Brings a curve within what its channel can hold.
Curve fitted(Curve curve, const Channel& channel, UnrollBudget& budget) {
  const TrackType type = channel.type;
  if (channel.source->shape == Shape::boolean) return switched(std::move(curve));
  if (channel.component) curve = component_of(std::move(curve), *channel.component);
  if (type != TrackType::rotation && type != TrackType::value) curve = reduced(std::move(curve), budget);
  if (type == TrackType::sprite) curve = clamped(std::move(curve), last_frame);
  curve = rounded(std::move(curve), budget);
  if (is_integer_property(channel.source->property) && type != TrackType::label)
    curve = truncated(reduced(std::move(curve), budget), budget);
  return type == TrackType::color || type == TrackType::alpha ? clamped(std::move(curve), 1) : curve;
}

void add_tracks(Import& import, const Animation& animation, const Channel& channel, Curve curve,
                std::vector<Node>& tracks) {
  // The x and y of an integer vector step at different times.
  if (width(channel.type) == 2 && std::ranges::any_of(curve.pieces, &Piece::is_rounded)) {
    const bool moves = channel.type == TrackType::position;
    add_tracks(import, animation, {channel.source, moves ? TrackType::x : TrackType::scale_x, {}, 0}, curve, tracks);
    add_tracks(import, animation, {channel.source, moves ? TrackType::y : TrackType::scale_y, {}, 1}, std::move(curve),
               tracks);
    return;
  }
  curve = fitted(std::move(curve), channel, import.budget);
  if (curve.length < animation.duration()) curve = there_and_back(std::move(curve));
  tracks.push_back(write_track(import, channel, std::move(curve)));
}

}  // namespace

std::vector<Member> animation_fields(Import& import, const Animation& animation, const Paths& paths) {
  std::vector<Node> tracks;
  for (const Channel& channel : plan_channels(import, animation, paths)) {
    add_tracks(import, animation, channel, played_curve(*channel.source, animation, paths, import.budget), tracks);
  }
  const std::uint32_t offset = animation.length_offset;
  return {field("duration", Node::number(animation.duration(), offset)),
          field("loop", Node::boolean(animation.loop != LoopMode::none, offset)),
          field("tracks", import.tree.array(tracks, offset)),
          field("events", import.tree.array(write_events(import, animation), offset))};
}

}  // namespace animc::godot
