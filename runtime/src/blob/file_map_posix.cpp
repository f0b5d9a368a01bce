#if !defined(_WIN32) && !defined(__wasm__)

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

/// Calls `use(descriptor, size)` on a regular file that is not too large for a blob.
template <class Use>
OpenError with_file(const char* utf8_path, Use use) {
  const int file = ::open(utf8_path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);  // A FIFO must not block.
  if (file < 0) return last_error();
  const OpenError error = [&] {
    struct stat status {};
    if (::fstat(file, &status) != 0) return last_error();
    if (!S_ISREG(status.st_mode)) return not_a_file();
    if (static_cast<std::uint64_t>(status.st_size) > schema::max_blob_size) return oversized_file();
    return status.st_size == 0 ? OpenError{} : use(file, static_cast<std::size_t>(status.st_size));
  }();
  ::close(file);
  return error;
}

}  // namespace

OpenError map_file(const char* utf8_path, std::span<const std::byte>& bytes) {
  return with_file(utf8_path, [&bytes](int file, std::size_t size) {
#ifdef MAP_POPULATE
    constexpr int flags = MAP_PRIVATE | MAP_POPULATE;  // Verifying reads every page anyway.
#else
    constexpr int flags = MAP_PRIVATE;
#endif
    void* address = ::mmap(nullptr, size, PROT_READ, flags, file, 0);
    if (address == MAP_FAILED) return last_error();  // NOLINT(performance-no-int-to-ptr): POSIX defines it so
    bytes = {static_cast<const std::byte*>(address), size};
    return OpenError{};
  });
}

OpenError read_file(const char* utf8_path, Function<std::span<std::byte>, std::size_t> memory,
                    std::span<const std::byte>& bytes) {
  return with_file(utf8_path, [&](int file, std::size_t size) {
    const std::span<std::byte> buffer = memory(size);
    if (buffer.size() < size) return too_little_memory(buffer.size(), size);
    for (::ssize_t count = -1; count != 0 && bytes.size() < size;) {
      count = ::read(file, buffer.data() + bytes.size(), size - bytes.size());
      if (count < 0 && errno != EINTR) return last_error();
      if (count > 0) bytes = buffer.first(bytes.size() + static_cast<std::size_t>(count));
    }
    return OpenError{};
  });
}

void unmap_file(std::span<const std::byte> bytes) {
  if (!bytes.empty()) ::munmap(const_cast<std::byte*>(bytes.data()), bytes.size());
}

}  // namespace anim::detail

#endif
