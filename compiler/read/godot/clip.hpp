#pragma once

#include <vector>

#include "read/godot/animation.hpp"
#include "read/godot/import.hpp"
#include "read/godot/paths.hpp"
#include "read/godot/rig/clip_rigs.hpp"

namespace animc::godot {

/// The fields of a clip that plays as `animation` does.
std::vector<Member> animation_fields(Import& import, const Animation& animation, const Paths& paths, ClipRigs& rigs);

}  // namespace animc::godot
