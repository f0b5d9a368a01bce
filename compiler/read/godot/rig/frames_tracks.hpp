// A SpriteFrames clip writes the player's own node. That does for rigs too, as long as the sprite is each one's own
// node and all show the same sheet. Otherwise the clip gets tracks for a target of its own, such as `./:moves.tres`, to
// which the sprites answer wherever they are in their rigs.
#pragma once

#include <span>
#include <vector>

#include "read/godot/rig/rigs.hpp"

namespace animc::godot {

/// The tracks of the clip for `animation`, an item of a SpriteFrames' `animations` that `owner` has in `file`.
/// `frame_tracks` are those that it has without rigs.
std::vector<Node> frames_tracks(Rigs& rigs, Import& file, const Owner& owner, const Node& animation,
                                std::span<const Node> frame_tracks);

}  // namespace animc::godot
