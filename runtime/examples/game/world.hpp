#pragma once

#include <anim/anim.hpp>
#include <array>

#include "canvas.hpp"
#include "crowd.hpp"
#include "knight.hpp"

/// The arena, and what the knight's events set off in it.
class World {
 public:
  explicit World(const anim::Library& library);

  Knight& knight() { return knight_; }
  void update(anim::Milliseconds elapsed, int heading);
  void reload();
  void draw(Canvas& canvas) const;

 private:
  struct Effect {
    Placement placement;
    anim::Node node;
    anim::Player player;
  };

  /// Plays a clip on the ground, that far in front of the knight.
  void start_effect(anim::Name clip, float ahead);

  const anim::Library& library_;
  Knight knight_;
  Crowd crowd_;
  std::array<Effect, 8> effects_;
  std::size_t effects_started_ = 0;
};
