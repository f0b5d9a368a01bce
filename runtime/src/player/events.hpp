// Reports the events and windows that slots pass, and knows when the next will come.
#pragma once

#include "player/slots.hpp"

namespace anim::detail {

/// The way that one slot has come in a call: the times in (from, to].
struct Step {
  std::int64_t from, to;
  std::uint32_t serial, level;
};

/// Whether a queued clip cuts a looping base slot off at the end of its pass.
enum class AtSeam : std::uint8_t { go_on, hand_over };

/// Reports a step's events and, while the slot `is_passing`, its windows. Gives the pass after which the slot was cut
/// off, if it was.
std::optional<std::int64_t> report_step(PlayerState& state, Step step, AtSeam at_seam);

/// Fires the events at 0 of a slot that has just started, if its time is exactly 0.
void fire_start(Level level, std::uint32_t serial);

/// Appends what calls without a log have reported to the running call's log. Without one, their events are forgotten.
void settle_log(PlayerState& state);

/// A reading of the level's clock before which nothing is reported, and no slot or fade ends.
std::int64_t quiet_until(Level level);

}  // namespace anim::detail
