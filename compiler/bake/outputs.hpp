// Which tracks a program plays, and how it numbers the nodes and values that they write.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "clip/track_types.hpp"

namespace animc {

/// A clip has a program for players without a rig. Some also have one for those with a rig, or one for their motion.
enum class ProgramKind : std::uint8_t { plain, rig, motion };

/// Whether a clip that is no blend has a program of this kind.
bool has_program(const Clip& clip, ProgramKind kind);

/// The outputs of one program, in one series: the own node, then its targets and then its values, each in order of
/// name. It points into the clips.
class Outputs {
 public:
  struct Value {
    std::string full_name;
    const Track* track;  ///< The first that writes it.
  };

  /// Takes the tracks that a program of this kind plays from some clips: from one, or from all the points of a blend.
  void gather(std::span<const Clip* const> clips, ProgramKind kind);

  std::span<const Track* const> tracks() const { return tracks_; }
  const std::vector<std::string_view>& targets() const { return targets_; }
  const std::vector<Value>& values() const { return values_; }
  std::uint32_t count() const { return static_cast<std::uint32_t>(1 + targets_.size() + values_.size()); }
  /// A track that switches a sheet whose full name is also a value's, or null.
  const Track* clashing_sheet() const { return clashing_sheet_; }

  /// The output of a target, which is empty for the own node.
  std::uint32_t of_target(std::string_view target) const;
  /// A value's place among the values alone.
  std::uint32_t value_index(std::string_view full_name) const;
  std::uint32_t of_value(std::string_view full_name) const {
    return static_cast<std::uint32_t>(1 + targets_.size()) + value_index(full_name);
  }
  std::uint32_t of(const Track& track) const {
    return writes_value(track.type) ? of_value(full_value_name(track)) : of_target(track.target);
  }

 private:
  void add(const Track& track);

  std::vector<const Track*> tracks_;
  std::deque<Track> implied_tracks_;  // What `sheet` on a sprite track is short for.
  std::vector<std::string_view> targets_;
  std::vector<Value> values_;
  const Track* clashing_sheet_ = nullptr;
};

/// The clips of a blend's points, as written, or else the clip itself.
std::vector<const Clip*> played_clips(const ClipSet& set, const Clip& clip);

}  // namespace animc
