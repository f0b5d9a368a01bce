#include "pipeline/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>

#include "pipeline/os.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

bool write_all(std::FILE* file, std::span<const std::byte> bytes) {
  return (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) && std::fflush(file) == 0;
}

}  // namespace

UsageError file_error(std::string_view verb, std::string_view path, std::error_code error) {
  return UsageError(fmt::format("cannot {} '{}': {}", verb, utf8::printable(path), error.message()));
}

std::optional<std::string> read_file(std::string_view path, std::size_t max_bytes) {
  const fs::path native = os::to_path(path);
  const os::File file = os::open(native, "rb");
  if (!file) throw file_error("read", path, last_error());
  std::error_code no_size;  // A pipe has none, and is read in growing steps.
  const std::uintmax_t size = fs::file_size(native, no_size);
  if (!no_size && size > max_bytes) return {};

  std::string bytes;
  std::size_t filled = 0;
  for (auto room = static_cast<std::size_t>(no_size ? 4096 : size + 1); filled == bytes.size(); room *= 2) {
    if (filled > max_bytes) return {};
    bytes.resize(std::min(room - 1, max_bytes) + 1);
    filled += std::fread(bytes.data() + filled, 1, bytes.size() - filled, file.get());
  }
  if (std::ferror(file.get()) != 0) throw file_error("read", path, last_error());
  bytes.resize(filled);
  return bytes;
}

std::error_code write_in_place(const fs::path& path, std::span<const std::byte> bytes) {
  os::File file = os::open(path, "wb");
  return file && write_all(file.get(), bytes) && std::fclose(file.release()) == 0 ? std::error_code() : last_error();
}

void write_out(std::string_view text) {
  if (!write_all(stdout, std::as_bytes(std::span(text)))) throw file_error("write", "standard output", last_error());
}

void write_error(std::string_view text) { write_all(stderr, std::as_bytes(std::span(text))); }

}  // namespace animc
