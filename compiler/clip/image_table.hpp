#pragma once

#include <map>
#include <optional>
#include <vector>

#include "clip/fields.hpp"
#include "read/referenced_files.hpp"

namespace animc {

/// An image as a sheet or a frame names it.
struct ImageUse {
  std::uint32_t index;  ///< In the table.
  std::uint32_t width, height;
  bool is_measured;  ///< Its size is that of its file, so no rectangle may reach outside.
};

/// The images that the sheets of one build name.
class ImageTable {
 public:
  explicit ImageTable(ReferencedFiles& files) : files_(files) {}

  /// Reads `image`, which `fields` has, and `size`. Empty if they are faulty.
  std::optional<ImageUse> read(const Checker& check, const Fields& fields, bool is_imported);

  /// Gives the set the images that its sheets show, each under a name of its own, and points the frames at those.
  void finish(ClipSet& set, Diagnostics& diagnostics);

 private:
  struct Entry {
    Image image;
    bool is_written = false;  ///< A sheet that is not imported names it.
  };

  ReferencedFiles& files_;
  std::vector<Entry> entries_;
  std::map<std::pair<std::string, std::string>, std::uint32_t> indices_;  // By name and file.
};

/// Reads each image's file into its `bytes`.
void embed_images(std::vector<Image>& images, ReferencedFiles& files, Diagnostics& diagnostics);

}  // namespace animc
