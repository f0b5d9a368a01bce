#include "player/mixer.hpp"

#include <algorithm>

#include "hints.hpp"
#include "player/held_pose.hpp"
#include "player/slots.hpp"
#include "player/values.hpp"
#include "sample/sampler.hpp"

namespace anim::detail {
namespace {

template <class Visit>
void for_each_memory(PlayerState& state, Visit visit) {
  visit(state.memory);
  for (Output& output : outputs(state)) visit(output.memory);
}

/// Adds the additive slots' change to the mean of the others, or else to what the node showed before. That is
/// remembered, so that the additions never pile up.
ANIM_NOINLINE void add_change(const Subject& subject, MixLayer& layer) {
  MixMemory& memory = subject.memory;
  Pose& mean = layer.mean;
  const Channels changed = layer.change.channels & continuous_channels;
  const Channels alone = changed & ~mean.channels;
  if (const Channels unknown = alone & ~memory.rest_channels; unknown != 0)
    hold(subject.present(), unknown, memory.rest);
  memory.rest_channels |= static_cast<std::uint16_t>(changed);
  hold(mean, mean.channels & memory.rest_channels, memory.rest);
  if (alone != 0) recall(memory.rest, alone, mean);
  for (unsigned first = 0; first < channel_count; first += 4) {
    const Quad base = quad_at(mean.numbers, first);
    xsimd::select(lanes_in(changed, first), base + quad_at(layer.change.numbers, first), base)
        .store_unaligned(&mean.numbers[first]);
  }
  mean.channels |= layer.change.channels & attribute_bit;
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

void fade(const Pose& old, float progress, MixMemory& memory, Pose& pose) {
  // A channel whose new slot has ended stays where it is, rather than jump back to the old pose.
  const Channels left = memory.faded_in_channels & ~pose.channels;
  memory.faded_in_channels |= static_cast<std::uint16_t>(pose.channels);
  const Channels from_old = old.channels & ~left & (progress < 1 ? ~Channels{0} : ~pose.channels);
  for (unsigned first = 0; first < channel_count; first += 4) {
    const Quad from = quad_at(old.numbers, first), to = quad_at(pose.numbers, first);
    const Quad faded = xsimd::select(lanes_in(pose.channels, first), move_towards(from, to, Quad(progress)), from);
    xsimd::select(lanes_in(from_old & continuous_channels, first), faded, to).store_unaligned(&pose.numbers[first]);
  }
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

class Mixer {
 public:
  Mixer(PlayerState& state, Freeze freeze)
      : state_(state), freeze_(freeze), progress_(state.fading ? fade_progress(state) : 1) {
    for (const Slot& slot : all_slots(state)) {
      has_additive_ |= slot.additive;
      has_silent_additive_ |= slot.additive && !(slot.weight > 0);
    }
  }

  void write() {
    MixWork own;
    own.node = &state_.node;
    clear(own);
    for (Output& output : outputs(state_)) clear(output.work);
    sample(own);
    finish({own, state_.memory, state_.node, nullptr});
    for (Output& output : outputs(state_))
      finish({output.work, output.memory, output.node, output.is_value ? &output : nullptr});
    if (state_.fading && progress_ == 1 && freeze_ == Freeze::nothing) end_fade(state_);
  }

 private:
  /// Only what this write will use.
  void clear(MixWork& work) const {
    for (MixLayer& layer : std::span(work.layers).first(state_.fading ? 2 : 1)) {
      layer.mean = {};
      layer.weights = {};
      if (has_additive_) layer.change = {};
    }
  }

  void sample(MixWork& own) {
    Sampler<ToMix> sampler;
    const Slot* first_old = old_slots(state_).data();
    for (Slot& slot : all_slots(state_)) {
      if (!(slot.weight > 0)) continue;
      const bool is_old = &slot >= first_old;
      const Links links = state_.room != nullptr ? links_of(state_, slot) : Links{};
      ToMix destination{&own,
                        links.targets.data(),
                        links.values.data(),
                        nullptr,
                        static_cast<std::uint32_t>(links.targets.size()),
                        slot.weight,
                        is_old,
                        slot.additive};
      // The old pose stays where the fade's end leaves it.
      std::int64_t position =
          position_at(slot, is_old ? std::min(state_.clock, state_.fade_start + state_.fade_length) : state_.clock);
      // An additive slot is its pose less its pose at 0.
      for (int left = slot.additive ? 2 : 1; left > 0; --left, position = 0, destination.weight = -slot.weight) {
        sampler.add(slot.clip, position, destination);
      }
    }
    sampler.flush();
  }

  ANIM_NOINLINE void layer_and_fade(const Subject& subject) const {
    MixLayer &playing = subject.work.layers[MixWork::playing], &old = subject.work.layers[MixWork::old];
    if (has_additive_) {
      if (state_.fading) add_change(subject, old);
      add_change(subject, playing);
      const Channels changed = playing.change.channels | (state_.fading ? old.change.channels : 0);
      if (!has_silent_additive_) subject.memory.rest_channels &= static_cast<std::uint16_t>(changed);
    }
    if (state_.fading) {
      complete_old_pose(subject, playing.mean, old.mean);
      if (freeze_ == Freeze::old_pose) subject.hold_fade_start(old.mean, old.mean.channels);
      fade(old.mean, progress_, subject.memory, playing.mean);
    }
    if (freeze_ == Freeze::whole_pose) {
      subject.memory.fade_from_channels = subject.memory.faded_in_channels = 0;
      subject.hold_fade_start(playing.mean, playing.mean.channels);
    }
  }

  ANIM_NOINLINE void finish(const Subject& subject) const {
    Pose& pose = subject.work.layers[MixWork::playing].mean;
    if (has_additive_ || state_.fading || freeze_ != Freeze::nothing) layer_and_fade(subject);
    make_finite(pose);
    if (subject.value != nullptr) {
      publish(state_, *subject.value, pose);
    } else if (Node* plain = subject.node.as()) {
      apply(pose, *plain);
    } else if (pose.channels != 0) {
      Node copy = subject.node.read();
      apply(pose, copy);
      subject.node.write(copy, pose.channels);
    }
  }

  PlayerState& state_;
  Freeze freeze_;
  float progress_;
  bool has_additive_ = false, has_silent_additive_ = false;
};

}  // namespace

void write_mixed(PlayerState& state, Freeze freeze) { Mixer(state, freeze).write(); }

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
