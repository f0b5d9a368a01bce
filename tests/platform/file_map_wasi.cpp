// WebAssembly cannot map a file. So that the golden playback can open its blob there, this reads it into memory.
#ifdef __wasi__

#include <fstream>

#include "../../runtime/src/blob/file_map.hpp"

namespace anim::detail {

OpenError map_file(const char* utf8_path, std::span<const std::byte>& bytes) {
  std::ifstream file(utf8_path, std::ios::binary | std::ios::ate);
  if (!file) return missing_file();
  const auto size = static_cast<std::size_t>(file.tellg());
  auto* copy = new std::byte[size];
  file.seekg(0).read(reinterpret_cast<char*>(copy), static_cast<std::streamsize>(size));
  bytes = {copy, size};
  return {};
}

void unmap_file(std::span<const std::byte> bytes) { delete[] bytes.data(); }

}  // namespace anim::detail

#endif
