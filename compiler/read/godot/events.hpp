#pragma once

#include <vector>

#include "read/godot/animation.hpp"
#include "read/godot/import.hpp"

namespace animc::godot {

/// The keys of an animation's method, audio and animation tracks, as events of the clip format.
std::vector<Node> write_events(Import& import, const Animation& animation);

}  // namespace animc::godot
