// A clip's named times and spans.
#pragma once

#include "clip/timeline.hpp"

namespace animc {

/// Adds the markers that `node` maps names to, in the place of any of the same name.
void read_markers(const Checker& check, const Node& node, const Timeline& timeline, Markers& markers);

/// Adds the windows that `node` lists, sorts them all, and reports those of one name that overlap.
void read_windows(const Checker& check, const Node& node, const Timeline& timeline, std::vector<Window>& windows);

}  // namespace animc
