#pragma once

#include <anim/anim.hpp>
#include <map>
#include <string_view>

#include "canvas.hpp"

/// One player that drives a node for each part. It cannot be moved, as the player points into it.
class Knight {
 public:
  explicit Knight(const anim::Library& library);

  /// `heading` is -1 for left, 1 for right, or 0.
  void update(anim::Milliseconds elapsed, int heading);
  void attack();
  void take_hit();
  void reload();
  void draw(Canvas& canvas) const;

  anim::Player& player() { return player_; }
  /// Of the ground under him, facing his way.
  Placement placement() const { return Placement{}.child(footing_); }

 private:
  void take_rest_pose();
  Placement placement_of(std::string_view part) const;

  const anim::Library& library_;
  anim::Node footing_{.x = 300, .y = 490, .scale_x = 2, .scale_y = 2};  ///< The game moves this one.
  std::map<std::string_view, anim::Node> nodes_;                        ///< The clips move these. "" is the root.
  anim::Room<anim::Capacity{.targets = 64, .values = 8}> room_;
  anim::Player player_;
  bool attacking_ = false;
};
