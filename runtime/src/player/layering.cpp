#include "player/layering.hpp"

#include <algorithm>

#include "hints.hpp"
#include "player/slots.hpp"

namespace anim::detail {
namespace {

template <class Visit>
void for_each_memory(PlayerState& state, Visit visit) {
  visit(state.memory);
  for (Output& output : outputs(state)) visit(output.memory);
}

/// Adds the additive slots' change to the mean of the others, or else to what the node showed before. That is
/// remembered, so that the additions never pile up.
ANIM_NOINLINE ANIM_FLATTEN void add_change(const Subject& subject, const Pose& change, Pose& mean) {
  MixMemory& memory = subject.memory;
  const Channels changed = change.channels & continuous_channels;
  const Channels alone = changed & ~mean.channels;
  if (const Channels unknown = alone & ~memory.rest_channels; unknown != 0)
    hold(subject.present(), unknown, memory.rest);
  memory.rest_channels |= static_cast<std::uint16_t>(changed);
  if (memory.rest_channels != 0) hold(mean, mean.channels & memory.rest_channels, memory.rest);
  if (changed == 0) return;
  if (alone != 0) recall(memory.rest, alone, mean);
  for_each_quad([&](unsigned first) {
    const Quad base = quad_at(mean.numbers, first);
    set_quad(mean.numbers, first, xsimd::select(lanes_in(changed, first), base + quad_at(change.numbers, first), base));
  });
  mean.channels |= change.channels & attribute_bit;
}

/// Completes the old pose from where the fade started.
void complete_old_pose(const Subject& subject, const Pose& pose, Pose& old) {
  const MixMemory& memory = subject.memory;
  if (const Channels unknown = pose.channels & ~old.channels & ~memory.fade_from_channels & ~attribute_bit;
      unknown != 0) {
    const Pose present = subject.present();
    subject.hold_fade_start(present, unknown & present.channels);
  }
  if (const Channels held = memory.fade_from_channels & ~old.channels; held != 0) subject.recall_fade_start(held, old);
}

ANIM_FLATTEN void fade(const Pose& old, float progress, MixMemory& memory, Pose& pose) {
  // A channel whose new slot has ended stays where it is, rather than jump back to the old pose.
  const Channels left = memory.faded_in_channels & ~pose.channels;
  memory.faded_in_channels |= static_cast<std::uint16_t>(pose.channels);
  const Channels from_old = old.channels & ~left & (progress < 1 ? ~Channels{0} : ~pose.channels);
  for_each_quad([&](unsigned first) {
    const Quad from = quad_at(old.numbers, first), to = quad_at(pose.numbers, first);
    const Quad faded = xsimd::select(lanes_in(pose.channels, first), move_towards(from, to, Quad(progress)), from);
    set_quad(pose.numbers, first, xsimd::select(lanes_in(from_old, first), faded, to));
  });
  copy_discrete(old, from_old & (progress < 0.5F ? ~Channels{0} : ~pose.channels), pose);
  pose.channels |= from_old;
}

/// Only the fade's very end rounds to 1.
float fade_progress(const PlayerState& state) {
  const std::int64_t elapsed = std::max<std::int64_t>(state.clock - state.fade_start, 0);
  if (elapsed >= state.fade_length) return 1;
  return std::min(static_cast<float>(static_cast<double>(elapsed) / static_cast<double>(state.fade_length)),
                  0x1.fffffep-1F);
}

}  // namespace

Layering::Layering(PlayerState& state, Freeze freeze)
    : state_(state), freeze_(freeze), progress_(state.fading ? fade_progress(state) : 1) {
  for (const Slot& slot : all_slots(state)) {
    has_additive_ |= slot.additive;
    // It is not sampled, but its channels may come back.
    has_silent_additive_ |= slot.additive && !(slot.weight > 0);
  }
}

void Layering::operator()(const Subject& subject) const {
  auto& layers = subject.work.layers;
  Pose &pose = layers[MixWork::mean].pose, &old = layers[MixWork::old].pose;
  if (pose.channels == 0) pose.numbers = {};
  if (old.channels == 0) old.numbers = {};
  if (has_additive_) {
    const Pose &change = layers[MixWork::change].pose, &old_change = layers[MixWork::old_change].pose;
    if (state_.fading) add_change(subject, old_change, old);
    add_change(subject, change, pose);
    if (!has_silent_additive_)
      subject.memory.rest_channels &= static_cast<std::uint16_t>(change.channels | old_change.channels);
  }
  if (state_.fading) {
    complete_old_pose(subject, pose, old);
    if (freeze_ == Freeze::old_pose) subject.hold_fade_start(old, old.channels);
    fade(old, progress_, subject.memory, pose);
  }
  if (freeze_ == Freeze::whole_pose) {
    subject.memory.fade_from_channels = subject.memory.faded_in_channels = 0;
    subject.hold_fade_start(pose, pose.channels);
  }
}

void end_fade(PlayerState& state) {
  if (!state.fading) return;
  state.fading = false;
  state.old_slot_count = 0;
  state.plan = Plan::stale;
  for_each_memory(state, [](MixMemory& memory) { memory.fade_from_channels = memory.faded_in_channels = 0; });
  release_rest_pose(state);
}

void release_rest_pose(PlayerState& state) {
  if (std::ranges::any_of(all_slots(state), [](const Slot& slot) -> bool { return slot.additive; })) return;
  for_each_memory(state, [](MixMemory& memory) { memory.rest_channels = 0; });
}

}  // namespace anim::detail
