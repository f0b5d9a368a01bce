#pragma once

#include "blob/access.hpp"

namespace anim::detail {

/// How many of a cycle's frames have passed. One that starts between two ticks shows from the nearer, as a key does.
inline std::int64_t frames_passed(const schema::Cycle& cycle, std::int64_t ticks) {
  return static_cast<std::int64_t>((static_cast<double>(ticks) + 0.5) * cycle.frames_per_tick());
}

/// `cycle_frame` for a cycle that plays once or lies in a section, and at the clip's end.
std::int32_t cycle_frame_near_end(const schema::ClipRecord& clip, const schema::Cycle& cycle, std::int64_t position,
                                  std::int32_t last);

/// The frame of a sprite track without keys, on a sheet of `frames` (0 for none).
inline std::int32_t cycle_frame(const schema::ClipRecord& clip, const schema::Cycle& cycle, std::int64_t position,
                                std::int32_t frames) {
  // Without the sign bit, -1 is the largest frame: that of an open range, and the last of no sheet.
  const auto or_unbounded = [](std::uint32_t frame) { return static_cast<std::int32_t>(frame & 0x7fff'ffff); };
  const std::int32_t last = std::min(or_unbounded(static_cast<std::uint32_t>(cycle.last_frame())),
                                     or_unbounded(static_cast<std::uint32_t>(frames) - 1));
  const std::int64_t length = std::int64_t{last} - cycle.first_frame() + 1;
  if (length <= 0) [[unlikely]]
    return last;
  if (cycle.flags() != 0 || position == clip.duration()) [[unlikely]]
    return cycle_frame_near_end(clip, cycle, position, last);
  return static_cast<std::int32_t>(cycle.first_frame() + frames_passed(cycle, position) % length);
}

}  // namespace anim::detail
