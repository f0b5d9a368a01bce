#pragma once

#include <anim/anim.hpp>
#include <vector>

#include "canvas.hpp"

/// Thousands of fans in the stands, each with a player of its own.
class Crowd {
 public:
  static constexpr std::size_t columns = 120, rows = 34, size = columns * rows;

  explicit Crowd(const anim::Library& library);

  void update(anim::Milliseconds elapsed) { anim::advance(players_, elapsed); }
  /// Sends a wave through the stands, outwards from a point on the screen.
  void cheer(SDL_FPoint from);
  void reload();
  void draw(Canvas& canvas) const;

 private:
  /// The game's own struct. A player writes the members that it shares with anim::Node.
  struct Fan {
    float x = 0, y = 0;
    SDL_FPoint seat{};
    anim::Color shirt;
  };

  std::vector<Fan> fans_;
  std::vector<anim::Player> players_;
};
