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

Status advance_one(Player& player, Time dt, EventLog* log) {
  PlayerState& state = PlayerAccess::unchecked_state(player);
  if (dt.ticks() <= 0 || !step_quietly(state, dt.ticks(), log != nullptr))
    return advance_eventfully(state_of(player), dt, log, 0);
  write_pose(state);
  return {};
}

}  // namespace

ANIM_FLATTEN Status advance_run(std::span<Player* const> players, Time dt, EventLog* log, std::size_t first_index) {
  Status status;
  Writes writes;
  for (std::size_t index = 0; index < players.size(); ++index) {
    fetch_ahead(players, index);
    PlayerState& state = PlayerAccess::unchecked_state(*players[index]);
    if (dt.ticks() > 0 && step_quietly(state, dt.ticks(), log != nullptr)) [[likely]] {
      writes.add(state);
      if (writes.is_full()) writes.flush();
    } else {
      if (!is_still(state_of(*players[index]), dt)) writes.flush();
      const Status result = advance_eventfully(state, dt, log, first_index + index);
      if (status) status = result;
    }
  }
  writes.flush();
  return status;
}

}  // namespace detail

Status Player::advance(Time dt) { return detail::advance_one(*this, dt, nullptr); }
Status Player::advance(Time dt, EventLog& log) { return detail::advance_one(*this, dt, &log); }

}  // namespace anim
