#pragma once

#include "read/godot/rig/rig.hpp"

namespace animc::godot {

/// Adds a rig to the build, once all the clips that it plays have been written.
void add_rig(const Rig& rig, Sheets& sheets);

}  // namespace animc::godot
