#include "read/godot/channel_curve.hpp"

#include <algorithm>

#include "read/godot/bezier.hpp"
#include "read/godot/interpolation.hpp"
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

void make_opaque(Curve& curve) {
  for (Piece& piece : curve.pieces) piece.values[3].points.fill(1);
  if (curve.seam) curve.seam->values[3].points.fill(1);
}

Curve fitted(Curve curve, const Channel& channel, UnrollBudget& budget) {
  const TrackType type = channel.type;
  if (channel.source->shape == Shape::boolean) return switched(std::move(curve));
  if (channel.component) curve = component_of(std::move(curve), *channel.component);
  const bool is_tint = type == TrackType::color || type == TrackType::alpha || channel.is_own_tint();
  const bool is_integer = is_integer_property(channel.source->property) && type != TrackType::label;
  const bool takes_modulo = (type == TrackType::rotation || type == TrackType::value) && !is_tint && !is_integer;
  if (!takes_modulo) curve = reduced(std::move(curve), budget);
  if (type == TrackType::sprite) curve = clamped(std::move(curve), last_frame);
  curve = rounded(std::move(curve), budget);
  if (is_integer) curve = truncated(std::move(curve), budget);
  if (type == TrackType::color && channel.readers == Readers::rig) make_opaque(curve);
  if (is_tint) curve = clamped(std::move(curve), 1);
  return curve;
}

}  // namespace

bool steps_apart(const Channel& channel, const Paths& paths) {
  const Track& track = *channel.source;
  if (width(channel.type) != 2 || track.discrete) return false;
  return paths.traits(track).is_integer || std::ranges::any_of(track.keys, &Key::is_integer);
}

Curve channel_curve(const Channel& channel, const Animation& animation, const Paths& paths, UnrollBudget& budget) {
  Curve curve = fitted(played_curve(*channel.source, animation, paths, budget), channel, budget);
  if (curve.length < animation.duration()) curve = there_and_back(std::move(curve));
  return curve;
}

}  // namespace animc::godot
