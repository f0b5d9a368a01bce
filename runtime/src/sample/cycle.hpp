#pragma once

#include <algorithm>

#include "blob/access.hpp"

namespace anim::detail {

/// The frame of a sprite track without keys, on a sheet of `frames` (0 for none).
inline std::int32_t cycle_frame(const schema::ClipRecord& clip, const schema::Cycle& cycle, std::int64_t position,
                                std::int32_t frames) {
  bool is_at_end = position == clip.duration();
  if (cycle.flags() > schema::cycle_once) [[unlikely]] {  // The clip is a section of another.
    if ((cycle.flags() & schema::cycle_is_cut) != 0 && std::exchange(is_at_end, false)) --position;
    const std::uint32_t start = cycle.flags() >> schema::cycle_start_shift;
    if (start != 0) position += items(blob_of(clip).cycle_starts())[start - 1];
  }
  // A frame that starts between two ticks shows from the nearer one, as a key does.
  const auto frames_passed = [&cycle](std::int64_t ticks) {
    return static_cast<std::int64_t>((static_cast<double>(ticks) + 0.5) * cycle.frames_per_tick());
  };
  // Without the sign bit, -1 is the largest frame: that of an open range, and the last of no sheet.
  const auto or_unbounded = [](std::uint32_t frame) { return static_cast<std::int32_t>(frame & 0x7fff'ffff); };
  const std::int32_t last = std::min(or_unbounded(static_cast<std::uint32_t>(cycle.last_frame())),
                                     or_unbounded(static_cast<std::uint32_t>(frames) - 1));
  const std::int64_t length = std::int64_t{last} - cycle.first_frame() + 1;
  const std::int64_t passed = frames_passed(position);
  if (length <= 0 || ((cycle.flags() & schema::cycle_once) != 0 && passed >= length)) [[unlikely]]
    return last;
  const std::int64_t step = passed % length;
  if (is_at_end) [[unlikely]] {
    if (step == 0 && frames_passed(position - 1) < passed) return last;
  }
  return static_cast<std::int32_t>(cycle.first_frame() + step);
}

}  // namespace anim::detail
