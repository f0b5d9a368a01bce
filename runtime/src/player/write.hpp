// The collect stage, which turns slots into recipes, and the writes that carry those out.
#pragma once

#include "mix/recipe.hpp"
#include "player/slot_time.hpp"

namespace anim::detail {

/// Writes the poses of players in the order that they are added. It locates the keys of all their clips together.
class Writes {
 public:
  static constexpr std::uint32_t no_level = ~0U;

  Writes() {}  // NOLINT(modernize-use-equals-default): `Writes{}` must not clear the arrays

  /// The player must not change before `flush`. `freezing` is a level whose pose is to become its next fade's start.
  void add(PlayerState& state, std::uint32_t freezing = no_level) {
    Pending& pending = pending_[pending_count_++];
    pending.state = &state;
    pending.first_lookup = static_cast<std::uint8_t>(sampler_.prepared_count());
    pending.stack_count = 0;
    if (state.is_direct && freezing == no_level) [[likely]] {
      const Slot& slot = Level{state, 0}.storage().front();
      pending.moment = moment_at(slot, state.playback.clock);
      sampler_.prepare(slot.program, pending.moment.position);
    } else {
      collect(state, freezing, pending);
    }
    pending.end_lookup = static_cast<std::uint8_t>(sampler_.prepared_count());
  }

  /// If so, `flush` must come before the next `add`.
  bool is_full() const {
    return sampler_.is_full() || pending_count_ == max_pending || sample_count_ > spare_samples ||
           stack_count_ > max_pending;
  }
  void flush();

 private:
  static constexpr std::size_t max_pending = 32, spare_samples = 64;

  struct Pending {
    PlayerState* state;
    Moment moment;  ///< Of the lone clip, if there are no stacks.
    std::uint8_t first_lookup, end_lookup, first_stack, stack_count;
    bool ends_something;  ///< The write uses up a fade, a fade's start or a finished slot.
  };

  void collect(PlayerState& state, std::uint32_t freezing, Pending& pending);
  void collect_level(Level level, bool freezes, Pending& pending);
  void add_sample(Level level, Slot& slot, std::int64_t clock, Role role, Stack& stack);
  void write_direct(const Pending& pending, Node& discarded);
  void write_mixed(const Pending& pending);

  std::size_t pending_count_ = 0, sample_count_ = 0, stack_count_ = 0;
  Sampler sampler_;
  Pending pending_[max_pending];
  // One more player fits in each of these, however many slots and layers it has.
  Sample samples_[spare_samples + Capacity::max_slots_in_all];
  Stack stacks_[max_pending + Capacity::max_slots_in_all / Capacity::built_in_slots];
};

/// Whether a write would do anything: some level has a slot or a fade, or something is to be taken off the nodes.
bool has_pose(PlayerState& state);

void write_pose(PlayerState& state, std::uint32_t freezing = Writes::no_level);
inline void write_any_pose(PlayerState& state) {
  if (has_pose(state)) write_pose(state);
}

}  // namespace anim::detail
