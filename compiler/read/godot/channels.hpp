// Which of our tracks each of Godot's becomes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "clip/model.hpp"
#include "read/godot/animation.hpp"
#include "read/godot/import.hpp"
#include "read/godot/paths.hpp"

namespace animc::godot {

/// One track of a clip.
struct Channel {
  const Track* source;
  TrackType type;
  std::string name;                      ///< Of a value, bool or enum track.
  std::optional<std::size_t> component;  ///< Set if it takes one component of a vector or colour.
  double scale = 1;                      ///< From Godot's units to ours.
};

/// The largest frame index that a key holds exactly.
inline constexpr double last_frame = 1 << 24;

/// No two of the channels write the same thing. Warns of each track that is left out or clamped.
std::vector<Channel> plan_channels(const Import& import, const Animation& animation, const Paths& paths);

}  // namespace animc::godot
