#pragma once

#include "clip/keys.hpp"

namespace animc {

/// Adds one item of `tracks` to a clip: a track, events, or both.
void read_track(const Checker& check, const Node& node, const Timeline& timeline, KeyReader& keys, Clip& clip);

}  // namespace animc
