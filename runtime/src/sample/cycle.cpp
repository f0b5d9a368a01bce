#include "sample/cycle.hpp"

namespace anim::detail {

std::int32_t cycle_frame_near_end(const schema::ClipRecord& clip, const schema::Cycle& cycle, std::int64_t position,
                                  std::int32_t last) {
  bool is_at_end = position == clip.duration();
  if ((cycle.flags() & schema::cycle_is_cut) != 0 && std::exchange(is_at_end, false)) --position;
  if (const std::uint32_t start = cycle.flags() >> schema::cycle_start_shift; start != 0) {
    position += items(blob_of(clip).cycle_starts())[start - 1];
  }
  const std::int64_t length = std::int64_t{last} - cycle.first_frame() + 1, passed = frames_passed(cycle, position);
  if ((cycle.flags() & schema::cycle_once) != 0 && passed >= length) return last;
  const bool wraps_at_end = is_at_end && passed % length == 0 && frames_passed(cycle, position - 1) < passed;
  return wraps_at_end ? last : static_cast<std::int32_t>(cycle.first_frame() + passed % length);
}

}  // namespace anim::detail
