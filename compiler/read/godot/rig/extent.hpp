#pragma once

#include <span>

#include "read/godot/rig/rig.hpp"

namespace animc::godot {

/// Fills in `nodes` for all the rigs of one scene. A rig has everything below its root, unless the rigs would then be
/// many copies of a large scene. The large ones then keep to what their clips move.
void choose_nodes(std::span<Rig* const> rigs, RigBudget& budget);

}  // namespace animc::godot
