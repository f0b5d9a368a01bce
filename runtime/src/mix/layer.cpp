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

/// A layer's part in one output, as a function of what is below.
struct LayerPart {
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

/// The part is linear in what is below, so moving that by a known step shows each channel's share of it.
void freeze(const LayerPart& part, const Row& below, Row outcome, FrozenLayer& frozen) {
  const Float4 step(0x1p24F);
  Row moved = below;
  moved.numbers =
      select(below.channels, make_numbers([&](unsigned at) { return below.numbers[at] + step; }), same_numbers(0));
  const Row before = part.over(below, false), after = part.over(moved, false);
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
  // A lower layer that covers alpha or the colour may have left them out of range, and that stands.
  if (below.has(color_channels | bits(Channel::alpha))) {
    Row clamped = below;
    clamp_alpha_and_color(clamped);
    below.numbers = select(subject.marks().written, below.numbers, clamped.numbers);
  }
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

}  // namespace

void mix_layer(const Strip& strip, const Stack& stack, Rows& pose) {
  Rows mean, old;
  mean_of(strip, stack, Role::mean, &pose, mean);
  mean_of(strip, stack, Role::old_mean, &pose, old);
  Changes added(strip, stack, Role::added, &pose), old_added(strip, stack, Role::old_added, &pose);
  FrozenLayer* frozen = strip.outputs.frozen_layer(stack.level) + strip.first;
  const float* weights = strip.outputs.mask_weights(stack.level) + strip.first;
  const bool is_kept = stack.freezes || stack.is_fade_new;

  for (std::uint32_t index = 0; index < strip.size; ++index) {
    const float share = stack.is_masked ? stack.strength * weights[index] : stack.strength;
    if (!(share > 0) && !is_kept) continue;
    const Subject subject(strip.outputs, strip.first + index);
    if (stack.is_fading && subject.holds_switches()) hold_switches(stack, old[index], frozen[index]);
    const LayerPart part{{mean[index], added[index]},
                         {old[index], old_added[index]},
                         stack.is_fading ? &frozen[index] : nullptr,
                         stack.progress};
    if (part.channels() == 0) continue;
    // What the own slots gave a value before they stopped animating it is not below the layer.
    if (share > 0 && subject.is_unlisted() && !pose[index].has(is_covered)) pose[index].channels = 0;
    const Row below = numbers_below(subject, pose[index], part.channels());
    const Row outcome = part.over(below);
    if (stack.freezes) freeze(part, below, outcome, frozen[index]);
    if (share > 0) cover(subject, pose[index], below, outcome, share);
  }
}

}  // namespace anim::detail
