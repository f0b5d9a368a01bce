// Track -> lanes.
#pragma once

#include "anim/node.hpp"
#include "bake/curve_table.hpp"
#include "bake/lanes.hpp"
#include "bake/symbols.hpp"

namespace animc {

/// How many keys' eases shape a segment: all but the last, unless the track wraps.
inline std::size_t segment_count(const Track& track) {
  return track.keys.empty() ? 0 : track.keys.size() - (track.wrap ? 0 : 1);
}

/// Adds the lanes of a track with keys. `output` is its target's or value's number in the clip. Throws Unbakeable
/// or TooManyKeys.
void lower(const Clip& clip, const Track& track, std::uint32_t output, const Symbols& symbols, CurveTable& curves,
           Lanes& lanes);

}  // namespace animc
