#include "player/write.hpp"

#include "hints.hpp"
#include "mix/direct.hpp"
#include "player/fades.hpp"
#include "player/masks.hpp"
#include "player/room.hpp"
#include "player/slots.hpp"

namespace anim::detail {
namespace {

/// Whether the next writes can go straight from one clip to Nodes, given that the last one met nothing unusual.
bool is_lone_clip(PlayerState& state, Recipe recipe) {
  const Stack& own = recipe.front();
  if (recipe.size() != 1 || own.roles != static_cast<unsigned>(Role::mean) || own.is_fading) return false;
  if (state.playback.slot_count != 1 || own.samples->is_blend || state.outputs.holds) return false;
  const Outputs outputs(state.outputs);
  for (std::uint32_t index = 0; index < outputs.size(); ++index) {
    if (const Binding& node = outputs[index].node; node && node.as() == nullptr) return false;
  }
  return true;
}

/// Ends what a write has used up.
void end_written(Level level, bool is_frozen) {
  level->is_fade_new = false;
  if (level.is_layer() && !level->is_handing_over) drop_spent_slots(level);
  if (level->fading && !is_frozen && fade_progress(level.playback()) == 1) end_fade(level);
  // A fade works its pose out afresh in each write, so there the change is not yet on the nodes for good.
  for (Slot& slot : level.slots()) slot.has_left_pose = slot.is_finishing && !level->fading;
}

}  // namespace

void Writes::add_sample(Level level, Slot& slot, std::int64_t clock, Role role, Stack& stack) {
  if (!(slot.weight > 0)) return;
  if (!slot.is_linked) link(level.outputs(), slot);
  const Moment moment = moment_at(slot, clock);
  samples_[sample_count_++] = {
      slot.program,         moment.position, std::max(slot.weight, least_weight), slot.seat, role,
      moment.is_later_pass, slot.is_blend};
  ++stack.sample_count;
  stack.roles |= static_cast<std::uint8_t>(role);
  if (slot.is_blend) {
    for_each_point(slot.program, level.outputs().blend(slot.seat), moment.position,
                   [this](Clip clip, std::int64_t position, const schema::Point& /*point*/, float /*weight*/) {
                     sampler_.prepare(clip, position);
                   });
    return;
  }
  sampler_.prepare(slot.program, moment.position);
  if (slot.additive) sampler_.prepare(slot.program, 0);
}

void Writes::collect_level(Level level, bool freezes, Pending& pending) {
  const Playback& playback = level.playback();
  const bool is_layer = level.is_layer();
  // A layer's finished slots show only to a fade that starts from them.
  const bool has_spent = playback.spent_count != 0 && (!is_layer || freezes || playback.is_handing_over);
  const float progress = playback.fading ? fade_progress(playback) : 0;
  pending.ends_something |= playback.is_fade_new || progress == 1 || (is_layer && playback.spent_count != 0);
  const bool is_kept = freezes || playback.is_fade_new;
  if (is_layer && (!(level.gives_pose() || has_spent) || !(level.layer().strength > 0 || is_kept))) return;

  Stack& stack = stacks_[stack_count_++];
  ++pending.stack_count;
  stack = {.samples = samples_ + sample_count_,
           .level = static_cast<std::uint8_t>(level.index),
           .progress = progress,
           .strength = is_layer ? level.layer().strength : 1,
           .gives_pose = level.gives_pose(),
           .is_fading = playback.fading,
           .is_fade_new = playback.is_fade_new,
           .is_masked = is_layer && level.layer().mask,
           .freezes = freezes};
  if (stack.is_masked && !level.layer().has_mask_weights) weigh_mask(level);

  Slot* slot = level.storage().data();
  for (const Slot* end = slot + playback.slot_count; slot != end; ++slot) {
    pending.ends_something |= slot->is_finishing;
    const Role added = slot->is_finishing ? Role::left : Role::added;
    if (!slot->has_left_pose) add_sample(level, *slot, playback.clock, slot->additive ? added : Role::mean, stack);
  }
  for (const Slot* end = slot + playback.old_count; slot != end; ++slot) {
    // It stays where the fade leaves it.
    const std::int64_t clock = std::min(playback.clock, playback.fade_start + playback.fade_length);
    add_sample(level, *slot, clock, slot->additive ? Role::old_added : Role::old_mean, stack);
  }
  for (const Slot* end = slot + playback.spent_count; has_spent && slot != end; ++slot) {
    const Role own = slot->additive ? Role::spent_left : Role::spent_mean,
               layer = slot->additive ? Role::added : Role::mean;
    add_sample(level, *slot, playback.clock, is_layer ? layer : own, stack);
  }
}

void Writes::collect(PlayerState& state, std::uint32_t freezing, Pending& pending) {
  pending.first_stack = static_cast<std::uint8_t>(stack_count_);
  pending.ends_something = freezing != no_level;
  for_each_level(state, [&](Level level) { collect_level(level, level.index == freezing, pending); });
}

ANIM_FLATTEN void Writes::write_direct(const Pending& pending, Node& discarded) {
  PlayerState& state = *pending.state;
  const Slot& slot = Level{state, 0}.storage().front();
  DirectWriter writer(Outputs(state.outputs), record_of(slot.program), slot.seat, discarded);
  sampler_.read(slot.program, pending.moment, writer);
  state.is_direct = state.is_current = writer.is_complete();
}

void Writes::write_mixed(const Pending& pending) {
  PlayerState& state = *pending.state;
  const Recipe recipe(stacks_ + pending.first_stack, pending.stack_count);
  const Outcome outcome = mix_and_store(Outputs(state.outputs), recipe, sampler_);
  state.is_current = !pending.ends_something && !outcome.has_parting_write;
  state.is_direct = !pending.ends_something && !outcome.has_closed_track && is_lone_clip(state, recipe);
  const auto frozen = std::ranges::find_if(recipe, &Stack::freezes);
  if (pending.ends_something) {
    for_each_level(state,
                   [&](Level level) { end_written(level, frozen != recipe.end() && frozen->level == level.index); });
  }
  // A frame cycle ends at the last frame of the sheet, which it has read before that changed. A freeze is written again
  // anyway.
  if (outcome.has_changed_sheet && frozen == recipe.end() && !state.is_writing_again) {
    state.is_writing_again = true;
    write_any_pose(state);
    state.is_writing_again = false;
  }
}

void Writes::flush() {
  sampler_.locate();
  Node discarded;
  for (const Pending& pending : std::span(pending_, pending_count_)) {
    sampler_.focus(pending.first_lookup, pending.end_lookup);
    if (pending.stack_count != 0) {
      write_mixed(pending);
    } else {
      write_direct(pending, discarded);
      if (!pending.state->is_direct) [[unlikely]]
        write_pose(*pending.state);
    }
  }
  sampler_.clear();
  pending_count_ = sample_count_ = stack_count_ = 0;
}

bool has_pose(PlayerState& state) {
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
