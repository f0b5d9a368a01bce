#pragma once

#include <vector>

#include "clip/image_table.hpp"
#include "clip/known_names.hpp"
#include "read/art_limits.hpp"

namespace animc {

/// How many frames the grids of one build may make in all.
inline constexpr std::size_t max_grid_frames = 1'048'576;

class SheetReader {
 public:
  explicit SheetReader(ImageTable& images) : images_(images) {}

  /// The frames of a sheet, whose images are indices into the table. A faulty sheet has fewer, or none.
  std::vector<Frame> read(const Checker& check, const Node& spec, bool is_imported);

 private:
  ImageTable& images_;
  std::size_t grid_frames_ = 0;
};

/// A sheet's name, which also goes to `uses`. Empty for null, and if it is faulty.
std::string_view read_sheet_name(const Checker& check, const Node& node, std::vector<NameUse>& uses);

}  // namespace animc
