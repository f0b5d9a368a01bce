#pragma once

#include <cstddef>
#include <cstdint>

namespace anim::detail {

/// Spreads names' hashes over `count` buckets, without a division.
constexpr std::size_t bucket_index(std::uint64_t hash, std::size_t count) {
  return static_cast<std::size_t>(((hash * 0x9e37'79b9'7f4a'7c15) >> 32) * count >> 32);
}

}  // namespace anim::detail
