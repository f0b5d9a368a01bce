#pragma once

#include "read/godot/channels.hpp"
#include "read/godot/curve.hpp"
#include "read/godot/import.hpp"

namespace animc::godot {

/// Whether keys that end at `last_time` would be taken for fractions of the clip, unless one is added at its end.
bool looks_like_fractions(double last_time, double duration);

/// A track of the clip format that plays `curve` on `channel`.
Node write_track(Import& import, const Channel& channel, Curve curve);

}  // namespace animc::godot
