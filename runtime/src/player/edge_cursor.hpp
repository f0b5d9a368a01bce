#pragma once

#include "anim/timeline.hpp"
#include "blob/access.hpp"

namespace anim::detail {

/// Walks the moments in (from, to] at which a clip's windows are entered and left, as EventCursor walks its events.
class EdgeCursor {
 public:
  EdgeCursor(Clip clip, std::int64_t from, std::int64_t to, Loop loop, bool reverse)
      : windows_(windows_of(clip)), duration_(record_of(clip).duration()), to_(to), loop_(loop), reverse_(reverse) {
    if (windows_.empty()) return;
    edges_ = items(blob_of(clip).spans()->edges()).data() + 4 * std::size_t{details_of(clip).first_window()};
    if (loop != Loop::once) {
      from = std::max(from, to - EventCursor::max_passes * duration_);
      pass_ = from > 0 ? from / duration_ : 0;
    }
    const std::span<const std::uint32_t> edges = edges_of_pass();
    const auto is_passed = [&](std::uint32_t edge) { return moment_of(edge) <= from; };
    upcoming_ = static_cast<std::size_t>(std::partition_point(edges.begin(), edges.end(), is_passed) - edges.begin());
  }

  bool next() {
    if (upcoming_ == 2 * windows_.size()) {
      moment_ = max_ticks;
      if (loop_ == Loop::once || windows_.empty()) return false;
      upcoming_ = 0;
      ++pass_;
    }
    edge_ = edges_of_pass()[upcoming_];
    moment_ = moment_of(edge_);
    if (moment_ > to_) return false;
    ++upcoming_;
    return true;
  }

  std::uint32_t window() const { return edge_ / 2; }
  bool is_enter() const { return edge_ % 2 != 0; }
  std::int64_t pass() const { return pass_; }
  /// Once `next` has given false, that of the first edge after `to`.
  std::int64_t moment() const { return moment_; }

 private:
  bool is_backward() const { return reverse_ != (loop_ == Loop::pingpong && pass_ % 2 != 0); }

  std::span<const std::uint32_t> edges_of_pass() const {
    return {edges_ + (is_backward() ? 2 * windows_.size() : 0), 2 * windows_.size()};
  }

  std::int64_t moment_of(std::uint32_t edge) const {
    const schema::Window& window = windows_[edge / 2];
    const std::int64_t position = (edge % 2 != 0) != is_backward() ? window.from() : window.to();
    return pass_ * duration_ + (is_backward() ? duration_ - position : position);
  }

  std::span<const schema::Window> windows_;
  const std::uint32_t* edges_ = nullptr;
  std::int64_t duration_, to_, pass_ = 0, moment_ = 0;
  std::size_t upcoming_ = 0;
  std::uint32_t edge_ = 0;
  Loop loop_;
  bool reverse_;
};

}  // namespace anim::detail
