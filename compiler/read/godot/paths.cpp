#include "read/godot/paths.hpp"

namespace animc::godot {
namespace {

std::string_view without_component(std::string_view property) { return property.substr(0, property.rfind(':')); }

}  // namespace

void Paths::add(const Animation& animation, bool is_reset) {
  for (const Track& track : animation.tracks) {
    if (track.property.ends_with(":z")) with_z_.emplace(track.target, without_component(track.property));
    if (track.kind != TrackKind::value || track.keys.empty() || track.has_unknown_mode) continue;
    const auto [known, is_new] = traits_.try_emplace({track.target, track.property});
    if (is_new || is_reset) known->second.is_integer = track.keys.front().is_integer;
    if (track.uses_angles()) known->second.is_angle = true;
  }
}

PathTraits Paths::traits(const Track& track) const {
  const auto known = traits_.find({track.target, track.property});
  if (track.kind != TrackKind::value || known == traits_.end()) return {};
  const auto [is_integer, is_angle] = known->second;
  return {is_integer && track.shape != Shape::color, is_angle && !is_integer && track.shape == Shape::number};
}

bool Paths::is_3d_component(const Track& track) const {
  const std::string_view whole = without_component(track.property);
  return whole != track.property && with_z_.contains({track.target, whole});
}

}  // namespace animc::godot
