#pragma once

#include "read/godot/animation.hpp"
#include "read/godot/curve.hpp"
#include "read/unroll/budget.hpp"

namespace animc::godot {

/// What Godot plays on a Bézier track, from time 0 to `length`.
Curve bezier_curve(const Track& track, double length, UnrollBudget& budget);

}  // namespace animc::godot
