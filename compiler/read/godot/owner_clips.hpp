#pragma once

#include "read/godot/import.hpp"
#include "read/godot/owners.hpp"
#include "read/godot/rig/rigs.hpp"

namespace animc::godot {

/// Adds a clip for each animation of an owner in the file `import`.
void add_clips(Import& import, const Owner& owner, Rigs& rigs);

}  // namespace animc::godot
