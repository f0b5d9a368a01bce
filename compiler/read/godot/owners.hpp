// Who owns which animations, and under what names.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "read/godot/import.hpp"
#include "read/godot/project.hpp"

namespace animc::godot {

struct Owned {
  std::string name;          ///< Within its owner: `name` or `library/name`. Empty for the file's one animation.
  std::uint32_t offset = 0;  ///< Of the name.
  Import* file = nullptr;    ///< The one that holds the animation, which need not be the owner's.
  const Section* animation = nullptr;
  Node frames;  ///< Without `animation`, an item of a SpriteFrames' `animations`.
};

/// A node, or the file's own resource.
struct Owner {
  const Section* section = nullptr;
  std::string label;  ///< What tells it from the other owners. Empty if there are none.
  std::vector<Owned> animations;

  /// What its clips' names start with.
  std::string prefix(std::string_view stem) const;
  std::string clip_name(std::string_view stem, std::string_view animation) const;
};

/// Those that own at least one animation. Warns of animations that the build lacks or that have no owner.
/// With `may_be_unrelated`, faults count only if the file holds animations.
std::vector<Owner> find_owners(Import& import, Project& project, bool may_be_unrelated);

}  // namespace animc::godot
