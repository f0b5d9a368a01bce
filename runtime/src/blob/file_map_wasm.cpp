#ifdef __wasm__

#include "blob/file_map.hpp"

namespace anim::detail {

// These are weak, so that a program whose host has files can link its own.

[[gnu::weak]] OpenError map_file(const char* /*utf8_path*/, std::span<const std::byte>& /*bytes*/) {
  return {Error::unreadable, "WebAssembly cannot map a file; load its bytes, and view them"};
}

[[gnu::weak]] void unmap_file(std::span<const std::byte> /*bytes*/) {}

}  // namespace anim::detail

#endif
