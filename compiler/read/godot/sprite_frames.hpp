#pragma once

#include <vector>

#include "read/godot/import.hpp"

namespace animc::godot {

/// The fields of a clip that plays one item of a SpriteFrames' `animations`.
std::vector<Member> sprite_frames_fields(Import& import, const Node& animation);

}  // namespace animc::godot
