#pragma once

#include <anim/anim.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// A copy of a blob, which plays on whatever happens to its file.
struct Blob {
  std::vector<std::byte> bytes;
  anim::Bank bank;
};

/// Follows the game's blob on disk.
class BlobFile {
 public:
  explicit BlobFile(std::string path) : path_(std::move(path)) {}

  /// The blob, if the file has changed since the last call and is fit to play. If it is not, this prints why.
  std::optional<Blob> read_if_changed();

 private:
  std::nullopt_t refuse(std::string_view reason) const;

  std::string path_;
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> last_time_and_size_;
};
