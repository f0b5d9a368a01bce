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
    const std::uint32_t ticket = sampler_.next_ticket();
    if (state.is_one_node && freezing == no_level) [[likely]] {
      const Slot& slot = Level{state, 0}.storage().front();
      own_nodes_[ticket] = &state.outputs.own.node;
      state.is_current = true;
      if (sampler_.prepare(slot.program, moment_at(slot, state.playback.clock).position)) [[likely]]
        return;
    }
    add_other(state, freezing);
  }

  /// If so, `flush` must come before the next `add`.
  bool is_full() const { return sampler_.is_full() || is_list_full_; }
  void flush();

 private:
  static constexpr std::size_t max_pending = 32, spare_samples = 64;

  /// A player whose write is more than one clip into one node.
  struct Pending {
    PlayerState* state;
    alignas(Sample) std::byte lone[sizeof(Sample)];  ///< Its one sample, if it has no stacks.
    std::uint8_t first_ticket, end_ticket, first_stack, stack_count;
    bool ends_something;  ///< The write uses up a fade, a fade's start or a finished slot.
  };

  Sample* samples() { return reinterpret_cast<Sample*>(samples_); }
  void add_other(PlayerState& state, std::uint32_t freezing);
  void collect_slots(Level level, const Playback& playback, bool has_spent, Stack& stack, Pending& pending);
  void collect_layer(Level level, bool freezes, Pending& pending);
  Stack& add_stack(const Playback& playback, bool freezes, Pending& pending);
  void write_mixed(const Pending& pending);

  std::size_t pending_count_ = 0, sample_count_ = 0, stack_count_ = 0;
  bool is_list_full_ = false;
  Sampler sampler_;
  const Binding* own_nodes_[Sampler::max_lookups];  ///< By ticket, for the players that are not pending.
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
