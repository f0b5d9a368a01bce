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
  void settle(const Subject& subject, Row& pose, Additions additions) const {
    Marks& marks = subject.marks();
    const Channels animated = (pose.channels | additions.left.channels) & node_channels;
    const Channels added = additions.added.channels & continuous_channels;
    if (returns_to_rest_) {
      if (const Channels returning = marks.off_rest & ~animated; returning != 0)
        put_back(pose, subject.rest(), returning);
      marks.off_rest = as_mark(animated);
    }
    if (const Channels alone = (animated | added) & ~pose.channels; alone != 0) pose.take(subject.present(), alone);
    pose.add(additions.left);
    release(subject, pose);
    marks.held = as_mark(added);
    if (added != 0) keep(pose, added, subject.memory().held);
    pose.add(additions.added);
    finish(subject, pose, animated | added);
  }

  /// In a fade. `old` and `old_added` are what its old slots give.
  void fade(const Subject& subject, Row& pose, Additions additions, Row& old, const Row& old_added) const {
    Marks& marks = subject.marks();
    const bool is_over = stack_.progress == 1;
    if (subject.holds_switches()) hold_switches(subject, old);
    const Channels animated = pose.channels & node_channels, left = additions.left.channels;
    const Channels added = (additions.added.channels | old_added.channels) & continuous_channels;
    const Channels returning = returns_to_rest_ ? (marks.off_rest | old.channels) & ~animated & node_channels : 0;
    if (returns_to_rest_) marks.off_rest = as_mark(is_over ? animated | left : animated | returning);

    complete_old(subject, old, animated | left | added | returning);
    if (returning != 0) pose.take(subject.rest(), returning);
    if (marks.pinned != 0) pose.take(subject.held(marks.pinned), ~Channels{pose.channels});
    pose.complete(old);
    pose.add(additions.left);

    Row released = empty_row();
    if (marks.held != 0) released = subject.held(~Channels{pose.channels});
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
    if (lacking != 0) pose.take(subject.held(lacking), lacking);
  }

  /// The old side's bools and enums stay as they were at the fade's first write.
  void hold_switches(const Subject& subject, Row& old) const {
    if (stack_.is_fade_new) subject.freeze(old, discrete_channels);
    old.channels = old.has(continuous_channels) ? static_cast<std::uint16_t>(old.channels & ~discrete_channels) : 0;
  }

  /// A channel that the old slots lack starts from what was frozen, or else from what the output shows.
  static void complete_old(const Subject& subject, Row& old, Channels wanted) {
    const Marks& marks = subject.marks();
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
    if (stack_.gives_pose && subject.is_value()) marks.animated = as_mark(given);
    if (!stack_.freezes) return;
    marks.frozen = 0;
    subject.freeze(pose, given & node_channels);
    marks.pinned = marks.held;
  }

  const Strip& strip_;
  const Stack& stack_;
  bool returns_to_rest_;
};

void mix_fade(const Strip& strip, const Stack& stack, Rows& pose, Changes& left, Changes& added) {
  Rows old;
  Changes spent(strip, stack, Role::spent_left, nullptr), old_added(strip, stack, Role::old_added, nullptr);
  if (stack.has(Role::spent_mean)) {
    mean_of(strip, stack, Role::spent_mean, nullptr, old);
    for (std::uint32_t index = 0; index < strip.size; ++index) pose[index].complete(old[index]);
  }
  mean_of(strip, stack, Role::old_mean, nullptr, old);
  const OwnSlots slots(strip, stack);
  for (std::uint32_t index = 0; index < strip.size; ++index) {
    Row for_good;
    for_good.channels = 0;
    for_good.take(spent[index], ~Channels{pose[index].channels});
    if (left[index].channels != 0) {
      for_good.open();
      for_good.mark(left[index].channels);
      for_good.add(left[index]);
    }
    slots.fade({strip.outputs, strip.first + index}, pose[index], {for_good, added[index]}, old[index],
               old_added[index]);
  }
}

}  // namespace

void mix_own_slots(const Strip& strip, const Stack& stack, Rows& pose) {
  mean_of(strip, stack, Role::mean, nullptr, pose);
  const Outputs& outputs = strip.outputs;
  const bool is_only_mean = stack.roles <= static_cast<unsigned>(Role::mean) && !stack.is_fading && !stack.freezes;
  if (is_only_mean && !outputs.set().holds && outputs.rig() == nullptr && outputs.values().empty()) return;

  Changes left(strip, stack, Role::left, nullptr), added(strip, stack, Role::added, nullptr);
  if (stack.is_fading) return mix_fade(strip, stack, pose, left, added);
  const OwnSlots slots(strip, stack);
  for (std::uint32_t index = 0; index < strip.size; ++index) {
    slots.settle({outputs, strip.first + index}, pose[index], {left[index], added[index]});
  }
}

}  // namespace anim::detail
