// The room that a character needs to play its rig's clips. RigRecord in the schema says which clips those are.
#pragma once

#include <span>
#include <vector>

#include "bake/symbols.hpp"

namespace animc {

struct RigRoom {
  std::uint32_t values = 0, parameters = 0, points = 0, windows = 0;
};

/// One for each rig. `open_windows` has, for each clip, the most windows that hold one position.
std::vector<RigRoom> rig_rooms(const ClipSet& set, const Symbols& symbols, std::span<const std::uint32_t> open_windows);

}  // namespace animc
