// Godot's rules for one number, evaluated directly at a time in seconds. It shares no code with the importer.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

namespace import_test {

inline constexpr double turn = 2 * std::numbers::pi;

inline double mix(double a, double b, double weight) { return a + (b - a) * weight; }
inline double positive_mod(double x, double modulus) { return x - std::floor(x / modulus) * modulus; }

struct OracleKey {
  double time = 0, value = 0, transition = 1;
  bool is_integer = false;
  std::array<double, 4> handles{};  ///< In time and value, out time and value.
};

struct Oracle {
  double length = 1;
  int loop_mode = 0, interp = 1, update = 0;
  bool loop_wrap = true, is_bezier = false, is_boolean = false, is_scalar = true;
  std::vector<OracleKey> keys;

  double duration() const { return loop_mode == 2 ? 2 * length : length; }
  bool is_reduced() const { return !is_bezier && update != 1 && interp >= 3 && is_scalar && !is_rounded(); }

  /// Empty while nothing is written.
  std::optional<double> at(double clock) const {
    const double t = folded(clock);
    if (is_bezier) return bezier(t);
    if (count() == 0) return {};
    if (update == 1) return discrete(t, clock > length);
    const double value = continuous(t);
    if (is_boolean) return value >= 0.5 ? 1 : 0;
    if (is_rounded()) return std::round(value);
    return is_reduced() ? positive_mod(value, turn) : value;
  }

  /// The promised accuracy: 1e-4 of the range that the segment covers. The two halves of a seam count as one.
  double tolerance_at(double clock) const {
    if (count() == 0 || (!is_bezier && (update == 1 || is_rounded()))) return 0;
    const int passed = count_until(folded(clock));
    const bool is_inside = passed > 0 && passed < (is_bezier ? std::ssize(keys) : count());
    const double from = is_inside ? std::max(0.0, key(passed - 1).time) : key(count() - 1).time;
    const double to = is_inside ? std::min(length, key(passed).time) : length + std::max(0.0, key(0).time);
    std::array<double, 64> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
      const double t = positive_mod(mix(from, to - 1e-9, static_cast<double>(index) / (values.size() - 1)), length);
      values[index] = is_bezier ? bezier(t) : continuous(t);
    }
    // Where handles cross, Godot may show only a short branch of the segment.
    if (is_bezier && is_inside) values[1] = key(passed).value;
    return 1e-4 * (std::ranges::max(values) - std::ranges::min(values));
  }

 private:
  double folded(double clock) const { return clock > length ? 2 * length - clock : clock; }
  bool is_rounded() const { return is_boolean || keys[0].is_integer; }
  const OracleKey& key(int index) const { return keys[static_cast<std::size_t>(index)]; }

  int count_until(double t) const {
    return static_cast<int>(std::ranges::count_if(keys, [&](const OracleKey& each) { return each.time <= t + 1e-12; }));
  }
  int count() const { return count_until(length); }

  std::optional<double> discrete(double t, bool is_returning) const {
    const int passed = count_until(t), ahead = count_until(t - 2e-12);
    if (is_returning) return key(std::min(ahead, count() - 1)).value;
    if (passed > 0) return key(passed - 1).value;
    return {};
  }

  static double ease(double x, double c) {
    x = std::clamp(x, 0.0, 1.0);
    if (c >= 1) return std::pow(x, c);
    if (c > 0) return 1 - std::pow(1 - x, 1 / c);
    if (c == 0) return 0;
    return x < 0.5 ? std::pow(2 * x, -c) / 2 : 1 - std::pow(2 - 2 * x, -c) / 2;
  }

  /// The played keys, with two more before and after them.
  std::vector<OracleKey> padded() const {
    const int n = count();
    const auto moved = [&](int index, double sign, double shift) {
      OracleKey copy = key(index);
      copy.time = shift + sign * copy.time;
      return copy;
    };
    std::array<OracleKey, 4> pad{key(0), key(0), key(n - 1), key(n - 1)};
    if (loop_wrap && loop_mode == 1) {
      pad = {moved(n - 2, 1, -length), moved(n - 1, 1, -length), moved(0, 1, length), moved(1, 1, length)};
    } else if (loop_wrap && loop_mode == 2) {
      pad = {moved(1, -1, 0), moved(0, -1, 0), moved(n - 1, -1, 2 * length), moved(n - 2, -1, 2 * length)};
    }
    std::vector<OracleKey> all{pad[0], pad[1], pad[2], pad[3]};
    all.insert(all.begin() + 2, keys.begin(), keys.begin() + n);
    return all;
  }

  double continuous(double t) const {
    const int passed = count_until(t);
    const bool is_outside = passed == 0 || passed == count();
    if (count() == 1 || (is_outside && (loop_mode == 0 || !loop_wrap))) return key(std::max(0, passed - 1)).value;

    const std::vector<OracleKey> all = padded();
    const OracleKey* k = &all[static_cast<std::size_t>(passed)];  // Before, left, right and after.
    const double a = k[0].time - k[1].time, b = k[2].time - k[1].time, d = k[3].time - k[1].time;
    if (interp == 0 || b < 1e-5) return k[1].value;
    const double u = ease((t - k[1].time) / b, k[1].transition);

    std::array<double, 4> p{k[0].value, k[1].value, k[2].value, k[3].value};
    if (interp >= 3 && is_scalar && !is_boolean && !(k[1].is_integer && k[2].is_integer)) {
      p[0] = p[1] + std::remainder(p[0] - p[1], turn);
      p[2] = p[1] + std::remainder(p[2] - p[1], turn);
      p[3] = p[2] + std::remainder(p[3] - p[2], turn);
    }
    if (interp == 1 || interp == 3) return mix(p[1], p[2], u);
    const auto ratio = [](double x, double y, double otherwise) { return std::abs(y) < 1e-9 ? otherwise : x / y; };
    const double s = u * b;
    const double a1 = mix(p[0], p[1], ratio(s - a, -a, 0)), a2 = mix(p[1], p[2], u);
    const double a3 = mix(p[2], p[3], ratio(s - b, d - b, 1));
    return mix(mix(a1, a2, ratio(s - a, b - a, 0)), mix(a2, a3, ratio(s, d, 1)), u);
  }

  double bezier(double t) const {
    if (count() < 2) return count() == 0 ? 0 : keys[0].value;
    const int passed = count_until(t);
    if (passed == 0 || passed == std::ssize(keys)) return key(std::max(0, passed - 1)).value;
    const OracleKey &left = key(passed - 1), &right = key(passed);
    const auto cubic = [](double from, double out, double in, double to, double s) {
      const double r = 1 - s;
      return r * r * r * from + 3 * r * r * s * (from + out) + 3 * r * s * s * (to + in) + s * s * s * to;
    };
    const auto x = [&](double s) { return cubic(left.time, left.handles[2], right.handles[0], right.time, s); };
    const auto y = [&](double s) { return cubic(left.value, left.handles[3], right.handles[1], right.value, s); };
    double low = 0, high = 1;
    for (int halving = 0; halving < 10; ++halving) {
      const double middle = (low + high) / 2;
      (x(middle) < t ? low : high) = middle;
    }
    return mix(y(low), y(high), (t - x(low)) / (x(high) - x(low)));
  }
};

}  // namespace import_test
