// Which of our tracks each of Godot's becomes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "read/godot/animation.hpp"
#include "read/godot/import.hpp"
#include "read/godot/paths.hpp"
#include "read/track_type.hpp"

namespace animc::godot {

/// Which players read a track.
enum class Readers : std::uint8_t { all, rig, no_rig };

/// One track of a clip.
struct Channel {
  const Track* source;
  TrackType type;
  std::string name;                      ///< Of a value, bool or enum track.
  std::optional<std::size_t> component;  ///< Set if it takes one component of a vector or colour.
  double scale = 1;                      ///< From Godot's units to ours.
  Readers readers = Readers::all;
  std::string alias;  ///< If not empty, it stands for the source's target.

  bool is_own_tint() const { return readers == Readers::rig && name.starts_with("self_color:"); }
};

/// What the rigs that play a clip make of its tracks.
class RigUse {
 public:
  virtual ~RigUse() = default;
  virtual bool has_part(std::string_view target) const = 0;
  virtual bool switches_sheet(const Track& track) const = 0;
};

/// The largest frame index that a key holds exactly.
inline constexpr double last_frame = 1 << 24;

/// No two of the channels write the same thing. Warns of each track that is left out or clamped.
std::vector<Channel> plan_channels(const Import& import, const Animation& animation, const Paths& paths,
                                   const RigUse& rigs);

}  // namespace animc::godot
