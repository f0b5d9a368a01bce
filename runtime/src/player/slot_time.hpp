// How a slot's time and position follow its clock.
#pragma once

#include "anim/timeline.hpp"
#include "mix/recipe.hpp"
#include "player/level.hpp"

namespace anim::detail {

/// Whether it can be a speed or a weight.
constexpr bool is_rate(double number) { return number >= 0 && is_finite(number); }

/// Exact at rate 1, and to the nearest tick otherwise.
inline std::int64_t scaled(std::int64_t ticks, double rate) {
  // Comparing as integers takes one branch and not two.
  if (std::bit_cast<std::uint64_t>(rate) == std::bit_cast<std::uint64_t>(1.0)) [[likely]]
    return ticks;
  return nearest_tick(static_cast<double>(ticks) * rate);
}

/// The length of one pass in the slot's time. A blend's does not follow its parameters; its rate does.
inline std::int64_t pass_length(const Slot& slot) { return record_of(slot.program).duration(); }

inline std::int64_t time_at(const Slot& slot, std::int64_t clock) {
  return saturate(scaled(clock - slot.offset, slot.rate) + slot.lead);
}

inline Moment moment_at(const Slot& slot, std::int64_t clock) {
  const Ticks duration{pass_length(slot)};
  const Playhead head = playhead(Ticks{time_at(slot, clock)}, duration, slot.loop);
  return {(slot.reverse ? duration - head.position : head.position).count(), head.pass > 0};
}

/// The clock's reading at which the slot's time is `time`, to the nearest tick. Its rate is above 0.
inline std::int64_t clock_at(const Slot& slot, std::int64_t time) {
  const std::int64_t span = time - slot.lead;
  return saturate(slot.offset + (slot.rate == 1 ? span : nearest_tick(static_cast<double>(span) / slot.rate)));
}

/// A reading of the clock before which the slot's time is surely below `time`.
inline std::int64_t clock_before(const Slot& slot, std::int64_t time) {
  if (!(slot.rate > 0)) return max_ticks;
  // Early by more than any rounding, which costs at most one needless search.
  const std::int64_t clock = clock_at(slot, time - 1), span = clock - slot.offset;
  return clock - 1 - ((span < 0 ? -span : span) >> 40);
}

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

inline std::int64_t to_slot_time(Level level, const Slot& slot, std::int64_t ticks) {
  if (!slot.is_blend) return ticks;
  return scaled(ticks, static_cast<double>(pass_length(slot)) / level.outputs().blend(slot.seat).duration);
}
inline std::int64_t to_game_time(Level level, const Slot& slot, std::int64_t ticks) {
  if (!slot.is_blend) return ticks;
  return scaled(ticks, level.outputs().blend(slot.seat).duration / static_cast<double>(pass_length(slot)));
}

/// The clip whose events and windows a slot reports: its own, or its blend's heaviest point's.
class Reporter {
 public:
  Reporter(Level level, const Slot& slot) : pass_length_(pass_length(slot)) {
    Clip program = slot.program;
    if (slot.is_blend) {
      BlendState& blend = level.outputs().blend(slot.seat);
      program = ClipAccess::beside(program, blend.points[weights_of(blend)->point].program());
    }
    clip_ = level.outputs().rig() != nullptr || slot.is_blend ? clip_of(program) : program;
  }

  Clip clip() const { return clip_; }
  std::int64_t duration() const { return record_of(clip_).duration(); }

  /// The clip's time at a time of the slot. It never falls as that rises.
  std::int64_t clip_time(std::int64_t time) const { return convert(time, pass_length_, duration()); }
  std::int64_t slot_time(std::int64_t time) const { return convert(time, duration(), pass_length_); }
  /// A time of the slot before which the clip's time is surely below `time`.
  std::int64_t slot_time_before(std::int64_t time) const {
    return duration() == pass_length_ ? time : slot_time(time - 1);
  }

 private:
  static std::int64_t convert(std::int64_t time, std::int64_t from, std::int64_t to) {
    if (from == to || time <= 0) return time;
    return saturate(std::min(time / from, max_ticks / to) * to + point_position(time % from, from, to));
  }

  Clip clip_;
  std::int64_t pass_length_;
};

}  // namespace anim::detail
