// Lays a layer over what is below it.
#include "mix/strip.hpp"
#include "mix/subject.hpp"

namespace anim::detail {
namespace {

/// What the slots on one side of a fade give one output.
struct Side {
  const Row& mean;
  const Row& added;

  Channels channels() const { return mean.channels | added.channels; }

  /// `below` has every continuous channel that the layer animates, and no others.
  Row over(const Row& below) const {
    Row row = below;
    row.take(mean, node_channels);
    row.add(added);
    return row;
  }
};

/// A layer's effect on one output, as a function of what is below.
struct LayerEffect {
  Side fresh, old;
  const FrozenLayer* frozen;  ///< Null without a fade.
  float progress;

  Channels channels() const {
    return (fresh.channels() | (frozen != nullptr ? old.channels() | frozen->channels : 0)) & node_channels;
  }

  Row old_over(const Row& below) const {
    Row row = old.over(below);
    if (frozen->channels == 0) return row;
    Row kept = recall(*frozen);
    const Numbers shares = numbers_of(frozen->shares);
    kept.numbers = make_numbers([&](unsigned at) { return shares[at] * below.numbers[at] + kept.numbers[at]; });
    row.take(kept, node_channels);
    return row;
  }

  /// It has the frames and switches of the side that shows, and no others.
  Row over(const Row& below, bool takes_arcs = true) const {
    Row to = fresh.over(below);
    if (frozen == nullptr || progress == 1) return to;
    Row from = old_over(below);
    if (!takes_arcs) from.channels &= ~has_modulo, to.channels &= ~has_modulo;
    move_towards(from, to, progress);
    if (progress < 0.5F) return from;
    from.channels &= ~discrete_channels;
    from.take_discrete(to, discrete_channels);
    return from;
  }
};

// An effect is linear in what is below, so moving that by a known step shows each channel's share of it. The step is so
// large that rounding in the rest of the sum moves the share by less than float32 can tell.
constexpr float probing_step = 0x1p24F;

Row moved_by_step(Row below) {
  below.numbers = select(below.channels, sum(below.numbers, same_numbers(probing_step)), same_numbers(0));
  return below;
}

/// A layer's means over a pose that has been moved by that step. They differ where a blend's point lacks a channel.
struct MovedMeans {
  Rows fresh, old;
};

void freeze(const LayerEffect& effect, const Row& moved_mean, const Row& moved_old, const Row& below, Row outcome,
            FrozenLayer& frozen) {
  const LayerEffect moved{
      {moved_mean, effect.fresh.added}, {moved_old, effect.old.added}, effect.frozen, effect.progress};
  const Row before = effect.over(below, false), after = moved.over(moved_by_step(below), false);
  const Float4 step(probing_step);
  const Numbers shares = make_numbers([&](unsigned at) { return (after.numbers[at] - before.numbers[at]) / step; });
  outcome.numbers = make_numbers([&](unsigned at) { return outcome.numbers[at] - shares[at] * below.numbers[at]; });
  keep(outcome, shares, frozen);
}

/// The old side's bools and enums stay as they were at the fade's first write.
void hold_switches(const Stack& stack, Row& old, FrozenLayer& frozen) {
  if (!old.has(discrete_channels)) return;
  if (stack.is_fade_new) {
    Row switches = empty_row();
    switches.take(old, discrete_channels);
    keep(switches, same_numbers(0), frozen);
  }
  old.channels = old.has(continuous_channels) ? static_cast<std::uint16_t>(old.channels & ~discrete_channels) : 0;
}

/// The continuous channels among `which` of what is below the layer.
Row numbers_below(const Subject& subject, const Row& pose, Channels which) {
  Row below = empty_row();
  which &= continuous_channels;
  below.take(pose, which);
  if ((which & ~below.channels) != 0) below.take(subject.below(), which & ~below.channels);
  if (subject.is_value()) below.mark(is_value_row);
  return below;
}

/// Notes what lies under the channels that no lower layer covers, so that it can be put back.
void hold(const Subject& subject, const Row& pose, const Row& below, Channels covered) {
  Marks& marks = subject.marks();
  const Channels fresh = covered & ~(marks.held | marks.written);
  marks.written |= covered;
  if (subject.is_value()) marks.held |= is_covered;  // A value leaves with the layer, even if nothing is below it.
  if (fresh == 0) return;
  Row under = below;
  if (const Channels discrete = fresh & discrete_channels; discrete != 0) {
    under.take_discrete(pose.has(discrete) ? pose : empty_row(), discrete);
    if ((discrete & ~under.channels) != 0) under.take(subject.below(), discrete & ~under.channels);
  }
  keep(under, fresh, subject.memory().held);
  marks.held |= fresh & under.channels;
}

/// A node's frame and `visible` are held as soon as the layer animates them, whether it shows them or not.
void cover(const Subject& subject, Row& pose, Row below, const Row& outcome, Channels animated, float share) {
  const Channels covered = outcome.channels & (share >= 0.5F ? node_channels : continuous_channels);
  if (subject.is_value() && covered == 0) return;
  hold(subject, pose, below, subject.is_value() ? covered : animated);
  if (covered == 0) return;
  if (share < 1) {
    move_towards(below, outcome, share);
    below.take_discrete(outcome, covered);
  }
  pose.take(share < 1 ? below : outcome, covered);
  if (subject.is_value()) pose.mark(is_covered);
}

/// `cover`, for a node whose pose has all the channels that a layer's mean has.
void cover_plainly(Marks& marks, Memory& memory, Row& pose, const Row& mean, float share) {
  const Channels covered = mean.channels & (share >= 0.5F ? node_channels : continuous_channels);
  const Channels animated = mean.channels & node_channels;
  if (const Channels fresh = animated & ~(marks.held | marks.written); fresh != 0) {
    keep(pose, fresh, memory.held);
    marks.held |= fresh;
  }
  marks.written |= animated;
  const Numbers numbers = share < 1 ? move_towards(pose.numbers, mean.numbers, share) : mean.numbers;
  pose.numbers = pose.channels == mean.channels ? numbers : select(covered, numbers, pose.numbers);
  if ((covered & discrete_channels) != 0) pose.take_discrete(mean, covered);
}

/// What the own slots gave a value before they stopped animating it is not below a layer.
bool is_left_over(const Subject& subject, const Row& pose) { return subject.is_unlisted() && !pose.has(is_covered); }

/// `moved` is null unless the layer freezes.
ANIM_NOINLINE void mix_output(const Strip& strip, std::size_t index, const LayerEffect& effect, const MovedMeans* moved,
                              FrozenLayer& frozen, float share, Row& pose) {
  if (effect.channels() == 0) return;
  const Subject subject = strip.subject(index);
  const bool is_without_pose = is_left_over(subject, pose);
  const Row below = numbers_below(subject, is_without_pose ? empty_row() : pose, effect.channels());
  const Row outcome = effect.over(below);
  const Channels animated = effect.channels();
  if (moved != nullptr) freeze(effect, moved->fresh[index], moved->old[index], below, outcome, frozen);
  if (!(share > 0)) return;
  if (is_without_pose) pose.channels = 0;
  cover(subject, pose, below, outcome, animated, share);
}

void mix_layer(const Strip& strip, const Stack& stack, const Memories& memories, const MovedMeans* moved, Rows& pose) {
  Rows mean, old;
  mean_of(strip, stack, Role::mean, &pose, mean);
  mean_of(strip, stack, Role::old_mean, &pose, old);
  Changes added(strip, stack, Role::added, &pose), old_added(strip, stack, Role::old_added, &pose);
  FrozenLayer* frozen = strip.outputs.frozen_layer(stack.level) + strip.first;
  const float* weights = stack.is_masked ? strip.outputs.mask_weights(stack.level) + strip.first : nullptr;
  // At the very end of a fade the old side is gone, and covers nothing.
  const bool has_old_side = stack.is_fading && (stack.progress < 1 || stack.freezes);
  const bool is_kept = stack.freezes || stack.is_fade_new;
  const bool is_only_mean = stack.roles == static_cast<unsigned>(Role::mean) && !stack.is_fading && !is_kept;

  for_each_output(strip, [&](std::size_t index, Output& output) {
    const float share = weights != nullptr ? stack.strength * weights[index] : stack.strength;
    if (!(share > 0) && !is_kept) return;
    Row& row = pose[index];
    if (is_only_mean && mean[index].channels == 0) return;
    if (is_only_mean && ((mean[index].channels & ~row.channels) | (row.channels & (has_modulo | is_value_row))) == 0) {
      return cover_plainly(output.marks, memories[index], row, mean[index], share);
    }
    if (stack.is_fading && strip.subject(index).holds_switches()) hold_switches(stack, old[index], frozen[index]);
    const LayerEffect effect{{mean[index], added[index]},
                             {old[index], old_added[index]},
                             has_old_side ? &frozen[index] : nullptr,
                             stack.progress};
    mix_output(strip, index, effect, moved, frozen[index], share, row);
  });
}

ANIM_NOINLINE void mix_and_freeze_layer(const Strip& strip, const Stack& stack, const Memories& memories, Rows& pose) {
  Rows below;
  for (std::size_t index = 0; index < strip.size; ++index) {
    const Subject subject = strip.subject(index);
    below[index] = moved_by_step(
        numbers_below(subject, is_left_over(subject, pose[index]) ? empty_row() : pose[index], continuous_channels));
    below[index].mark(is_covered);
  }
  MovedMeans moved;
  mean_of(strip, stack, Role::mean, &below, moved.fresh);
  mean_of(strip, stack, Role::old_mean, &below, moved.old);
  mix_layer(strip, stack, memories, &moved, pose);
}

}  // namespace

void mix_layers(const Strip& strip, Recipe layers, Rows& pose) {
  for_each_output(strip, [&pose](std::size_t index, Output& output) {
    output.marks.written = 0;  // From here to the store, it has the channels that some layer covers.
    if (pose[index].has(color_channels | bits(Channel::alpha))) clamp_alpha_and_color(pose[index]);
  });
  const Memories memories(strip);
  for (const Stack& layer : layers) {
    layer.freezes ? mix_and_freeze_layer(strip, layer, memories, pose)
                  : mix_layer(strip, layer, memories, nullptr, pose);
  }
}

}  // namespace anim::detail
