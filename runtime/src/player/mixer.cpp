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

/// The second step of a write with additive slots, a fade, or a freeze.
class Layering {
 public:
  Layering(PlayerState& state, Freeze freeze)
      : state_(state), freeze_(freeze), progress_(state.fading ? fade_progress(state) : 1) {
    for (const Slot& slot : all_slots(state)) {
      has_additive_ |= slot.additive;
      // It is not sampled, but its channels may come back.
      has_silent_additive_ |= slot.additive && !(slot.weight > 0);
    }
  }

  bool ends_fade() const { return state_.fading && progress_ == 1 && freeze_ == Freeze::nothing; }

  ANIM_NOINLINE void operator()(const Subject& subject) const {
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

 private:
  PlayerState& state_;
  Freeze freeze_;
  float progress_;
  bool has_additive_ = false, has_silent_additive_ = false;
};

/// Room on the stack for plain data, left as it is, because clearing all of it would take as long as mixing.
template <class Data>
class Uncleared {
 public:
  Data* operator->() { return std::launder(reinterpret_cast<Data*>(bytes_)); }
  Data& operator*() { return *operator->(); }

 private:
  alignas(Quad) std::byte bytes_[sizeof(Data)];
};

void clear(MixWork& work, std::size_t layers) {
  for (Blend& layer : std::span(work.layers).first(layers)) {
    layer.pose.channels = layer.pose.label_size = 0;
    layer.pose.label = nullptr;
  }
}

ANIM_NOINLINE void write_custom(const Pose& pose, const Binding& node) {
  Node copy = node.read();
  apply(pose, copy);
  node.write(copy, pose.channels);
}

ANIM_NOINLINE ANIM_FLATTEN void write_node(Pose& pose, const Binding& node) {
  if (pose.channels == 0) return;
  make_finite(pose);
  Node* plain = node.as();
  plain != nullptr ? apply(pose, *plain) : write_custom(pose, node);
}

ANIM_NOINLINE void write_outputs(PlayerState& state, const Layering* layering) {
  for (Output& output : outputs(state)) {
    if (layering != nullptr)
      (*layering)({output.work, output.memory, output.node, output.is_value ? &output : nullptr});
    Pose& pose = output.work.layers[MixWork::mean].pose;
    if (output.is_value) {
      make_finite(pose);
      publish(state, output, pose);
    } else {
      write_node(pose, output.node);
    }
  }
}

ANIM_NOINLINE ANIM_FLATTEN void mix(PlayerState& state, Sampler& sampler, const Layering* layering) {
  Uncleared<MixWork> storage;
  MixWork& own = *storage;
  const std::size_t layers = layering != nullptr ? own.layers.size() : 1;
  clear(own, layers);
  for (Output& output : outputs(state)) clear(output.work, layers);

  ToMix to{.own_node = &state.node};
  for_each_sample(state, [&](const Sample& sample) {
    Slot& slot = sample.slot;
    if (state.room != nullptr) {
      const Links links = links_of(state, slot);
      to.targets = links.targets.empty() ? nullptr : links.targets.data();
      to.values = links.values.data();
    }
    to.weight = std::max(slot.weight, least_weight) * (sample.is_origin ? -1 : 1);
    to.layer = static_cast<MixWork::Layer>((sample.is_old ? MixWork::old : 0) | (slot.additive ? MixWork::change : 0));
    to.own = &own.layers[to.layer];
    sampler.write(
        slot.clip, [&] { return sample.is_origin ? 0 : any_position_at(slot, sample.clock); }, to);
  });

  if (layering != nullptr) (*layering)({own, state.memory, state.node, nullptr});
  write_node(own.layers[MixWork::mean].pose, state.node);
  if (state.room != nullptr) write_outputs(state, layering);
}

ANIM_NOINLINE void mix_layered(PlayerState& state, Sampler& sampler, Freeze freeze) {
  const Layering layering(state, freeze);
  mix(state, sampler, &layering);
  if (layering.ends_fade()) end_fade(state);
}

}  // namespace

void write_mixed(PlayerState& state, Sampler& sampler) {
  state.plan == Plan::layered ? mix_layered(state, sampler, Freeze::nothing) : mix(state, sampler, nullptr);
}

ANIM_FLATTEN void write_own_mean(const Binding& node, Sampler& sampler, const Lookup* end) {
  Uncleared<Blend> blend;
  blend->pose.channels = 0;
  sampler.write_own_mix(end, {&*blend, &node, nullptr, nullptr, 1, MixWork::mean});
  write_node(blend->pose, node);
}

void write_mixed(PlayerState& state, Freeze freeze) {
  Sampler sampler;
  mix_layered(state, sampler, freeze);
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
