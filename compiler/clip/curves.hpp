// The closed forms of the eases.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace animc {

using Curve = std::function<double(double)>;

enum class EaseDirection { in, out, in_out };

struct NamedCurve {
  std::string name;         ///< One spelling.
  std::string canonical;    ///< The spelling that all names of this curve share.
  Curve curve;              ///< Empty for `linear`.
  std::uint32_t steps = 0;  ///< As `Ease::steps`.
};

/// Every ease that takes no arguments, under each of its names.
const std::vector<NamedCurve>& named_curves();

Curve power_curve(double exponent, EaseDirection direction);
/// As in CSS: `count` levels of equal length, and perhaps a jump onto the first and one from the last.
Curve steps_curve(double count, bool jumps_at_start = false, bool jumps_at_end = true);
/// As in CSS, so x1 and x2 are in 0..1.
Curve bezier_curve(double x1, double y1, double x2, double y2);

}  // namespace animc
