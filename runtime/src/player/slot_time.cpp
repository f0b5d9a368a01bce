#include "player/slot_time.hpp"

namespace anim::detail {
namespace {

Clip reporting_clip(Level level, const Slot& slot) {
  if (!slot.is_blend) return level.outputs().rig() != nullptr ? clip_of(slot.program) : slot.program;
  BlendState& blend = level.outputs().blend(slot.seat);
  return clip_of(ClipAccess::beside(slot.program, blend.points[weights_of(blend)->point].program()));
}

}  // namespace

std::int64_t multiplied(std::int64_t ticks, double rate) { return nearest_tick(static_cast<double>(ticks) * rate); }

Moment any_moment_at(const Slot& slot, std::int64_t clock) {
  const Ticks duration{pass_length(slot)};
  const Playhead head = playhead(Ticks{time_at(slot, clock)}, duration, slot.loop);
  return {(slot.reverse ? duration - head.position : head.position).count(), head.pass > 0};
}

std::int64_t time_at(const Slot& slot, std::int64_t clock) {
  return saturate(scaled(clock - slot.offset, slot.rate) + slot.lead);
}

std::int64_t clock_at(const Slot& slot, std::int64_t time) {
  const std::int64_t span = time - slot.lead;
  return saturate(slot.offset + (slot.rate == 1 ? span : nearest_tick(static_cast<double>(span) / slot.rate)));
}

std::int64_t clock_before(const Slot& slot, std::int64_t time) {
  if (!(slot.rate > 0)) return max_ticks;
  // Early by more than any rounding, which costs at most one needless search.
  const std::int64_t clock = clock_at(slot, time - 1), span = clock - slot.offset;
  return clock - 1 - ((span < 0 ? -span : span) >> 40);
}

std::int64_t to_slot_time(Level level, const Slot& slot, std::int64_t ticks) {
  if (!slot.is_blend) return ticks;
  return scaled(ticks, static_cast<double>(pass_length(slot)) / level.outputs().blend(slot.seat).duration);
}

std::int64_t to_game_time(Level level, const Slot& slot, std::int64_t ticks) {
  if (!slot.is_blend) return ticks;
  return scaled(ticks, level.outputs().blend(slot.seat).duration / static_cast<double>(pass_length(slot)));
}

Reporter::Reporter(Level level, const Slot& slot) : Reporter(reporting_clip(level, slot), slot) {}

std::int64_t Reporter::convert(std::int64_t time, std::int64_t from, std::int64_t to) {
  if (from == to || time <= 0) return time;
  return saturate(std::min(time / from, max_ticks / to) * to + point_position(time % from, from, to));
}

}  // namespace anim::detail
