#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

#include "layout.hpp"

namespace anim::schema {

std::uint64_t checksum(std::span<const std::byte> file) {
  // One call site keeps one copy of the hash in a game's binary.
  std::uint64_t hash = 0;
  for (const auto part : {file.first(body_offset - sizeof hash), file.subspan(body_offset)}) {
    hash = XXH64(part.data(), part.size(), hash);
  }
  return hash;
}

}  // namespace anim::schema
