// How a scene reaches the files that it refers to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/reader.hpp"

namespace animc::godot {

/// A file that is referred to. It need not exist.
struct Location {
  std::string path;
  std::string name;                   ///< By which a blob knows it, if it is an image.
  std::optional<std::uint32_t> file;  ///< Set if it is one of the build's sources.
};

class Disk {
 public:
  virtual ~Disk() = default;
  /// `reference` is a path as the file `from` writes it, with or without `res://`.
  virtual Location locate(std::uint32_t from, std::string_view reference) = 0;
  /// A text scene or resource that is not a source, or nothing if it cannot be read. Each is read once.
  virtual std::optional<Reading> read(std::uint32_t from, const Location& location) = 0;
};

}  // namespace animc::godot
