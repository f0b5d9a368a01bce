// What Godot plays on a value track.
#pragma once

#include "read/godot/animation.hpp"
#include "read/godot/curve.hpp"

namespace animc::godot {

/// What Godot settles once for a path, from all the animations of a player.
struct PathTraits {
  bool is_integer = false;  ///< Values are rounded when written.
  bool is_angle = false;    ///< Values are reduced to one turn.
};

/// A track that is written on every tick, over the way there if the animation is ping-pong. It has a key.
Curve continuous_curve(const Track& track, const Animation& animation, PathTraits traits);

/// A track that is written when a key is crossed, over the whole clip. It has a key.
/// The curve starts at the first key.
Curve discrete_curve(const Track& track, const Animation& animation);

}  // namespace animc::godot
