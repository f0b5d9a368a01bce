// One coordinate of a cubic Bézier, and the compiler's one solver for it.
#pragma once

#include <array>
#include <cmath>

namespace animc {

struct Bezier {
  std::array<double, 4> points{};

  static Bezier line(double from, double to) {
    return {{from, std::lerp(from, to, 1.0 / 3), std::lerp(from, to, 2.0 / 3), to}};
  }

  double from() const { return points[0]; }
  double to() const { return points[3]; }
  bool is_constant() const { return points[0] == points[1] && points[0] == points[2] && points[0] == points[3]; }
  /// Exact at both ends, and wherever the curve is constant.
  double at(double s) const { return blossom(s, s, s); }
  Bezier part(double a, double b) const { return {{at(a), blossom(a, a, b), blossom(a, b, b), at(b)}}; }
  Bezier reversed() const { return {{points[3], points[2], points[1], points[0]}}; }

  /// Where it reaches `level` between `low` and `high`. It halves that span, so where the curve doubles back it picks
  /// the same branch as Godot does.
  double solve(double level, double low = 0, double high = 1) const {
    const bool rises = at(low) < at(high);
    const double linear = 3 * (points[1] - points[0]), square = 3 * (points[2] - points[1]) - linear;
    const double cube = points[3] - points[0] - linear - square, rise = level - points[0];
    for (int halving = 0; halving < 52; ++halving) {
      const double s = (low + high) / 2;
      ((s * (linear + s * (square + s * cube)) < rise) == rises ? low : high) = s;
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

}  // namespace animc
