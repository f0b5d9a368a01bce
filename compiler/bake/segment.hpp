// The true curve of one component of a track between two keys.
#pragma once

#include <optional>

#include "clip/model.hpp"
#include "read/bezier.hpp"

namespace animc {

class Segment {
 public:
  /// The one that starts at a key. That of the last key runs across the seam to the first.
  Segment(const Clip& clip, const Track& track, unsigned component, std::size_t key);

  double start() const { return start_; }    ///< ms
  double length() const { return length_; }  ///< ms
  double from() const { return from_; }
  double to() const { return to_; }
  const Ease* ease() const { return ease_; }
  bool has_handles() const { return controls_.has_value(); }

  /// How far apart its lowest and highest values are, or a little less. An ease's overshoot does not count.
  double range() const;

  /// For 0 < u < 1, before any modulo.
  double operator()(double u) const;

 private:
  /// The curve that the handles give, with time as a share of the segment.
  struct Controls {
    Bezier time, value;
  };

  double start_, length_, from_, to_;
  const Ease* ease_;
  std::optional<Controls> controls_;
};

}  // namespace animc
