#pragma once

#include "read/godot/channels.hpp"
#include "read/godot/curve.hpp"
#include "read/godot/import.hpp"

namespace animc::godot {

/// A track of the clip format that plays `curve` on `channel`.
Node write_track(Import& import, const Channel& channel, Curve curve);

}  // namespace animc::godot
