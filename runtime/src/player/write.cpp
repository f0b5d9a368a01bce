#include "player/write.hpp"

#include "hints.hpp"
#include "mix/direct.hpp"
#include "mix/row.hpp"
#include "player/fades.hpp"
#include "player/masks.hpp"
#include "player/room.hpp"
#include "player/slots.hpp"

namespace anim::detail {
namespace {

/// Notes whether the next writes can go straight from one clip to the nodes, given that the last met nothing unusual.
ANIM_NOINLINE void plan_shortcut(PlayerState& state, Recipe recipe) {
  const Stack& own = recipe.front();
  if (recipe.size() != 1 || !own.has(Role::mean) || own.is_fading) return;
  if (state.playback.slot_count != 1 || own.samples->is_blend || state.outputs.holds) return;
  // A layer at strength 0 is in no recipe, but only a full write ends its fade and its finished slots.
  for (std::uint32_t index = 1; index <= state.layer_count; ++index) {
    if (Level{state, index}.gives_pose()) return;
  }
  state.is_one_node = state.outputs.own.node && is_for_one_node(record_of(own.samples->program));
  const Outputs outputs(state.outputs);
  for (std::uint32_t index = 0, size = outputs.size(); index < size; ++index) {
    if (const Binding& node = outputs[index].node; node && node.as() == nullptr) return;
  }
  state.is_direct = true;
}

/// The one sample of a player that `is_direct`.
Sample lone_sample(PlayerState& state, std::uint8_t ticket) {
  const Slot& slot = Level{state, 0}.storage().front();
  const Moment moment = moment_at(slot, state.playback.clock);
  return {slot.program, moment.position, 1, slot.seat, ticket, Role::mean, moment.is_later_pass, false};
}

/// Ends what a write has used up.
void end_written(Level level, bool is_frozen) {
  level->is_fade_new = false;
  if (level.is_layer() && !level->is_handing_over) drop_spent_slots(level);
  if (level->fading && !is_frozen && fade_progress(level.playback()) == 1) end_fade(level);
  // A fade works its pose out afresh in each write, so there the change is not yet on the nodes for good.
  for (Slot& slot : level.slots()) slot.has_left_pose = slot.is_finishing && !level->fading;
}

ANIM_NOINLINE void follow_write(PlayerState& state, Recipe recipe, const Outcome& outcome) {
  const auto frozen = std::ranges::find_if(recipe, &Stack::freezes);
  for_each_level(state,
                 [&](Level level) { end_written(level, frozen != recipe.end() && frozen->level == level.index); });
  // A frame cycle has read the size of its sheet before that changed. A write that freezes is followed by another
  // anyway.
  if (!outcome.has_changed_sheet || frozen != recipe.end() || state.is_writing_again) return;
  state.is_writing_again = true;
  write_any_pose(state);
  state.is_writing_again = false;
}

ANIM_NOINLINE void prepare_points(Level level, const Slot& slot, std::int64_t position, Sampler& sampler) {
  for_each_point(slot.program, level.outputs().blend(slot.seat), position,
                 [&sampler](Clip clip, std::int64_t at, const schema::Point& /*point*/, float /*weight*/) {
                   sampler.prepare(clip, at);
                 });
}

bool try_direct(PlayerState& state, const Sample& sample, Sampler& sampler) {
  const bool is_complete = write_direct(state.outputs, sample, sampler);
  state.is_direct = state.is_current = is_complete;
  return is_complete;
}

}  // namespace

Stack& Writes::add_stack(const Playback& playback, bool freezes, Pending& pending) {
  const float progress = playback.fading ? fade_progress(playback) : 0;
  pending.ends_something |= playback.is_fade_new || progress == 1;
  ++pending.stack_count;
  return stacks_[stack_count_++] = {.samples = samples() + sample_count_,
                                    .progress = progress,
                                    .strength = 1,
                                    .gives_pose = playback.slot_count != 0 || playback.fading,
                                    .is_fading = playback.fading,
                                    .is_fade_new = playback.is_fade_new,
                                    .freezes = freezes};
}

void Writes::collect_slots(Level level, const Playback& playback, bool has_spent, Stack& stack, Pending& pending) {
  Slot* const slots = level.storage().data();
  const std::uint32_t playing_end = playback.slot_count, old_end = playing_end + playback.old_count;
  const std::uint32_t end = old_end + (has_spent ? playback.spent_count : 0);
  Sample* sample = samples() + sample_count_;
  unsigned roles = 0, repeated_roles = 0;
  for (std::uint32_t index = 0; index < end; ++index) {
    Slot& slot = slots[index];
    std::int64_t clock = playback.clock;
    Role role = slot.additive ? Role::added : Role::mean;
    if (index >= old_end) {
      if (!level.is_layer()) role = slot.additive ? Role::spent_left : Role::spent_mean;
    } else if (index >= playing_end) {
      role = slot.additive ? Role::old_added : Role::old_mean;
      clock = std::min(clock, playback.fade_start + playback.fade_length);  // It stays where the fade leaves it.
    } else if (slot.is_finishing) [[unlikely]] {
      role = Role::left;
      pending.ends_something = true;
      if (slot.has_left_pose) continue;
    }
    if (!(slot.weight > 0)) continue;
    if (!slot.is_linked) [[unlikely]]
      link(level.outputs(), slot);
    const Moment moment = moment_at(slot, clock);
    ::new (sample++) Sample{slot.program,
                            moment.position,
                            std::max(slot.weight, least_weight),
                            slot.seat,
                            static_cast<std::uint8_t>(sampler_.next_ticket()),
                            role,
                            moment.is_later_pass,
                            slot.is_blend};
    repeated_roles |= roles & static_cast<unsigned>(role);
    roles |= static_cast<unsigned>(role);
    if (slot.is_blend) {
      prepare_points(level, slot, moment.position, sampler_);
    } else {
      sampler_.prepare(slot.program, moment.position);
    }
  }
  stack.sample_count = static_cast<std::uint16_t>(sample - stack.samples);
  stack.roles = static_cast<std::uint8_t>(roles);
  stack.repeated_roles = static_cast<std::uint8_t>(repeated_roles);
  sample_count_ += stack.sample_count;
}

ANIM_NOINLINE void Writes::collect_layer(Level level, bool freezes, Pending& pending) {
  const LayerState& layer = level.layer();
  const Playback& playback = layer.playback;
  // Its finished slots show only to a fade that starts from them.
  const bool has_spent = playback.spent_count != 0 && (freezes || playback.is_handing_over);
  pending.ends_something |= playback.spent_count != 0;
  if (playback.slot_count == 0 && !playback.fading && !has_spent) return;
  if (!(layer.strength > 0) && !freezes && !playback.is_fade_new) {
    pending.ends_something |= playback.fading && fade_progress(playback) == 1;
    return;
  }
  Stack& stack = add_stack(playback, freezes, pending);
  stack.level = static_cast<std::uint8_t>(level.index);
  stack.strength = layer.strength;
  stack.is_masked = static_cast<bool>(layer.mask);
  if (stack.is_masked && !layer.has_mask_weights) weigh_mask(level);
  collect_slots(level, playback, has_spent, stack, pending);
}

ANIM_NOINLINE ANIM_FLATTEN void Writes::add_other(PlayerState& state, std::uint32_t freezing) {
  Pending& pending = pending_[pending_count_++];
  pending.state = &state;
  pending.first_ticket = static_cast<std::uint8_t>(sampler_.next_ticket());
  pending.stack_count = 0;
  if (state.is_direct && freezing == no_level) {
    const Sample& lone = *::new (pending.lone) Sample(lone_sample(state, pending.first_ticket));
    sampler_.prepare(lone.program, lone.position);
  } else {
    pending.first_stack = static_cast<std::uint8_t>(stack_count_);
    pending.ends_something = freezing != no_level;
    collect_slots({state, 0}, state.playback, true, add_stack(state.playback, freezing == 0, pending), pending);
    for (std::uint32_t level = 1; level <= state.layer_count; ++level)
      collect_layer({state, level}, level == freezing, pending);
  }
  pending.end_ticket = static_cast<std::uint8_t>(sampler_.next_ticket());
  is_list_full_ = pending_count_ == max_pending || sample_count_ > spare_samples || stack_count_ > max_pending;
}

void Writes::write_mixed(const Pending& pending) {
  PlayerState& state = *pending.state;
  const Recipe recipe(stacks_ + pending.first_stack, pending.stack_count);
  Outcome outcome;
  mix_and_store(Outputs(state.outputs), recipe, sampler_, outcome);
  state.is_current = !pending.ends_something && !outcome.has_parting_write;
  state.is_direct = state.is_one_node = false;
  if (recipe.front().sample_count == 1 && state.is_current && !outcome.has_closed_track) plan_shortcut(state, recipe);
  if (pending.ends_something || outcome.has_changed_sheet) [[unlikely]]
    follow_write(state, recipe, outcome);
}

void Writes::flush() {
  sampler_.locate();
  std::uint32_t ticket = 0;
  for (const Pending& pending : std::span(pending_, pending_count_)) {
    if (ticket != pending.first_ticket) write_own_nodes(sampler_, ticket, pending.first_ticket, own_nodes_);
    ticket = pending.end_ticket;
    if (pending.stack_count != 0) {
      write_mixed(pending);
    } else if (!try_direct(*pending.state, *std::launder(reinterpret_cast<const Sample*>(pending.lone)), sampler_)) {
      write_pose(*pending.state);
    }
  }
  write_own_nodes(sampler_, ticket, sampler_.next_ticket(), own_nodes_);
  sampler_.clear();
  pending_count_ = sample_count_ = stack_count_ = 0;
  is_list_full_ = false;
}

bool has_pose(PlayerState& state) {
  if (state.playback.slot_count != 0) return true;
  bool found = state.outputs.holds;
  for_each_level(state, [&found](Level level) { found |= level.gives_pose() || level->spent_count != 0; });
  return found;
}

ANIM_NOINLINE void write_pose(PlayerState& state, std::uint32_t freezing) {
  Writes writes;
  writes.add(state, freezing);
  writes.flush();
}

}  // namespace anim::detail
