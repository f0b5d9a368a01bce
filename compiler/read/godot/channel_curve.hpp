// What a channel plays: its track's curve, brought within what the channel can hold.
#pragma once

#include "read/godot/channels.hpp"
#include "read/godot/curve.hpp"

namespace animc::godot {

/// Whether the channel takes both components of an integer vector. They step at different times, so each needs a
/// channel of its own.
bool steps_apart(const Channel& channel, const Paths& paths);

/// Over the whole clip, with ping-pong unrolled.
Curve channel_curve(const Channel& channel, const Animation& animation, const Paths& paths, UnrollBudget& budget);

}  // namespace animc::godot
