// Tracks that write the same channel: an error within a clip, and a take-over in a derived one.
#pragma once

#include <span>
#include <vector>

#include "clip/checker.hpp"

namespace animc {

/// Reports each track that writes a channel which an earlier one writes on the same target, for the same players.
void report_conflicts(const Checker& check, std::span<const Track> tracks);

/// What is left of the `inherited` tracks when `own` has taken over the channels that it writes.
std::vector<Track> yield_channels(std::vector<Track> inherited, std::span<const Track> own);

}  // namespace animc
