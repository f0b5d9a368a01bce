// Samples of a track, and ways to make do with fewer. None of them makes up a point.
#pragma once

#include <cstdint>
#include <vector>

#include "clip/model.hpp"

namespace animc::preview {

struct Point {
  std::int64_t tick = 0;
  KeyValue value{};
  bool is_key = false;
};

/// In order of tick, no two at the same one, and never empty.
using Polyline = std::vector<Point>;

/// An allowed error for each number of a KeyValue.
using Tolerance = std::array<double, 4>;

/// That fraction of the range which the points cover, and no less than float32 rounding.
Tolerance tolerance_of(const Polyline& points, double fraction);

/// Whether the straight line from `from` to `to` passes close enough to a point between them.
bool lies_between(const Point& from, const Point& point, const Point& to, const Tolerance& tolerance);

/// Keeps the ends, the keys, and enough for straight lines to pass close to every dropped point.
Polyline straighten(const Polyline& points, const Tolerance& tolerance);

/// Keeps the ends, the keys, and the points where the value changes.
Polyline changes_of(const Polyline& points);

/// Keeps at most `limit` points, which is at least 4: the ends, and the extremes of each stretch between them.
Polyline outline(const Polyline& points, std::size_t limit);

}  // namespace animc::preview
