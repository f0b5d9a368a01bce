#include "player/mixer.hpp"

#include <algorithm>

#include "hints.hpp"
#include "player/held_pose.hpp"
#include "player/samples.hpp"
#include "player/values.hpp"

namespace anim::detail {
namespace {

template <class Visit>
void for_each_memory(PlayerState& state, Visit visit) {
  visit(state.memory);
  for (Output& output : outputs(state)) visit(output.memory);
}

/// Adds the additive slots' change to the mean of the others, or else to what the node showed before. That is
/// remembered, so that the additions never pile up.
ANIM_NOINLINE void add_change(const Subject& subject, const Pose& change, Pose& mean) {
  MixMemory& memory = subject.memory;
  const Channels changed = change.channels & continuous_channels;
  const Channels alone = changed & ~mean.channels;
  if (const Channels unknown = alone & ~memory.rest_channels; unknown != 0)
    hold(subject.present(), unknown, memory.rest);
  memory.rest_channels |= static_cast<std::uint16_t>(changed);
  hold(mean, mean.channels & memory.rest_channels, memory.rest);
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

void fade(const Pose& old, float progress, MixMemory& memory, Pose& pose) {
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

class Mixer {
 public:
  Mixer(PlayerState& state, Freeze freeze)
      : state_(state), freeze_(freeze), progress_(state.fading ? fade_progress(state) : 1) {}

  ANIM_NOINLINE void write(Sampler& sampler) {
    // Left as it is, because clearing all of it would take as long as mixing.
    alignas(Quad) std::byte storage[sizeof(MixWork)];
    MixWork& own = *std::launder(reinterpret_cast<MixWork*>(storage));
    own.node = &state_.node;
    clear(own);
    for (Output& output : outputs(state_)) clear(output.work);
    for (const Slot& slot : all_slots(state_)) has_additive_ |= slot.additive;
    for_each_sample(state_, [&](const Sample& sample) { add(sample, own, sampler); });
    finish({own, state_.memory, state_.node, nullptr});
    for (Output& output : outputs(state_))
      finish({output.work, output.memory, output.node, output.is_value ? &output : nullptr});
    if (state_.fading && progress_ == 1 && freeze_ == Freeze::nothing) end_fade(state_);
  }

 private:
  static void clear(MixWork& work) {
    for (Blend& layer : work.layers) {
      layer.pose.channels = layer.pose.label_size = 0;
      layer.pose.label = nullptr;
    }
  }

  void add(const Sample& sample, MixWork& own, Sampler& sampler) const {
    Slot& slot = sample.slot;
    const Links links = state_.room != nullptr ? links_of(state_, slot) : Links{};
    const float weight = std::max(slot.weight, least_weight);
    const ToMix to{
        &own, links.targets.empty() ? nullptr : links.targets.data(), links.values.data(),
        sample.is_origin ? -weight : weight,
        static_cast<MixWork::Layer>((sample.is_old ? MixWork::old : 0) | (slot.additive ? MixWork::change : 0))};
    sampler.write(
        slot.clip, [&] { return sample.position(); }, &to);
  }

  /// A slot at weight 0 is not sampled, but its channels may come back.
  bool has_silent_additive() const {
    return std::ranges::any_of(all_slots(state_), [](const Slot& slot) { return slot.additive && !(slot.weight > 0); });
  }

  ANIM_NOINLINE void layer_and_fade(const Subject& subject) const {
    auto& layers = subject.work.layers;
    Pose &pose = layers[MixWork::mean].pose, &old = layers[MixWork::old].pose;
    if (pose.channels == 0) pose.numbers = {};
    if (old.channels == 0) old.numbers = {};
    if (has_additive_) {
      const Pose &change = layers[MixWork::change].pose, &old_change = layers[MixWork::old_change].pose;
      if (state_.fading) add_change(subject, old_change, old);
      add_change(subject, change, pose);
      if (!has_silent_additive())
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

  ANIM_NOINLINE void finish(const Subject& subject) const {
    Pose& pose = subject.work.layers[MixWork::mean].pose;
    if (has_additive_ || state_.fading || freeze_ != Freeze::nothing) layer_and_fade(subject);
    if (pose.channels == 0 && subject.value == nullptr) return;
    make_finite(pose);
    if (subject.value != nullptr) {
      publish(state_, *subject.value, pose);
    } else if (Node* plain = subject.node.as()) {
      apply(pose, *plain);
    } else {
      Node copy = subject.node.read();
      apply(pose, copy);
      subject.node.write(copy, pose.channels);
    }
  }

  PlayerState& state_;
  Freeze freeze_;
  float progress_;
  bool has_additive_ = false;
};

}  // namespace

void write_mixed(PlayerState& state, Sampler& sampler) { Mixer(state, Freeze::nothing).write(sampler); }

void write_mixed(PlayerState& state, Freeze freeze) {
  Sampler sampler;
  Mixer(state, freeze).write(sampler);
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
