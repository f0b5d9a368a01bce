#include "anim/timeline.hpp"

#include <algorithm>

#include "blob/access.hpp"

namespace anim {

EventCursor::EventCursor(Clip clip, Time from, Time to, Loop loop, bool reverse)
    : clip_(clip), to_(to.ticks()), repeats_(loop != Loop::once), reverse_(reverse) {
  if (!clip || detail::record_of(clip).event_count() == 0) return;
  const schema::ClipRecord& record = detail::record_of(clip);
  times_ = detail::items(detail::blob_of(record).event_times()).data() + record.first_event();
  count_ = record.event_count();
  duration_ = record.duration();
  std::int64_t start = from.ticks();
  if (repeats_) {
    start = std::max(start, to_ - max_passes * duration_);
    pass_ = start > 0 ? start / duration_ : 0;
    start -= pass_ * duration_;
  }
  upcoming_ = ranks_until(start);
}

/// How many events of a pass come at an offset or before it.
std::uint32_t EventCursor::ranks_until(std::int64_t offset) const {
  std::uint32_t low = 0;
  for (std::uint32_t count = count_; count > 1; count -= count / 2)
    low += offset_in_pass(low + count / 2) <= offset ? count / 2 : 0;
  return low + (offset_in_pass(low) <= offset ? 1 : 0);
}

std::int64_t EventCursor::offset_in_pass(std::uint32_t rank) const {
  return reverse_ ? duration_ - times_[count_ - 1 - rank] : times_[rank];
}

bool EventCursor::next() {
  if (upcoming_ == count_) {
    moment_ = Ticks::max().count();
    if (!repeats_ || count_ == 0) return false;
    upcoming_ = 0;
    ++pass_;
  }
  moment_ = pass_ * duration_ + offset_in_pass(upcoming_);
  if (moment_ > to_) return false;
  ++upcoming_;
  return true;
}

ClipEvent EventCursor::event() const {
  if (upcoming_ == 0) return {};
  std::uint32_t rank = upcoming_ - 1;
  if (reverse_) {
    // Events at one moment keep their order in reverse too, so mirror the rank within them.
    const std::int64_t offset = offset_in_pass(rank);
    rank = count_ - ranks_until(offset) + (rank - ranks_until(offset - 1));
  }
  return clip_.event_at(rank);
}

}  // namespace anim
