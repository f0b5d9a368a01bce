// The tracks of a clip that depend on the rigs that play it: sheets, frames from `frame_coords`, and colours from the
// components of `modulate`.
#pragma once

#include <span>
#include <vector>

#include "read/godot/paths.hpp"
#include "read/godot/rig/rigs.hpp"

namespace animc::godot {

/// The rigs that play one owner's clips.
class ClipRigs : public RigUse {
 public:
  /// `home` is the owner's file.
  ClipRigs(Rigs& rigs, const Owner& owner, Import& home) : rigs_(rigs), players_(rigs.playing(owner)), home_(home) {}

  bool has_part(std::string_view target) const override;
  bool switches_sheet(const Track& track) const override;

  /// For an animation in `file`, which has been given these channels. The rigs learn of its values.
  std::vector<Node> tracks_for(Import& file, const Animation& animation, const Paths& paths,
                               std::span<const Channel> channels);

 private:
  class AnimationWriter;

  Rigs& rigs_;
  std::span<Rig* const> players_;
  Import& home_;
};

}  // namespace animc::godot
