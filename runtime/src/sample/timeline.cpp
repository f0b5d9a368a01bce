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
  for (std::uint32_t after = count_; upcoming_ < after;) {
    const std::uint32_t middle = upcoming_ + (after - upcoming_) / 2;
    if (offset_in_pass(middle) <= start) {
      upcoming_ = middle + 1;
    } else {
      after = middle;
    }
  }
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
  if (!reverse_) return clip_.event_at(upcoming_ - 1);
  // Events at one moment keep their order in reverse too, so mirror the index within them.
  const std::int64_t* mirrored = times_ + (count_ - upcoming_);
  const auto [first, after] = std::equal_range(times_, times_ + count_, *mirrored);
  return clip_.event_at(static_cast<std::size_t>((first - times_) + (after - 1 - mirrored)));
}

}  // namespace anim
