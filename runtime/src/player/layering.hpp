#pragma once

#include "player/held_pose.hpp"
#include "player/mixer.hpp"

namespace anim::detail {

/// The second step of a write with additive slots, a fade or a freeze. It leaves the result in a subject's mean.
class Layering {
 public:
  Layering(PlayerState& state, Freeze freeze);

  void operator()(const Subject& subject) const;
  bool ends_fade() const { return state_.fading && progress_ == 1 && freeze_ == Freeze::nothing; }

 private:
  PlayerState& state_;
  Freeze freeze_;
  float progress_;
  bool has_additive_ = false, has_silent_additive_ = false;
};

}  // namespace anim::detail
