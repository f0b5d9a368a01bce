#include "player/mixer.hpp"

#include <algorithm>

#include "hints.hpp"
#include "player/held_pose.hpp"
#include "player/slots.hpp"
#include "player/values.hpp"

namespace anim::detail {
namespace {

template <class Visit>
void for_each_memory(PlayerState& state, Visit visit) {
  visit(state.memory);
  for (Output& output : outputs(state)) visit(output.memory);
}

/// Gives the channels that an additive slot is about to change something to add to: the mean of the other slots, or
/// else what the node showed before. That is remembered, so that the additions never pile up.
void prepare_addition(const Subject& subject, float weight) {
  MixWork& work = subject.work;
  MixMemory& memory = subject.memory;
  Pose& mean = work.blend.mean;
  const Channels channels = work.sampled.channels & continuous_channels;
  if (const Channels driven = channels & mean.channels & ~work.additive; driven != 0) {
    hold(mean, driven, memory.rest);
    memory.rest_channels |= static_cast<std::uint16_t>(driven);
  }
  work.additive |= channels & mean.channels;
  work.kept_at_rest |= channels;
  if (const Channels alone = channels & ~mean.channels; alone != 0 && weight > 0) {
    if (const Channels unknown = alone & ~memory.rest_channels; unknown != 0)
      hold(subject.present(), unknown, memory.rest);
    memory.rest_channels |= static_cast<std::uint16_t>(alone);
    recall(memory.rest, alone, mean);
    work.additive |= alone;
  }
  work.blend.weights = work.sampled.numbers;  // The mean is complete, so they are free to hold the slot's origin.
}

void add_change(MixWork& work, float weight) {
  Pose& mean = work.blend.mean;
  for (unsigned first = 0; first < channel_count; first += 4) {
    const Quad base = quad_at(mean.numbers, first);
    const Quad change = quad_at(work.sampled.numbers, first) - quad_at(work.blend.weights, first);
    xsimd::select(lanes_in(work.sampled.channels & continuous_channels, first), base + Quad(weight) * change, base)
        .store_unaligned(&mean.numbers[first]);
  }
  mean.channels |= work.sampled.channels & attribute_bit;
}

/// Completes `work.old` from where the fade started.
void complete_old_pose(const Subject& subject) {
  Pose& old = subject.work.old;
  const MixMemory& memory = subject.memory;
  if (const Channels unknown =
          subject.work.blend.mean.channels & ~old.channels & ~memory.fade_from_channels & ~attribute_bit;
      unknown != 0) {
    const Pose present = subject.present();
    subject.hold_fade_start(present, unknown & present.channels);
  }
  if (const Channels held = memory.fade_from_channels & ~old.channels; held != 0) subject.recall_fade_start(held, old);
}

void fade(const Subject& subject, float progress) {
  Pose& pose = subject.work.blend.mean;
  const Pose& old = subject.work.old;
  // A channel whose new slot has ended stays where it is, rather than jump back to the old pose.
  const Channels left = subject.memory.faded_in_channels & ~pose.channels;
  subject.memory.faded_in_channels |= static_cast<std::uint16_t>(pose.channels);
  const Channels from_old = old.channels & ~left & (progress < 1 ? ~Channels{0} : ~pose.channels);
  for (unsigned first = 0; first < channel_count; first += 4) {
    const Quad from = quad_at(old.numbers, first), to = quad_at(pose.numbers, first);
    const Quad faded = xsimd::select(lanes_in(pose.channels, first), move_towards(from, to, Quad(progress)), from);
    xsimd::select(lanes_in(from_old & continuous_channels, first), faded, to).store_unaligned(&pose.numbers[first]);
  }
  copy_discrete(old, from_old & (progress < 0.5F ? ~Channels{0} : ~pose.channels), pose);
  pose.channels |= from_old;
}

class Mixer {
 public:
  explicit Mixer(PlayerState& state) : state_(state) {}

  void write(Freeze freeze) {
    const bool fading = state_.fading;
    float progress = 1;
    if (fading) {
      const std::int64_t elapsed = std::clamp<std::int64_t>(state_.clock - state_.fade_start, 0, state_.fade_length);
      // Only the fade's very end may round to 1.
      if (elapsed < state_.fade_length) {
        progress = std::min(static_cast<float>(static_cast<double>(elapsed) / static_cast<double>(state_.fade_length)),
                            0x1.fffffep-1F);
      }
      mix_layer(old_slots(state_), std::min(state_.clock, state_.fade_start + state_.fade_length));
      for_each_subject([](const Subject& subject) { subject.work.old = subject.work.blend.mean; });
    }
    mix_layer(slots(state_), state_.clock);
    for_each_subject([&](const Subject& subject) { finish(subject, fading, progress, freeze); });
    if (fading && progress == 1 && freeze == Freeze::nothing) end_fade(state_);
  }

 private:
  Subject own() { return {own_, state_.memory, state_.node, nullptr}; }
  static Subject subject_of(Output& output) {
    return {output.work, output.memory, output.node, output.is_value ? &output : nullptr};
  }

  template <class Visit>
  void for_each_subject(Visit visit) {
    visit(own());
    for (Output& output : outputs(state_)) visit(subject_of(output));
  }

  /// Visits what the last call of `sample` has sampled to.
  template <class Visit>
  void for_each_sampled(Visit visit) {
    visit(own());
    if (state_.room == nullptr) return;
    for (const std::span<Pose*> links : {links_.nodes.subspan(1), links_.values}) {
      for (Pose* link : links) {
        if (&output_of(*link) != &state_.room->unbound) visit(subject_of(output_of(*link)));
      }
    }
  }

  ANIM_NOINLINE void sample(Slot& slot, std::int64_t position) {
    if (state_.room != nullptr) {
      links_ = links_of(state_, slot);
      links_.nodes[0] = &own_.sampled;
    }
    for_each_sampled([](const Subject& subject) { subject.work.sampled.channels = 0; });
    const auto count = [](std::span<Pose*> links) { return static_cast<std::uint32_t>(links.size()); };
    const PoseTable nodes{links_.nodes.data(), &own_.sampled, std::max(count(links_.nodes), 1U), &discarded_};
    const PoseTable values{links_.values.data(), nullptr, count(links_.values), &discarded_};
    sample_into_poses(slot.clip, position, nodes, values, [&](std::uint32_t target) {
      if (target >= nodes.count) return 0;
      return (target == 0 ? state_.node : output_of(nodes[target]).node).frames();
    });
  }

  /// Leaves the mix of these slots in every subject's `blend.mean`.
  void mix_layer(std::span<Slot> layer, std::int64_t clock) {
    for_each_subject([](const Subject& subject) {
      subject.work.blend.clear();
      subject.work.additive = 0;
    });
    bool has_additive = false;
    for (Slot& slot : layer) {
      has_additive |= slot.additive;
      if (slot.additive || !(slot.weight > 0)) continue;
      sample(slot, position_at(slot, clock));
      for_each_sampled([&](const Subject& subject) { subject.work.blend.add(subject.work.sampled, slot.weight); });
    }
    if (has_additive) add_layers(layer, clock);
  }

  ANIM_NOINLINE void add_layers(std::span<Slot> layer, std::int64_t clock) {
    for (Slot& slot : layer) {
      if (!slot.additive) continue;
      sample(slot, 0);
      for_each_sampled([&](const Subject& subject) { prepare_addition(subject, slot.weight); });
      if (!(slot.weight > 0)) continue;
      sample(slot, position_at(slot, clock));
      for_each_sampled([&](const Subject& subject) { add_change(subject.work, slot.weight); });
    }
  }

  ANIM_NOINLINE void finish(const Subject& subject, bool fading, float progress, Freeze freeze) {
    Pose& pose = subject.work.blend.mean;
    subject.memory.rest_channels &= static_cast<std::uint16_t>(std::exchange(subject.work.kept_at_rest, 0));
    if (fading) {
      complete_old_pose(subject);
      if (freeze == Freeze::old_pose) subject.hold_fade_start(subject.work.old, subject.work.old.channels);
      fade(subject, progress);
    }
    make_finite(pose);
    if (freeze == Freeze::whole_pose) {
      subject.memory.fade_from_channels = subject.memory.faded_in_channels = 0;
      subject.hold_fade_start(pose, pose.channels);
    }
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
  MixWork own_;
  Pose discarded_;
  Links links_;
};

}  // namespace

void write_mixed(PlayerState& state, Freeze freeze) { Mixer(state).write(freeze); }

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
