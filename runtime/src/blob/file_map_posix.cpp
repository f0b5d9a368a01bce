#ifndef _WIN32

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "blob/file_map.hpp"
#include "layout.hpp"

namespace anim::detail {
namespace {

OpenError last_error() {
  if (errno == ENOENT || errno == ENOTDIR) return missing_file();
  return errno == EACCES ? forbidden_file() : system_error(static_cast<std::uint64_t>(errno));
}

OpenError map_open_file(int file, std::span<const std::byte>& bytes) {
  struct stat status {};
  if (::fstat(file, &status) != 0) return last_error();
  if (!S_ISREG(status.st_mode)) return not_a_file();
  if (static_cast<std::uint64_t>(status.st_size) > schema::max_blob_size) return oversized_file();
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size == 0) return {};
#ifdef MAP_POPULATE
  constexpr int flags = MAP_PRIVATE | MAP_POPULATE;  // Verifying reads every page anyway.
#else
  constexpr int flags = MAP_PRIVATE;
#endif
  void* address = ::mmap(nullptr, size, PROT_READ, flags, file, 0);
  if (address == MAP_FAILED) return last_error();  // NOLINT(performance-no-int-to-ptr): POSIX defines it so
  bytes = {static_cast<const std::byte*>(address), size};
  return {};
}

}  // namespace

OpenError map_file(const char* utf8_path, std::span<const std::byte>& bytes) {
  const int file = ::open(utf8_path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);  // A FIFO must not block.
  if (file < 0) return last_error();
  const OpenError error = map_open_file(file, bytes);
  ::close(file);
  return error;
}

void unmap_file(std::span<const std::byte> bytes) {
  if (!bytes.empty()) ::munmap(const_cast<std::byte*>(bytes.data()), bytes.size());
}

}  // namespace anim::detail

#endif
