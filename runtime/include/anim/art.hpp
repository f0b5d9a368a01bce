// Handles to a blob's images and rigs. Each is valid as long as the blob's bytes are, even if the Bank is moved.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "anim/capacity.hpp"
#include "anim/data.hpp"
#include "anim/name.hpp"

namespace anim {

namespace schema {
struct RigRecord;
}

/// A picture file that sheets cut their frames from. The game loads it; the runtime never decodes one.
class Image {
 public:
  constexpr Image() = default;
  constexpr Image(const schema::Blob* blob, std::uint32_t index) : blob_(blob), index_(index) {}

  explicit operator bool() const { return blob_ != nullptr; }
  friend bool operator==(Image, Image) = default;

  /// Its place among the blob's images, for looking up the game's texture.
  std::size_t index() const { return index_; }
  /// Its path below the folder that was compiled. The text ends with a NUL.
  Name name() const;
  float width() const;
  float height() const;
  /// The whole file if the blob was built with `--embed-images`, and otherwise nothing.
  std::span<const std::byte> bytes() const;

 private:
  const schema::Blob* blob_ = nullptr;
  std::uint32_t index_ = 0;
};

/// A tree of parts with a rest pose and pictures, from which Characters are made.
class Rig {
 public:
  constexpr Rig() = default;

  explicit operator bool() const { return record_ != nullptr; }
  friend bool operator==(Rig, Rig) = default;
  Name name() const;

  /// Parents come before their children, and the first part is the root, `.`. No character gives more quads than this.
  std::size_t part_count() const;
  Name part_at(std::size_t index) const;
  /// The index of a part's parent. The root's is 0.
  std::size_t parent_of(std::size_t index) const;
  std::optional<std::size_t> find_part(Name name) const;

  /// The room that it takes to play the rig's clips, with `extra` added. `slots`, `callbacks` and `layers` are the
  /// game's to choose. The other fields are needed only for clips from other blobs.
  Capacity needs(Capacity extra = {}) const;
  /// The memory that a Character of this rig takes. It may have any alignment.
  std::size_t bytes(Capacity extra = {}) const;

 private:
  friend struct detail::ClipAccess;
  const schema::Blob* blob_ = nullptr;
  const schema::RigRecord* record_ = nullptr;
  bool wide_vectors_ = false;
};

}  // namespace anim
