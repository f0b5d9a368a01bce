// What one player's advance and a tick of many have in common.
#pragma once

#include <algorithm>

#include "player/slots.hpp"

namespace anim::detail {

/// Paused or idle.
inline bool is_stopped(const PlayerState& state) { return state.paused || state.slot_count == 0; }

inline bool node_is_gone(const PlayerState& state) {
  return state.plan == Plan::one_node ? state.node.plain_node()->gone : state.node.gone();
}

/// It may be past `max_ticks`, but then it is past `quiet_until` too.
inline std::int64_t clock_after(const PlayerState& state, Time dt) {
  return state.clock + scaled(dt.ticks(), state.rate);
}

/// Moves the clock by `dt` > 0, if that and writing the pose is all that this advance does.
inline bool step_quietly(PlayerState& state, Time dt) {
  const std::int64_t clock = clock_after(state, dt);
  if (clock >= state.quiet_until || node_is_gone(state)) [[unlikely]]
    return false;
  state.clock = clock;
  return true;
}

/// The rest of an advance that has moved the clock from `before` to `quiet_until` or past it.
Status advance_eventfully(Player& player, PlayerState& state, std::int64_t before);

}  // namespace anim::detail
