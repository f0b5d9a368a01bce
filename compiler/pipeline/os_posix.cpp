#ifndef _WIN32

#include "pipeline/os.hpp"

#include <unistd.h>
#if defined(__linux__) && defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <future>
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
  const auto grow_heap = [](std::size_t size) {
    void* room = nullptr;
    if (posix_memalign(&room, static_cast<std::size_t>(sysconf(_SC_PAGESIZE)), size) != 0) return;
    madvise(room, size, MADV_HUGEPAGE);
    std::free(room);
  };
  grow_heap(bytes);
  // A second thread gets a heap of its own, of up to 64 MiB, and leaves it to the next thread.
  std::async(grow_heap, std::min<std::size_t>(bytes / 2, 60 << 20)).wait();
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
