#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/compile.hpp"
#include "pipeline/godot_disk.hpp"
#include "read/godot/godot.hpp"

namespace animc {

/// Hands each source of a build to the reader for its kind.
class SourceReader {
 public:
  SourceReader(std::span<const Input> inputs, const Loader& load, Compilation& result, ClipSink& clips);

  /// Makes text of the bytes in `result.sources[file]`. Editors' files may wait for `finish`, as they depend on others.
  void read(std::uint32_t file);
  /// Whether a file that is past the limit of a source is no fault, as a Godot project's large meshes and maps are
  /// none.
  bool passes_over_oversized(std::uint32_t file);
  /// Reads those that waited, and adds the files that they refer to to `result.sources`.
  void finish();

 private:
  Reading reading_of(std::uint32_t file, Diagnostics& diagnostics, ClipSink& clips) const;
  /// Nothing for a file whose clips are written and not imported.
  std::vector<std::string> imported_clip_names(std::uint32_t file);
  /// Of files that differ only in extension and whose imported clips would clash, all but a .tscn keep the extension.
  void part_stems(const std::vector<std::uint32_t>& namesakes);

  std::span<const Input> inputs_;
  Compilation& result_;
  ClipSink& clips_;
  std::vector<std::string> stems_;
  std::vector<std::vector<std::uint32_t>> namesakes_;  // Groups of files that differ only in extension.
  std::vector<bool> has_namesake_, waits_;             // For each file. A data file with a namesake waits.
  GodotDisk disk_;
  GodotReader godot_{disk_};
};

}  // namespace animc
