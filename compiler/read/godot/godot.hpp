// Godot 4 text scenes and resources. Data flows one way:
//
//   admission, project     which files are read, and how they find each other
//   scanner, document      text -> sections whose values are parsed on demand
//   owners, animation      who owns which animations, and what their tracks hold
//   channels               which of our tracks each of Godot's becomes
//   interpolation, levels  what Godot plays, as a curve
//   keys, events, clip     curves and calls -> the clip format
//   rig/                   scenes and textures -> rigs, sheets and the tracks that switch them
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "read/godot/disk.hpp"
#include "read/reader.hpp"

namespace animc {

/// Reads all the .tscn and .tres files of a build together, as they refer to each other.
class GodotReader {
 public:
  explicit GodotReader(godot::Disk& disk);
  ~GodotReader();

  /// The text and the stem must outlive the reader.
  void add(const Reading& reading, bool in_folder);

  // These are for after the last `add`.
  /// The clips that a source would give.
  std::vector<std::string> clip_names(std::uint32_t file);
  void set_stem(std::uint32_t file, std::string_view stem);
  /// Adds a clip for each animation, and the rigs and sheets that show them. Nothing may be called after it.
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace animc
