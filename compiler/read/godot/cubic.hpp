// One coordinate of a cubic Bézier.
#pragma once

#include <array>
#include <cmath>

namespace animc::godot {

struct Cubic {
  std::array<double, 4> points{};

  static Cubic line(double from, double to) {
    return {{from, std::lerp(from, to, 1.0 / 3), std::lerp(from, to, 2.0 / 3), to}};
  }

  double from() const { return points[0]; }
  double to() const { return points[3]; }
  bool is_constant() const { return points[0] == points[1] && points[0] == points[2] && points[0] == points[3]; }
  double at(double s) const { return blossom(s, s, s); }
  Cubic part(double a, double b) const { return {{at(a), blossom(a, a, b), blossom(a, b, b), at(b)}}; }
  Cubic reversed() const { return {{points[3], points[2], points[1], points[0]}}; }

  /// Where it reaches `level` between `low` and `high`, over which it only rises or only falls.
  double solve(double level, double low = 0, double high = 1) const {
    const bool rises = at(low) < at(high);
    for (int halving = 0; halving < 52; ++halving) {
      const double middle = (low + high) / 2;
      ((at(middle) < level) == rises ? low : high) = middle;
    }
    return (low + high) / 2;
  }

 private:
  double blossom(double a, double b, double c) const {
    const double middle = std::lerp(points[1], points[2], a);
    return std::lerp(std::lerp(std::lerp(points[0], points[1], a), middle, b),
                     std::lerp(middle, std::lerp(points[2], points[3], a), b), c);
  }
};

}  // namespace animc::godot
