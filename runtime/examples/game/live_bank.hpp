#pragma once

#include <anim/anim.hpp>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

/// A library that follows a blob on disk.
///
/// It plays from a copy of the file. `anim::Bank::open` would map it, which is faster, but is safe only if every tool
/// replaces the file by renaming, as animc does.
class LiveBank {
 public:
  /// A blob without all the `required` clips is refused.
  LiveBank(std::filesystem::path path, std::span<const anim::Name> required)
      : path_(std::move(path)), required_(required) {}

  const anim::Library& library() const { return library_; }

  /// If the file has changed and is good, mounts it, calls `reload_players`, frees the old blob and returns true.
  bool refresh(const std::function<void()>& reload_players);

 private:
  bool refuse(std::string_view reason) const;

  std::filesystem::path path_;
  std::span<const anim::Name> required_;
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> last_seen_;
  std::vector<std::byte> bytes_;
  anim::FixedLibrary<1> library_;
};
