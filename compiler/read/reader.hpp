// What a reader is given, and where its results go. A reader is a function `void read_x(const Reading&)`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "read/referenced_files.hpp"
#include "read/tree.hpp"
#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc {

/// The stem of the editor's file that a sheet or rig is imported from. Empty for one that is written.
using ImportStem = std::optional<std::string_view>;

/// Takes clips, masks, sheets and rigs written in the source format, and validates them.
class ClipSink {
 public:
  virtual ~ClipSink() = default;
  /// `place` is where the name is written. Neither `name` nor `spec` need outlive the call.
  virtual void add_clip(std::string_view name, Place place, const Node& spec) = 0;
  /// Only looks for further faults in a clip whose name is faulty.
  virtual void check_unnamed_clip(std::uint32_t file, const Node& spec) = 0;
  /// Adds the clips of a value that may be another program's settings, if one of them extends a clip of the build.
  virtual void add_possible_clips(std::uint32_t file, std::string_view stem, const Node& root) = 0;

  virtual void add_mask(std::string_view name, Place place, const Node& spec) = 0;
  virtual void add_sheet(std::string_view name, Place place, const Node& spec, ImportStem stem) = 0;
  virtual void add_rig(std::string_view name, Place place, const Node& spec, ImportStem stem) = 0;
  virtual ReferencedFiles& files() = 0;
};

/// One source file being read.
struct Reading {
  std::string_view text;  ///< Valid UTF-8 with no byte order mark and any line ends. A NUL follows its last byte.
  std::string_view stem;  ///< What clips that have no name of their own are named after.
  std::uint32_t file;
  Diagnostics& diagnostics;
  ClipSink& clips;

  Place place(std::uint32_t offset) const { return {file, offset}; }
  void report(Code code, std::uint32_t offset, std::string message) const {
    diagnostics.report(code, place(offset), std::move(message));
  }
  void add_clip(std::string_view name, std::uint32_t name_offset, const Node& spec) const {
    clips.add_clip(name, place(name_offset), spec);
  }
  /// An imported sheet or rig yields its name to a written one, and is renamed if another import has it.
  void add_imported_sheet(std::string_view name, std::uint32_t offset, const Node& spec) const {
    clips.add_sheet(name, place(offset), spec, stem);
  }
  void add_imported_rig(std::string_view name, std::uint32_t offset, const Node& spec) const {
    clips.add_rig(name, place(offset), spec, stem);
  }
  ReferencedFiles& files() const { return clips.files(); }
};

}  // namespace animc
