// Advances players. Those that are quiet are written together, in order. One that may call handlers goes alone.
#include "anim/tick.hpp"

#include "hints.hpp"
#include "player/advance.hpp"
#include "player/write.hpp"

namespace anim {
namespace detail {
namespace {

/// Asks for the memory of the players that are coming, and of the nodes and rooms of those that are nearer.
void fetch_ahead(std::span<Player* const> players, std::size_t index) {
  constexpr std::size_t far = 8, near = 4;
  if (index + far >= players.size()) return;
  const auto* hot = at_byte<char>(&PlayerAccess::unchecked_state(*players[index + far]).outputs.own, 0);
  ANIM_PREFETCH(hot);
  ANIM_PREFETCH(hot + 64);
  ANIM_PREFETCH(hot + 127);
  const OutputSet& soon = PlayerAccess::unchecked_state(*players[index + near]).outputs;
  ANIM_PREFETCH(soon.own.node.object());
  if (soon.room != nullptr) ANIM_PREFETCH(soon.room);
}

/// Whether an advance would do nothing at all to a player that is paused or idle.
ANIM_NOINLINE bool has_nothing_to_do(PlayerState& state) {
  if (state.fault != Error::none || state.handler_depth != 0 || has_lost_room(state)) return false;
  if (!state.playback.paused && has_pose(state)) return false;
  return !state.owes_log && state.motion_x == 0 && state.motion_y == 0;
}

Status advance_one(Player& player, Time dt, EventLog* log) {
  PlayerState& state = PlayerAccess::unchecked_state(player);
  if (dt.ticks() <= 0 || !step_quietly(state, dt.ticks(), log != nullptr))
    return advance_eventfully(state_of(player), dt, log, 0);
  write_pose(state);
  return {};
}

/// Advances the players from `index` on for as long as they are quiet or have nothing to do, and gives the first other.
ANIM_NOINLINE ANIM_FLATTEN std::size_t advance_quiet_ones(std::span<Player* const> players, std::size_t index,
                                                          std::int64_t dt, bool has_log) {
  Writes writes;
  for (; index < players.size(); ++index) {
    fetch_ahead(players, index);
    PlayerState& state = PlayerAccess::unchecked_state(*players[index]);
    if (step_quietly(state, dt, has_log)) [[likely]] {
      writes.add(state);
      if (writes.is_full()) writes.flush();
    } else if (!has_nothing_to_do(state)) {
      // The rest of it can arrive while the others are written.
      for (std::ptrdiff_t offset = 0; offset < std::ptrdiff_t{sizeof state}; offset += 64)
        ANIM_PREFETCH(at_byte<char>(&state, offset));
      break;
    }
  }
  writes.flush();
  return index;
}

}  // namespace

Status advance_run(std::span<Player* const> players, Time dt, EventLog* log, std::size_t first_index) {
  Status status;
  for (std::size_t index = 0; index < players.size(); ++index) {
    if (dt.ticks() > 0) index = advance_quiet_ones(players, index, dt.ticks(), log != nullptr);
    if (index == players.size()) break;
    const Status result = advance_eventfully(state_of(*players[index]), dt, log, first_index + index);
    if (status) status = result;
  }
  return status;
}

}  // namespace detail

Status Player::advance(Time dt) { return detail::advance_one(*this, dt, nullptr); }
Status Player::advance(Time dt, EventLog& log) { return detail::advance_one(*this, dt, &log); }

}  // namespace anim
