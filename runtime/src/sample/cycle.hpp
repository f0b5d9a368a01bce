#pragma once

#include <limits>

#include "layout.hpp"

namespace anim::detail {

/// The frame of a sprite track without keys, on a sheet of `frames` (0 for none).
inline std::int32_t cycle_frame(const schema::Cycle& cycle, std::int64_t position, std::int64_t duration,
                                std::int32_t frames) {
  // A frame that starts between two ticks shows from the nearer one, as a key does.
  const auto frames_passed = [&cycle](std::int64_t ticks) {
    const double passed = (static_cast<double>(ticks) + 0.5) * cycle.frames_per_tick();
    return passed < 0x1p62 ? static_cast<std::int64_t>(passed) : std::int64_t{1} << 62;
  };
  std::int32_t last = frames > 0 ? frames - 1 : std::numeric_limits<std::int32_t>::max();
  if (cycle.last_frame() >= 0 && cycle.last_frame() < last) last = cycle.last_frame();
  const std::int64_t length = std::int64_t{last} - cycle.first_frame() + 1;
  const std::int64_t passed = frames_passed(position);
  if (length <= 0 || (cycle.once() != 0 && passed >= length)) return last;
  const std::int64_t step = passed % length;
  if (position == duration && step == 0 && frames_passed(position - 1) < passed) return last;
  return static_cast<std::int32_t>(cycle.first_frame() + step);
}

}  // namespace anim::detail
