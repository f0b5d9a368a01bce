// How a slot's time and position follow its clock.
#pragma once

#include "anim/timeline.hpp"
#include "mix/recipe.hpp"
#include "player/level.hpp"

namespace anim::detail {

/// Whether it can be a speed or a weight.
constexpr bool is_rate(double number) { return number >= 0 && is_finite(number); }

/// As integers, which takes one branch and not two.
constexpr bool is_one(double rate) { return std::bit_cast<std::uint64_t>(rate) == std::bit_cast<std::uint64_t>(1.0); }

/// To the nearest tick.
std::int64_t multiplied(std::int64_t ticks, double rate);
/// The same, and exact at rate 1.
inline std::int64_t scaled(std::int64_t ticks, double rate) { return is_one(rate) ? ticks : multiplied(ticks, rate); }

/// The length of one pass in the slot's time. A blend's does not follow its parameters; its rate does.
inline std::int64_t pass_length(const Slot& slot) { return record_of(slot.program).duration(); }

std::int64_t time_at(const Slot& slot, std::int64_t clock);

Moment any_moment_at(const Slot& slot, std::int64_t clock);

/// Most slots are a loop that runs forward at rate 1, which takes one division.
inline Moment moment_at(const Slot& slot, std::int64_t clock) {
  const auto time = static_cast<std::uint64_t>(clock - slot.offset + slot.lead);
  if (slot.loop != Loop::loop || slot.reverse || !is_one(slot.rate) || time > max_ticks) [[unlikely]]
    return any_moment_at(slot, clock);
  const auto length = static_cast<std::uint64_t>(pass_length(slot));
  return {static_cast<std::int64_t>(time % length), time >= length};
}

/// The clock's reading at which the slot's time is `time`, to the nearest tick. Its rate is above 0.
std::int64_t clock_at(const Slot& slot, std::int64_t time);

/// A reading of the clock before which the slot's time is surely below `time`.
std::int64_t clock_before(const Slot& slot, std::int64_t time);

/// Makes the slot's time `time` at this reading of the clock, whatever its rate is or becomes.
inline void anchor(Slot& slot, std::int64_t clock, std::int64_t time) {
  slot.offset = clock;
  slot.lead = time;
}

/// Changes its rate, and keeps its time.
inline void set_rate(Slot& slot, std::int64_t clock, double rate) {
  if (rate == slot.rate) return;
  anchor(slot, clock, time_at(slot, clock));
  slot.rate = rate;
}

// The game counts a blend's times in its present duration. For other clips these two change nothing.

std::int64_t to_slot_time(Level level, const Slot& slot, std::int64_t ticks);
std::int64_t to_game_time(Level level, const Slot& slot, std::int64_t ticks);

/// The clip whose events and windows a slot reports: its own, or its blend's heaviest point's.
class Reporter {
 public:
  Reporter(Level level, const Slot& slot);
  Reporter(Clip clip, const Slot& slot)
      : clip_(clip), duration_(record_of(clip).duration()), pass_length_(pass_length(slot)) {}

  Clip clip() const { return clip_; }
  std::int64_t duration() const { return duration_; }

  /// The clip's time at a time of the slot. It never falls as that rises.
  std::int64_t clip_time(std::int64_t time) const { return convert(time, pass_length_, duration()); }
  std::int64_t slot_time(std::int64_t time) const { return convert(time, duration(), pass_length_); }
  /// A time of the slot before which the clip's time is surely below `time`.
  std::int64_t slot_time_before(std::int64_t time) const {
    return duration() == pass_length_ ? time : slot_time(time - 1);
  }

 private:
  static std::int64_t convert(std::int64_t time, std::int64_t from, std::int64_t to);

  Clip clip_;
  /// Copies, so that times can still be converted after a handler has reloaded and freed the clip.
  std::int64_t duration_, pass_length_;
};

}  // namespace anim::detail
