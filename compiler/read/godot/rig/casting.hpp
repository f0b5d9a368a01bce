// Which clips a rig plays, and which nodes their targets are.
#pragma once

#include <vector>

#include "read/godot/rig/rig.hpp"

namespace animc::godot {

/// Whether a scene or one of its base scenes may give a node a library, or a sprite a SpriteFrames.
bool may_play_clips(Import& file, Project& project);

/// The nodes to which a scene or one of its base scenes gives a library or a SpriteFrames. Players come first, then
/// sprites, and then any nodes whose scripts take a SpriteFrames.
std::vector<NodeId> find_performers(const Scene& scene);

/// Has a rig play the animations of a node, wherever they are stored. A target that the rig has already keeps its node.
/// Gives the lowest node that is or is above the performer and every node that its tracks name. Throws TooLarge.
NodeId cast(Rig& rig, NodeId performer, Project& project, RigBudget& budget);

/// Has a rig also play the SpriteFrames that its scene gives to the other sprites among its nodes. Throws TooLarge.
void cast_sprites(Rig& rig, Project& project, RigBudget& budget);

}  // namespace animc::godot
