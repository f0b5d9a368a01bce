#ifndef _WIN32

#include "pipeline/os.hpp"

#include <unistd.h>
#if defined(__linux__) && defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace animc::os {

std::filesystem::path to_path(std::string_view utf8) { return utf8; }

std::string to_utf8(const std::filesystem::path& path) { return path.native(); }

std::vector<std::string> arguments(int argc, char** argv) { return {argv + (argc > 0 ? 1 : 0), argv + argc}; }

void prepare_streams() {}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

// Page faults are a fifth of a large build's time. This grows the heap once, and asks for huge pages there.
void expect_allocations([[maybe_unused]] std::size_t bytes) {
#if defined(__linux__) && defined(__GLIBC__)
  constexpr std::size_t huge_page = 2 << 20;
  constexpr int default_mmap_max = 65536;
  if (bytes < 2 * huge_page) return;
  mallopt(M_TRIM_THRESHOLD, -1);
  mallopt(M_MMAP_MAX, 0);
  void* room = nullptr;
  if (posix_memalign(&room, static_cast<std::size_t>(sysconf(_SC_PAGESIZE)), bytes) == 0)
    madvise(room, bytes, MADV_HUGEPAGE);
  std::free(room);
  mallopt(M_MMAP_MAX, default_mmap_max);
#endif
}

File open(const std::filesystem::path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

}  // namespace animc::os

#endif
