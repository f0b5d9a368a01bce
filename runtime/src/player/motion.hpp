// Works out how far the motion tracks of a player's own slots have moved.
#pragma once

#include "player/slots.hpp"

namespace anim::detail {

bool has_motion(PlayerState& state);

/// Sets the player's motion for an advance that has moved its clock on from `before`.
void measure_motion(PlayerState& state, std::int64_t before);

/// Adds a playing slot's share of the way between two of its times, which a hand-over has added or taken away.
void add_motion(PlayerState& state, const Slot& slot, std::int64_t from, std::int64_t to);

}  // namespace anim::detail
