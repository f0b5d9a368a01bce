// A player's parameters, and what they make of the blends in its slots.
#pragma once

#include "player/slot_time.hpp"

namespace anim::detail {

/// In order of hash. A parameter that is not among them is 0.
std::span<Parameter> parameters_of(PlayerState& state);

/// Fills the BlendState of a slot whose program is a blend that the room has points for.
void start_blend(Level level, const Slot& slot);

/// How fast a slot's time must run for its speed.
inline double rate_of(Level level, const Slot& slot) {
  if (!slot.is_blend) return slot.speed;
  const double rate = slot.speed * (static_cast<double>(pass_length(slot)) / level.outputs().blend(slot.seat).duration);
  return std::min(rate, std::numeric_limits<double>::max());
}

}  // namespace anim::detail
