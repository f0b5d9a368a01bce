#ifndef _WIN32

#include "pipeline/os.hpp"

#include <unistd.h>

namespace animc::os {

std::filesystem::path to_path(std::string_view utf8) { return utf8; }

std::string to_utf8(const std::filesystem::path& path) { return path.native(); }

std::vector<std::string> arguments(int argc, char** argv) { return {argv + (argc > 0 ? 1 : 0), argv + argc}; }

void prepare_streams() {}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

File open(const std::filesystem::path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

void remove(const std::filesystem::path& file) { ::unlink(file.c_str()); }

}  // namespace animc::os

#endif
