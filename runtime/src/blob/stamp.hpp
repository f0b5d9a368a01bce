// The first 24 bytes of a blob and of a saved state: an identifier at byte 4, and a schema::Stamp at byte 8.
#pragma once

#include <cstring>

#include "anim/status.hpp"
#include "layout.hpp"

namespace anim::detail {

inline schema::Stamp read_stamp(std::span<const std::byte> bytes) {
  schema::Stamp stamp;
  if (bytes.size() >= schema::body_offset) std::memcpy(&stamp, &bytes[schema::stamp_offset], sizeof stamp);
  return stamp;
}

/// Checks the identifier, the version, that `bytes` has at least the stamped size, and if asked the checksum.
Error check_stamp(std::span<const std::byte> bytes, const char* identifier, std::uint32_t newest_version,
                  bool checksum);

}  // namespace anim::detail
