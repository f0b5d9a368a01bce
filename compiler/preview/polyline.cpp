#include "preview/polyline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace animc::preview {
namespace {

constexpr std::size_t numbers = KeyValue{}.size();

auto extremes(std::span<const Point> points, std::size_t number) {
  return std::minmax_element(points.begin(), points.end(),
                             [number](const Point& a, const Point& b) { return a.value[number] < b.value[number]; });
}

double rise(const Point& from, const Point& to, std::size_t number) {
  return double{to.value[number]} - from.value[number];
}

double run(const Point& from, const Point& to) { return static_cast<double>(to.tick - from.tick); }

/// The slopes of the lines from one point that pass close to all the points seen since.
class Cone {
 public:
  explicit Cone(const Point& apex) : apex_(apex) {
    low_.fill(-std::numeric_limits<double>::infinity());
    high_.fill(std::numeric_limits<double>::infinity());
  }

  bool holds(const Point& point) const {
    for (std::size_t number = 0; number < numbers; ++number) {
      const double slope = rise(apex_, point, number) / run(apex_, point);
      if (slope < low_[number] || slope > high_[number]) return false;
    }
    return true;
  }

  void narrow(const Point& point, const Tolerance& tolerance) {
    for (std::size_t number = 0; number < numbers; ++number) {
      low_[number] = std::max(low_[number], (rise(apex_, point, number) - tolerance[number]) / run(apex_, point));
      high_[number] = std::min(high_[number], (rise(apex_, point, number) + tolerance[number]) / run(apex_, point));
    }
  }

 private:
  Point apex_;
  std::array<double, numbers> low_{}, high_{};
};

}  // namespace

Tolerance tolerance_of(const Polyline& points, double fraction) {
  Tolerance tolerance{};
  for (std::size_t number = 0; number < numbers; ++number) {
    const auto [low, high] = extremes(points, number);
    const double largest = std::max(std::abs(low->value[number]), std::abs(high->value[number]));
    tolerance[number] = rise(*low, *high, number) * fraction + 2 * largest * std::numeric_limits<float>::epsilon();
  }
  return tolerance;
}

bool lies_between(const Point& from, const Point& point, const Point& to, const Tolerance& tolerance) {
  Cone cone(from);
  cone.narrow(point, tolerance);
  return cone.holds(to);
}

Polyline straighten(const Polyline& points, const Tolerance& tolerance) {
  Polyline kept{points.front()};
  Cone cone(points.front());
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point& point = points[index];
    cone.narrow(point, tolerance);
    if (point.is_key || index + 1 == points.size() || !cone.holds(points[index + 1])) {
      kept.push_back(point);
      cone = Cone(point);
    }
  }
  return kept;
}

Polyline changes_of(const Polyline& points) {
  Polyline kept;
  for (const Point& point : points) {
    if (kept.empty() || point.is_key || point.value != kept.back().value || &point == &points.back()) {
      kept.push_back(point);
    }
  }
  return kept;
}

Polyline outline(const Polyline& points, std::size_t limit) {
  if (points.size() <= limit) return points;
  std::vector<std::size_t> moving;
  for (std::size_t number = 0; number < numbers && 2 * moving.size() + 4 <= limit; ++number) {
    if (const auto [low, high] = extremes(points, number); rise(*low, *high, number) > 0) moving.push_back(number);
  }
  if (moving.empty()) moving.push_back(0);

  const auto inner = std::span(points).subspan(1, points.size() - 2);
  const std::size_t stretches = (limit - 2) / (2 * moving.size());
  Polyline kept{points.front(), points.back()};
  for (std::uint64_t stretch = 0; stretch < stretches; ++stretch) {
    const auto from = static_cast<std::size_t>(stretch * inner.size() / stretches);
    const auto to = static_cast<std::size_t>((stretch + 1) * inner.size() / stretches);
    for (const std::size_t number : moving) {
      const auto [low, high] = extremes(inner.subspan(from, to - from), number);
      kept.insert(kept.end(), {*low, *high});
    }
  }
  std::sort(kept.begin(), kept.end(), [](const Point& a, const Point& b) { return a.tick < b.tick; });
  kept.erase(std::unique(kept.begin(), kept.end(), [](const Point& a, const Point& b) { return a.tick == b.tick; }),
             kept.end());
  return kept;
}

}  // namespace animc::preview
