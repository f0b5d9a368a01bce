#pragma once

#include "anim/data.hpp"
#include "anim/name.hpp"

namespace anim {

namespace schema {
struct MaskRecord;
}

/// A handle to a mask, which says how much of each target a layer takes. It is valid as long as the blob's bytes are.
class Mask {
 public:
  constexpr Mask() = default;
  constexpr Mask(const schema::Blob* blob, const schema::MaskRecord* record)
      : blob_(record != nullptr ? blob : nullptr), record_(record) {}

  explicit operator bool() const { return record_ != nullptr; }
  friend bool operator==(Mask, Mask) = default;
  Name name() const;

  /// The weight of a target, and the length of the entry that gives it.
  struct Match {
    float weight = 0;
    std::size_t length = 0;
  };
  /// Finds the longest entry that is the target's name or a leading part of its path. An empty handle covers all.
  Match match(std::string_view target) const;

  const schema::Blob* blob() const { return blob_; }

 private:
  const schema::Blob* blob_ = nullptr;
  const schema::MaskRecord* record_ = nullptr;
};

}  // namespace anim
