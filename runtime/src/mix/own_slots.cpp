// Mixes the player's own slots: their mean, what additive slots add, a fade, and the way back to rest.
#include "mix/strip.hpp"
#include "mix/subject.hpp"

namespace anim::detail {
namespace {

std::uint16_t as_mark(Channels channels) { return static_cast<std::uint16_t>(channels & node_channels); }

/// What the additive slots of one output add.
struct Additions {
  const Row& left;  ///< For good.
  const Row& added;
};

class OwnSlots {
 public:
  OwnSlots(const Strip& strip, const Stack& stack)
      : strip_(strip), stack_(stack), returns_to_rest_(stack.gives_pose && strip.outputs.rig() != nullptr) {}

  /// Without a fade.
  ANIM_NOINLINE void settle(const Subject& subject, Row& pose, Additions additions) const {
    Marks& marks = subject.marks();
    const Channels animated = (pose.channels | additions.left.channels) & node_channels;
    const Channels added = additions.added.channels & continuous_channels;
    if (returns_to_rest_) {
      // What the slots wrote before and animate no more goes back to rest, once. A freeze leaves that to its fade.
      const Channels returning = stack_.freezes ? 0 : marks.off_rest & ~animated;
      if (returning != 0) put_back(pose, subject.rest(), returning);
      marks.off_rest = as_mark((marks.off_rest & ~returning) | animated);
    }
    // Where no slot gives a mean, additive slots add to what the output had without them.
    if (const Channels alone = (animated | added) & ~pose.channels; alone != 0) pose.take(subject.present(), alone);
    pose.add(additions.left);
    release(subject, pose);
    marks.held = as_mark(added);
    if (added != 0) keep(pose, added, subject.memory().held);
    pose.add(additions.added);
    finish(subject, pose, animated | added);
  }

  /// In a fade. `old` and `old_added` are what its old slots give.
  ANIM_NOINLINE void fade(const Subject& subject, Row& pose, Additions additions, Row& old,
                          const Row& old_added) const {
    Marks& marks = subject.marks();
    const bool is_over = stack_.progress == 1;
    if (subject.holds_switches()) hold_switches(subject, old);
    const Channels animated = pose.channels & node_channels, left = additions.left.channels;
    const Channels added = (additions.added.channels | old_added.channels) & continuous_channels;
    const Channels returning = returns_to_rest_ ? (marks.off_rest | old.channels) & ~animated & node_channels : 0;
    if (returns_to_rest_) marks.off_rest = as_mark(is_over ? animated | left : animated | returning);

    // Both sides need every channel. One that the new slots lack goes to rest on a rig, else to what lay under a frozen
    // additive slot, else it follows the old side.
    complete_old(subject, old, animated | left | added | returning);
    if (returning != 0) pose.take(subject.rest(), returning);
    if (marks.pinned != 0) pose.take(subject.held(marks.pinned), ~Channels{pose.channels});
    pose.complete(old);
    pose.add(additions.left);

    // What was held for additive slots or layers, and is no part of the fade, is put back after it.
    Row released = empty_row();
    if (marks.held != 0) released = subject.held(~Channels{pose.channels});
    // The fade without its additive slots is what shows if they are dropped, so that is held.
    marks.pinned = as_mark(marks.pinned & ~animated);
    const Channels pinned = is_over ? 0 : marks.pinned;
    marks.held = as_mark(is_over ? additions.added.channels : added | pinned);
    if (const Channels under = marks.held & ~pinned; under != 0) keep(crossed(old, pose), under, subject.memory().held);

    old.add(old_added);
    pose.add(additions.added);
    pose = crossed(old, pose);
    finish(subject, pose, pose.channels);
    if (released.channels != 0) put_back(pose, released, node_channels);
  }

 private:
  void put_back(Row& pose, const Row& row, Channels which) const {
    pose.take(row, which);
    strip_.outcome.has_parting_write = true;
  }

  /// Whatever additive slots or layers lay on gets its own value again. Those that are still there hold it anew.
  void release(const Subject& subject, Row& pose) const {
    const Channels lacking = subject.marks().held & ~pose.channels;
    if (lacking != 0) put_back(pose, subject.held(lacking), lacking);
  }

  /// The old side's bools and enums stay as they were at the fade's first write.
  void hold_switches(const Subject& subject, Row& old) const {
    if (stack_.is_fade_new) subject.freeze(old, discrete_channels);
    old.channels = old.has(continuous_channels) ? static_cast<std::uint16_t>(old.channels & ~discrete_channels) : 0;
  }

  /// A channel that the old slots lack starts from what was frozen, or else from what the output shows.
  void complete_old(const Subject& subject, Row& old, Channels wanted) const {
    const Marks& marks = subject.marks();
    // A bool or enum that showed nothing when the fade began has no old side, and so shows the new one at once.
    if (!stack_.is_fade_new && subject.may_show_nothing()) wanted &= ~discrete_channels;
    if (const Channels unknown = wanted & ~(old.channels | marks.frozen) & node_channels; unknown != 0) {
      subject.freeze(subject.present(), unknown);
    }
    if ((marks.frozen & ~old.channels & node_channels) == 0) return;
    old.complete(subject.frozen());
  }

  /// `fresh` has every channel that `old` has.
  Row crossed(const Row& old, const Row& fresh) const {
    if (old.channels == 0) return fresh;
    Row row = stack_.progress == 1 ? fresh : old;
    row.mark(old.channels & is_attribute);  // An attribute follows its value to the fade's very end.
    if (stack_.progress == 1) return row;
    row.complete(fresh);
    move_towards(row, fresh, stack_.progress);
    if (stack_.progress >= 0.5F) row.take_discrete(fresh, discrete_channels);
    return row;
  }

  /// `given` are the channels that the slots gave, without those that are only being put back.
  void finish(const Subject& subject, const Row& pose, Channels given) const {
    Marks& marks = subject.marks();
    if (stack_.gives_pose && subject.is_value())
      marks.animated = as_mark(given | (stack_.freezes ? marks.animated : 0));  // The coming fade starts from it.
    if (!stack_.freezes) return;
    marks.frozen = 0;
    subject.freeze(pose, given & node_channels);
    marks.pinned = marks.held;
  }

  const Strip& strip_;
  const Stack& stack_;
  bool returns_to_rest_;
};

/// Whether a node has nothing to go back to or to start from but what its slots now give. Then `settle` and `fade` come
/// down to their last few lines, which is what a frame mostly does.
bool is_steady(const Output& output, const Row& pose, bool has_rig) {
  const Marks& marks = output.marks;
  return (output.value | (marks.held & ~pose.channels) |
          (has_rig ? marks.off_rest ^ (pose.channels & node_channels) : 0)) == 0;
}

ANIM_NOINLINE void mix_without_fade(const Strip& strip, const Stack& stack, Rows& pose) {
  Changes left(strip, stack, Role::left, nullptr), added(strip, stack, Role::added, nullptr);
  const bool may_be_steady = !stack.freezes && !stack.has(Role::left), has_rig = strip.outputs.rig() != nullptr;
  const auto settle = [&](std::size_t index) {
    OwnSlots(strip, stack).settle(strip.subject(index), pose[index], {left[index], added[index]});
  };
  if (!stack.has(Role::added)) {
    return for_each_output(strip, [&](std::size_t index, Output& output) {
      if (!may_be_steady || !is_steady(output, pose[index], has_rig)) return settle(index);
      output.marks.held = 0;
    });
  }
  const Memories memories(strip);
  const Row* changes = &added[0];
  for_each_output(strip, [&](std::size_t index, Output& output) {
    Row& row = pose[index];
    const std::uint16_t changed = changes[index].channels;
    if (!may_be_steady || !is_steady(output, row, has_rig) || (changed & ~row.channels) != 0) [[unlikely]]
      return settle(index);
    output.marks.held = changed;
    if (changed == 0) return;
    keep(row, changed, memories[index].held);
    row.numbers = sum(row.numbers, changes[index].numbers);
  });
}

/// What finished additive slots leave. Those that finished earlier in the fade count only where the mean gives nothing.
Row left_in_fade(const Row& pose, const Row& spent, const Row& finishing) {
  Row left = empty_row();
  left.take(spent, ~Channels{pose.channels});
  left.mark(finishing.channels);
  left.add(finishing);
  return left;
}

ANIM_NOINLINE void mix_with_fade(const Strip& strip, const Stack& stack, Rows& pose) {
  Changes left(strip, stack, Role::left, nullptr), added(strip, stack, Role::added, nullptr);
  Changes spent(strip, stack, Role::spent_left, nullptr), old_added(strip, stack, Role::old_added, nullptr);
  Rows old;
  if (stack.has(Role::spent_mean)) {
    mean_of(strip, stack, Role::spent_mean, nullptr, old);
    for (std::uint32_t index = 0; index < strip.size; ++index) pose[index].complete(old[index]);
  }
  mean_of(strip, stack, Role::old_mean, nullptr, old);
  constexpr unsigned means = static_cast<unsigned>(Role::mean) | static_cast<unsigned>(Role::old_mean);
  const float progress = stack.progress;
  const Float4 share(progress);
  const Channels still_old = progress < 0.5F ? discrete_channels : 0;
  const bool may_be_steady = !stack.freezes && (stack.roles & ~means) == 0 && progress < 1,
             has_rig = strip.outputs.rig() != nullptr;
  for_each_output(strip, [&](std::size_t index, Output& output) {
    Row& row = pose[index];
    const Row* from = &old[index];
    const Marks& marks = output.marks;
    Row frozen;
    // A fade that has interrupted another has no old slots, and starts from what was frozen.
    if (marks.frozen != 0 && from->channels == 0) from = &(frozen = strip.subject(index).frozen());
    const bool has_other_start = ((marks.frozen & ~from->channels) | marks.pinned) != 0;
    if (!may_be_steady || !are_alike(*from, row) || !is_steady(output, row, has_rig) || has_other_start) [[unlikely]] {
      const Row for_good = left_in_fade(row, spent[index], left[index]);
      return OwnSlots(strip, stack)
          .fade(strip.subject(index), row, {for_good, added[index]}, old[index], old_added[index]);
    }
    output.marks.held = 0;
    if (row.channels == 0) return;
    move_alike(*from, row, share, row);
    if (row.has(still_old)) row.take_discrete(*from, still_old);
  });
}

}  // namespace

void mix_own_slots(const Strip& strip, const Stack& stack, Rows& pose) {
  mean_of(strip, stack, Role::mean, nullptr, pose);
  if (stack.is_fading) return mix_with_fade(strip, stack, pose);
  const Outputs& outputs = strip.outputs;
  const bool is_only_mean = (stack.roles & ~static_cast<unsigned>(Role::mean)) == 0 && !stack.freezes;
  if (!is_only_mean || outputs.set().holds || outputs.rig() != nullptr || outputs.has_values())
    mix_without_fade(strip, stack, pose);
}

}  // namespace anim::detail
