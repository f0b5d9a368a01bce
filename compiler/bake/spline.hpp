// For what two key values and a table ease cannot describe: handles, uneven eases, seams, overhangs,
// moduli and huge numbers.
#pragma once

#include "bake/curve_table.hpp"
#include "bake/lanes.hpp"

namespace animc {

/// A value reduced to [0, modulo), also when it is rounded to float32.
double reduced(double value, double modulo);

/// Fills the lane last started with one component of a track, as cubics in value space. Throws Unbakeable.
void add_spline_keys(const Clip& clip, const Track& track, unsigned component, CurveTable& curves, Lanes& lanes);

}  // namespace animc
