// The files that sources refer to, such as images: where they are, what the blob calls them, and their sizes.
// Paths are UTF-8, and absolute or relative to the working folder.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace animc {

inline constexpr std::uint32_t max_image_side = 16'384;

struct ImageSize {
  std::uint32_t width = 0, height = 0;
  std::string fault;  ///< Why it has no size, in words that follow "it". Empty if it has one.
};

struct ImageRef {
  std::string name;  ///< What the blob calls it.
  std::string path;
};

/// There is one for a build. A `file` is the number of one of its sources.
class ReferencedFiles {
 public:
  virtual ~ReferencedFiles() = default;

  virtual const std::string& source_path(std::uint32_t file) const = 0;
  /// Says that the build's result depends on this file, or on its absence.
  virtual void depend_on(std::string_view path) = 0;
  /// The same text for all paths that lead to one file.
  virtual const std::string& identity(std::string_view path) = 0;

  /// The image at a path from a source's folder, named by its path below the folder that was searched.
  virtual ImageRef image_beside(std::uint32_t file, std::string_view relative_path) const = 0;
  /// Says which file a name stands for in the sheets that are imported from a source.
  virtual void name_image(std::uint32_t file, ImageRef image) = 0;
  /// The image that was given this name. Without one, it is looked for beside the source.
  virtual ImageRef named_image(std::uint32_t file, std::string_view name) const = 0;

  /// Reads each file once, and depends on it.
  virtual const ImageSize& image_size(std::string_view path) = 0;
  /// Reads the whole file into `bytes`, and depends on it.
  virtual ImageSize load_image(std::string_view path, std::string& bytes) = 0;
};

}  // namespace animc
