// The step stage, which moves a player's clocks. Most advances are quiet: nothing is reported, and nothing ends.
#pragma once

#include "player/slot_time.hpp"

namespace anim::detail {

inline bool node_is_gone(const PlayerState& state) {
  const Binding& node = state.outputs.own.node;
  if (state.is_direct) [[likely]]
    return node && static_cast<const Node*>(node.object())->gone;
  if (const Node* in_place = node.as()) return in_place->gone;
  return node && node.access()->is_read_first && node.read().gone;
}

/// `step_quietly` for a player with layers or motion.
bool step_all_quietly(PlayerState& state, std::int64_t dt);

/// Moves the clocks by `dt` > 0, if that and writing the pose is all that this advance does.
inline bool step_quietly(PlayerState& state, std::int64_t dt, bool has_log) {
  Playback& playback = state.playback;
  // It may be past `max_ticks`, but then it is past `quiet_until` too.
  const std::int64_t clock = playback.clock + scaled(dt, playback.rate);
  if (clock >= playback.quiet_until || (has_log && state.owes_log) || has_lost_room(state) || node_is_gone(state))
      [[unlikely]]
    return false;
  if (state.has_extras) [[unlikely]]
    return step_all_quietly(state, dt);
  playback.clock = clock;
  return true;
}

/// Whether an advance would neither move the player nor write its pose.
bool is_still(PlayerState& state, Time dt);

/// Any advance that is not quiet, up to its last hand-over.
Status advance_eventfully(PlayerState& state, Time dt, EventLog* log, std::size_t player_index);

}  // namespace anim::detail
