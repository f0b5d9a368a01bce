// The pure functions of time that a player is built on.
#pragma once

#include <cstdint>

#include "anim/clip.hpp"

namespace anim {

struct Playhead {
  Ticks position{};       ///< In 0..duration.
  std::int64_t pass = 0;  ///< Counted from 0. One way of a ping-pong is a pass.
  bool ended = false;
};

/// Where a clip stands at a time: held, wrapped or folded. A negative time is position 0.
constexpr Playhead playhead(Time time, Ticks duration, Loop loop) {
  const Ticks ticks{time.ticks() < 0 ? 0 : time.ticks()};
  if (loop == Loop::once || duration <= Ticks{0}) return {ticks < duration ? ticks : duration, 0, ticks >= duration};
  const std::int64_t pass = ticks / duration;
  const Ticks rest = ticks % duration;
  return {loop == Loop::pingpong && pass % 2 != 0 ? duration - rest : rest, pass, false};
}

/// Walks the events whose moments lie in (from, to], in order, through at most the last `max_passes` passes.
///
///     for (EventCursor cursor(clip, from, to, loop); cursor.next();) use(cursor.event());
class EventCursor {
 public:
  static constexpr std::int64_t max_passes = 1000;

  EventCursor(Clip clip, Time from, Time to, Loop loop, bool reverse = false);

  bool next();
  ClipEvent event() const;
  std::int64_t pass() const { return pass_; }
  /// The moment of the event that `next` found or, once it has returned false, of the first one after `to`.
  /// Ticks::max() if there is none.
  Ticks moment() const { return Ticks{moment_}; }

 private:
  std::uint32_t ranks_until(std::int64_t offset) const;
  std::int64_t offset_in_pass(std::uint32_t rank) const;

  Clip clip_;
  const std::int64_t* times_ = nullptr;
  std::int64_t duration_ = 0, to_ = 0, pass_ = 0, moment_ = 0;
  std::uint32_t count_ = 0, upcoming_ = 0;
  bool repeats_, reverse_;
};

}  // namespace anim
