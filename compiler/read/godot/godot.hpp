// Godot 4 text scenes and resources. Data flows one way:
//
//   scanner, document      text -> sections whose values are parsed on demand
//   owners, animation      who owns which animations, and what their tracks hold
//   channels               which of our tracks each of Godot's becomes
//   interpolation, levels  what Godot plays, as a curve
//   keys, events, clip     curves and calls -> the clip format
#pragma once

#include "read/reader.hpp"

namespace animc {

/// Adds a clip for each animation of a .tscn or .tres file.
void read_godot(const Reading& reading);

}  // namespace animc
