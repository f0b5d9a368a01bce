#pragma once

#include <cstddef>
#include <span>

#include "anim/bank.hpp"

namespace anim::detail {

/// Maps a whole file read-only, so that another may still be renamed over it. An empty file maps to no bytes.
OpenError map_file(const char* utf8_path, std::span<const std::byte>& bytes);
void unmap_file(std::span<const std::byte> bytes);
/// Copies a whole file into the memory that `memory` gives for its size. One that shrinks meanwhile gives fewer bytes.
OpenError read_file(const char* utf8_path, Function<std::span<std::byte>, std::size_t> memory,
                    std::span<const std::byte>& bytes);

inline OpenError too_little_memory(std::uint64_t given, std::uint64_t size) {
  return {Error::buffer_too_small, "the memory has % bytes, and the file has %", given, size};
}
inline OpenError missing_file() { return {Error::unreadable, "there is no such file"}; }
inline OpenError forbidden_file() { return {Error::unreadable, "there is no permission to read the file"}; }
inline OpenError not_a_file() { return {Error::unreadable, "it is a folder or a device, not a file"}; }
inline OpenError oversized_file() { return {Error::foreign, "not an animc blob: it is 2 GiB or more"}; }
inline OpenError system_error(std::uint64_t code) {
  return {Error::unreadable, "the file cannot be read (system error %)", code};
}

}  // namespace anim::detail
