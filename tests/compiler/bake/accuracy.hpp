// The accuracy that sampling promises.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "anim/time.hpp"

namespace anim::test {

inline double to_ms(Ticks time) { return Milliseconds(time).count(); }
inline Ticks to_ticks(double ms) { return Ticks{Time(Milliseconds(ms)).ticks()}; }

/// Whether a sample is within 1e-4 of `range`, plus float32 rounding, of the curve at a time at most 1e-6 of the
/// duration away, or one tick if that is more. The curve may turn sharply at `key`.
template <class Curve>
bool is_accurate(float sample, const Curve& curve, double time, double duration, double range, double key = 0) {
  constexpr double largest = std::numeric_limits<float>::max();
  const double slack = std::max(duration * 1e-6, to_ms(Ticks{1}));
  double low = largest, high = -largest;
  for (const double other : {time, time - slack, time + slack, time + slack / 1000, key, std::nextafter(key, 0.0)}) {
    const double value = std::clamp(curve(std::clamp(other, time - slack, time + slack)), -largest, largest);
    low = std::min(low, value);
    high = std::max(high, value);
    const double tolerance = 1e-4 * range + 0x1p-22 * std::abs(value);
    if (sample >= low - tolerance && sample <= high + tolerance) return true;
  }
  return false;
}

}  // namespace anim::test
