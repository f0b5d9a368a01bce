// Who owns which animations, and under what names.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "read/godot/import.hpp"

namespace animc::godot {

struct Owned {
  std::string name;          ///< Within its owner: `name` or `library/name`. Empty for the file's one animation.
  std::uint32_t offset = 0;  ///< Of the name.
  const Section* animation = nullptr;
  Node frames;  ///< Without `animation`, an item of a SpriteFrames' `animations`.
};

/// A node, or the file's own resource.
struct Owner {
  const Section* section = nullptr;
  std::string label;  ///< What tells it from the other owners. Empty if there are none.
  std::vector<Owned> animations;
};

/// Those that own at least one animation. Warns of animations that are in other files or that have no owner.
std::vector<Owner> find_owners(Import& import);

}  // namespace animc::godot
