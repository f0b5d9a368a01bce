#pragma once

#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "read/godot/animation.hpp"
#include "read/godot/interpolation.hpp"

namespace animc::godot {

/// What the animations of one player, taken together, say about the properties that they write.
class Paths {
 public:
  /// The first key of a path gives its type, but `RESET` has the last word.
  void add(const Animation& animation, bool is_reset);

  PathTraits traits(const Track& track) const;
  /// Whether the track writes one component of a property that has a `:z` track.
  bool is_3d_component(const Track& track) const;

 private:
  using Path = std::pair<std::string_view, std::string_view>;  // A target and a property.

  std::map<Path, PathTraits> traits_;
  std::set<Path> with_z_;
};

}  // namespace animc::godot
