#include "pipeline/os.hpp"

#ifdef _WIN32
#include <io.h>

#include <cstring>
#else
#include <unistd.h>
#endif
#if defined(__linux__) && defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace animc::os {

std::filesystem::path to_path(std::string_view utf8) {
#ifdef _WIN32
  return std::u8string(utf8.begin(), utf8.end());
#else
  return utf8;
#endif
}

std::string to_utf8(const std::filesystem::path& path) {
#ifdef _WIN32
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
#else
  return path.native();
#endif
}

std::vector<std::string> arguments(int argc, char** argv) { return {argv + (argc > 0 ? 1 : 0), argv + argc}; }

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
  return _isatty(_fileno(stream)) != 0;
#else
  return isatty(fileno(stream)) != 0;
#endif
}

// Page faults are a fifth of a large build's time. This grows the heap once, and asks for huge pages there.
void expect_allocations([[maybe_unused]] std::size_t bytes) {
#if defined(__linux__) && defined(__GLIBC__)
  constexpr std::size_t huge_page = 2 << 20;
  constexpr int default_mmap_max = 65536;
  if (bytes < 2 * huge_page) return;
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_TRIM_THRESHOLD, -1);
  mallopt(M_MMAP_MAX, 0);
  void* room = nullptr;
  if (posix_memalign(&room, static_cast<std::size_t>(sysconf(_SC_PAGESIZE)), bytes) == 0)
    madvise(room, bytes, MADV_HUGEPAGE);
  std::free(room);
  mallopt(M_MMAP_MAX, default_mmap_max);
#endif
}

File open(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
  return File(_wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str()));
#else
  return File(std::fopen(path.c_str(), mode));
#endif
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

}  // namespace animc::os
