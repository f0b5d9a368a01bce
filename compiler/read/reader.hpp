// What a reader is given, and where its results go. A reader is a function `void read_x(const Reading&)`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "read/tree.hpp"
#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc {

/// Takes clips written in the clip format, and validates them.
class ClipSink {
 public:
  virtual ~ClipSink() = default;
  /// `place` is where the name is written. Neither `name` nor `spec` need outlive the call.
  virtual void add_clip(std::string_view name, Place place, const Node& spec) = 0;
  /// Only looks for further faults in a clip whose name is faulty.
  virtual void check_unnamed_clip(std::uint32_t file, const Node& spec) = 0;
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
};

}  // namespace animc
