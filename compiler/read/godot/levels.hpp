// Rounding, clamping and reducing, done by cutting a curve where its value crosses a level.
#pragma once

#include "read/godot/curve.hpp"
#include "read/unroll/budget.hpp"

namespace animc::godot {

/// Turns the pieces that are marked `is_rounded` into steps, rounding half away from zero. The curve has one component.
Curve rounded(Curve curve, UnrollBudget& budget);

/// Turns the curve into steps, rounding towards zero. It has one component.
Curve truncated(Curve curve, UnrollBudget& budget);

/// A cubic rises or falls at most three times.
inline constexpr std::size_t byte_steps_per_piece = 3 * 256;
/// Turns a colour's component into steps, each a whole number of 255ths within 0..1. The curve has one component.
Curve in_byte_steps(Curve curve);

/// Steps of 1 where the value is at least a half, and else of 0. The curve has one component.
Curve switched(Curve curve);

/// Keeps the ends of all pieces within 0..`highest`. Overshoot between them is left to the runtime.
Curve clamped(Curve curve, double highest);

/// Applies the curve's modulo, for a track that cannot carry one. The curve has one component.
Curve reduced(Curve curve, UnrollBudget& budget);

/// Moves a piece by whole multiples of `modulo`, so that its value at `parameter` lies in [0, modulo).
void reduce(Piece& piece, double modulo, double parameter);

}  // namespace animc::godot
