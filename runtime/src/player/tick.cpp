// Advances many players. Those that only move are prepared together and then written, in order. One that may call
// handlers goes alone.
#include "anim/player.hpp"
#include "player/clock.hpp"
#include "player/mixer.hpp"
#include "player/write_pose.hpp"

namespace anim {
namespace detail {
namespace {

template <int Lines>
void fetch_lines(const void* start) {
  ANIM_PREFETCH(start);
  if constexpr (Lines > 1) fetch_lines<Lines - 1>(at_byte<char>(start, 64));
}

class PendingWrites {
 public:
  /// Gives false once it is time to `flush`.
  bool add(PlayerState& state) {
    if (state.plan == Plan::one_node) [[likely]] {
      const Slot& slot = state.built_in_slots.front();
      if (sampler_.prepare_whole(slot.clip, position_at(slot, state.clock), state.node.plain_node(), 1))
        return !sampler_.is_full();
    }
    Other& other = others_[other_count_++] = {&state, sampler_.mark(), nullptr};
    if (state.plan == Plan::own_mean && prepare_own_mean(state)) {
      other.end_of_mean = sampler_.mark();
    } else {
      prepare_pose(state, sampler_);
    }
    return other_count_ < Sampler::max_lookups && !sampler_.is_full() && !sampler_.has_overflowed();
  }

  ANIM_NOINLINE void flush() {
    sampler_.locate();
    for (const Other& other : std::span(others_, other_count_)) {
      sampler_.write_own_nodes(other.mark);
      if (other.end_of_mean != nullptr) {
        write_own_mean(other.state->node, sampler_, other.end_of_mean);
      } else {
        write_prepared_pose(*other.state, sampler_);
      }
    }
    sampler_.write_own_nodes(sampler_.mark());
    sampler_.clear();
    other_count_ = 0;
  }

 private:
  /// A player whose write is more than one clip into one node, and its place in the sampler's queue.
  struct Other {
    PlayerState* state;
    const Lookup* mark;
    const Lookup* end_of_mean;
  };

  /// Prepares all the slots or none.
  bool prepare_own_mean(const PlayerState& state) {
    for (const Slot& slot : std::span(state.built_in_slots).first(state.slot_count)) {
      if (slot.weight > 0 && !sampler_.prepare_whole(slot.clip, position_at(slot, state.clock), nullptr,
                                                     std::max(slot.weight, least_weight)))
        return false;
    }
    return true;
  }

  Sampler sampler_;
  std::size_t other_count_ = 0;
  Other others_[Sampler::max_lookups];
};

}  // namespace
}  // namespace detail

ANIM_FLATTEN void advance(std::span<Player> players, Time dt) {
  constexpr std::size_t far = 8, near = 4;
  if (dt.ticks() <= 0) return;
  detail::PendingWrites writes;
  const Player* last_to_fetch_ahead = players.data() + (players.size() > far ? players.size() - far : 0);
  for (Player& player : players) {
    if (&player < last_to_fetch_ahead) [[likely]] {
      detail::fetch_lines<3>(&(&player)[far].state_);
      const detail::PlayerState& soon = (&player)[near].state_;
      ANIM_PREFETCH(soon.node.plain_node());
      if (soon.room != nullptr) [[unlikely]]
        detail::fetch_lines<10>(soon.room);
    }
    if (detail::step_quietly(player.state_, dt)) [[likely]] {
      if (!writes.add(player.state_)) writes.flush();
    } else if (!detail::is_stopped(player.state_)) {
      writes.flush();
      player.advance(dt);
    }
  }
  writes.flush();
}

}  // namespace anim
