// The collect stage, which turns slots into recipes, and the writes that carry those out.
#pragma once

#include "mix/recipe.hpp"
#include "player/slot_time.hpp"

namespace anim::detail {

/// The one sample of a player that `is_direct`.
inline Sample lone_sample(PlayerState& state, std::uint8_t ticket) {
  const Slot& slot = Level{state, 0}.storage().front();
  const Moment moment = moment_at(slot, state.playback.clock);
  return {slot.program, moment.position, 1, slot.seat, ticket, Role::mean, moment.is_later_pass, false};
}

/// Writes the poses of players in the order that they are added. It locates the keys of all their clips together.
class Writes {
 public:
  static constexpr std::uint32_t no_level = ~0U;

  Writes() {}  // NOLINT(modernize-use-equals-default): `Writes{}` must not clear the arrays

  /// The player must not change before `flush`. `freezing` is a level whose pose is to become its next fade's start.
  void add(PlayerState& state, std::uint32_t freezing = no_level) {
    Pending& pending = pending_[pending_count_++];
    pending.state = &state;
    pending.stack_count = 0;
    if (!state.is_direct || freezing != no_level) return collect(state, freezing, pending);
    const auto ticket = static_cast<std::uint8_t>(sampler_.next_ticket());
    const Sample& lone = *::new (pending.lone) Sample(lone_sample(state, ticket));
    sampler_.prepare(lone.program, lone.position);
  }

  /// If so, `flush` must come before the next `add`.
  bool is_full() const { return sampler_.is_full() || pending_count_ == max_pending || is_list_full_; }
  void flush();

 private:
  static constexpr std::size_t max_pending = 32, spare_samples = 64;

  struct Pending {
    PlayerState* state;
    alignas(Sample) std::byte lone[sizeof(Sample)];  ///< Its one sample, if it has no stacks.
    std::uint8_t first_stack, stack_count;
    bool ends_something;  ///< The write uses up a fade, a fade's start or a finished slot.
  };

  Sample* samples() { return reinterpret_cast<Sample*>(samples_); }
  void collect(PlayerState& state, std::uint32_t freezing, Pending& pending);
  void collect_slots(Level level, const Playback& playback, bool has_spent, Stack& stack, Pending& pending);
  void collect_layer(Level level, bool freezes, Pending& pending);
  Stack& add_stack(const Playback& playback, bool freezes, Pending& pending);
  void write_mixed(const Pending& pending);

  std::size_t pending_count_ = 0, sample_count_ = 0, stack_count_ = 0;
  bool is_list_full_ = false;
  Sampler sampler_;
  Pending pending_[max_pending];
  // One more player fits in each of these, however many slots and layers it has. The samples are bytes, because
  // constructing them all would take as long as a write.
  alignas(Sample) std::byte samples_[(spare_samples + Capacity::max_slots_in_all) * sizeof(Sample)];
  Stack stacks_[max_pending + Capacity::max_slots_in_all / Capacity::built_in_slots];
};

/// Whether a write would do anything: some level has a slot or a fade, or something is to be taken off the nodes.
bool has_pose(PlayerState& state);

void write_pose(PlayerState& state, std::uint32_t freezing = Writes::no_level);
inline void write_any_pose(PlayerState& state) {
  if (has_pose(state)) write_pose(state);
}

}  // namespace anim::detail
