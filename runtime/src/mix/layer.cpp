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

/// The effect is linear in what is below, so moving that by a known step shows each channel's share of it.
/// The step is so large that rounding in the rest of the sum moves the share by less than float32 can tell.
void freeze(const LayerEffect& effect, const Row& below, Row outcome, FrozenLayer& frozen) {
  const Float4 step(0x1p24F);
  Row moved = below;
  moved.numbers =
      select(below.channels, make_numbers([&](unsigned at) { return below.numbers[at] + step; }), same_numbers(0));
  const Row before = effect.over(below, false), after = effect.over(moved, false);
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

void cover(const Subject& subject, Row& pose, Row below, const Row& outcome, float share) {
  const Channels covered = outcome.channels & (share >= 0.5F ? node_channels : continuous_channels);
  if (covered == 0) return;
  hold(subject, pose, below, covered);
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
  if (const Channels fresh = covered & ~(marks.held | marks.written); fresh != 0) {
    keep(pose, fresh, memory.held);
    marks.held |= fresh;
  }
  marks.written |= covered;
  const Numbers numbers = share < 1 ? move_towards(pose.numbers, mean.numbers, share) : mean.numbers;
  pose.numbers = pose.channels == mean.channels ? numbers : select(covered, numbers, pose.numbers);
  if ((covered & discrete_channels) != 0) pose.take_discrete(mean, covered);
}

ANIM_NOINLINE void mix_output(const Subject& subject, const Stack& stack, LayerEffect effect, FrozenLayer& frozen,
                              float share, Row& pose) {
  if (stack.is_fading) effect.frozen = &frozen;
  if (effect.channels() == 0) return;
  // What the own slots gave a value before they stopped animating it is not below the layer.
  if (share > 0 && subject.is_unlisted() && !pose.has(is_covered)) pose.channels = 0;
  const Row below = numbers_below(subject, pose, effect.channels());
  const Row outcome = effect.over(below);
  if (stack.freezes) freeze(effect, below, outcome, frozen);
  if (share > 0) cover(subject, pose, below, outcome, share);
}

void mix_layer(const Strip& strip, const Stack& stack, const Memories& memories, Rows& pose) {
  Rows mean, old;
  mean_of(strip, stack, Role::mean, &pose, mean);
  mean_of(strip, stack, Role::old_mean, &pose, old);
  Changes added(strip, stack, Role::added, &pose), old_added(strip, stack, Role::old_added, &pose);
  FrozenLayer* frozen = strip.outputs.frozen_layer(stack.level) + strip.first;
  const float* weights = stack.is_masked ? strip.outputs.mask_weights(stack.level) + strip.first : nullptr;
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
    const Subject subject = strip.subject(index);
    if (stack.is_fading && subject.holds_switches()) hold_switches(stack, old[index], frozen[index]);
    mix_output(subject, stack, {{mean[index], added[index]}, {old[index], old_added[index]}, nullptr, stack.progress},
               frozen[index], share, row);
  });
}

}  // namespace

void mix_layers(const Strip& strip, Recipe layers, Rows& pose) {
  for_each_output(strip, [&pose](std::size_t index, Output& output) {
    output.marks.written = 0;  // From here to the store, it has the channels that some layer covers.
    if (pose[index].has(color_channels | bits(Channel::alpha))) clamp_alpha_and_color(pose[index]);
  });
  const Memories memories(strip);
  for (const Stack& layer : layers) mix_layer(strip, layer, memories, pose);
}

}  // namespace anim::detail
