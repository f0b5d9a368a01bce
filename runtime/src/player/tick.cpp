// Advances many players.
#include "anim/player.hpp"
#include "player/clock.hpp"
#include "player/write_pose.hpp"

namespace anim {
namespace {

using detail::PlayerState;

void fetch_lines(const void* start, int lines) {
  constexpr int line_size = 64;
  for (int line = 0; line < lines; ++line) ANIM_PREFETCH(static_cast<const char*>(start) + line * line_size);
}

}  // namespace

/// Players that only move are prepared together and then written, in order. One that may call handlers goes alone.
ANIM_FLATTEN void advance(std::span<Player> players, Time dt) {
  constexpr std::ptrdiff_t fetch_ahead = 8;
  detail::Sampler sampler;
  Player* const end = players.data() + players.size();
  for (Player* next = players.data(); next != end;) {
    Player* const first = next;
    bool is_quiet = true;
    do {
      if (end - next > fetch_ahead) {
        fetch_lines(&next[fetch_ahead].state_, 3);
        const PlayerState& soon = next[fetch_ahead / 2].state_;
        ANIM_PREFETCH(soon.node.plain_node());
        if (soon.room != nullptr) fetch_lines(soon.room, 4);
      }
      if (detail::is_stopped(next->state_)) continue;
      is_quiet = detail::step_quietly(next->state_, dt);
      if (!is_quiet) break;
      detail::prepare_pose(next->state_, sampler);
    } while (++next != end && !sampler.is_full());

    sampler.locate();
    for (Player* player = first; player != next; ++player) {
      if (!detail::is_stopped(player->state_)) detail::write_prepared_pose(player->state_, sampler);
    }
    sampler.clear();
    if (!is_quiet) next++->advance(dt);
  }
}

}  // namespace anim
