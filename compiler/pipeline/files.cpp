#include "pipeline/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "pipeline/os.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

UsageError failure(std::string_view verb, std::string_view path, std::error_code error) {
  return UsageError(fmt::format("cannot {} '{}': {}", verb, utf8::printable(path), error.message()));
}

bool write_all(std::FILE* file, std::span<const std::byte> bytes) {
  return (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) && std::fflush(file) == 0;
}

std::error_code write_in_place(const fs::path& path, std::span<const std::byte> bytes) {
  os::File file = os::open(path, "wb");
  return file && write_all(file.get(), bytes) && std::fclose(file.release()) == 0 ? std::error_code() : last_error();
}

std::error_code write_and_replace(fs::path path, std::span<const std::byte> bytes) {
  std::error_code error, ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_in_place(path, bytes);  // Such as /dev/null.
  if (fs::exists(old)) path = fs::canonical(path, error);                                // A link stays a link.
  if (!error && path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) return error;

  std::random_device random;
  const fs::path draft = path.parent_path() / fmt::format(".animc-{:08x}{:08x}.tmp", random(), random());
  error = write_in_place(draft, bytes);
  if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!error) error = os::replace(draft, path);
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

std::optional<std::string> read_file(std::string_view path, std::size_t max_bytes) {
  const fs::path native = os::to_path(path);
  const os::File file = os::open(native, "rb");
  if (!file) throw failure("read", path, last_error());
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
  if (std::ferror(file.get()) != 0) throw failure("read", path, last_error());
  bytes.resize(filled);
  return bytes;
}

void write_file(std::string_view path, std::span<const std::byte> bytes) {
  if (const std::error_code error = write_and_replace(os::to_path(path), bytes)) throw failure("write", path, error);
}

void write_file_if_changed(std::string_view path, std::string_view text) {
  std::error_code ignored;
  if (!fs::is_regular_file(os::to_path(path), ignored) || read_file(path, text.size()) != text) write_file(path, text);
}

void write_out(std::string_view text) {
  if (!write_all(stdout, std::as_bytes(std::span(text)))) throw failure("write", "standard output", last_error());
}

void write_error(std::string_view text) { write_all(stderr, std::as_bytes(std::span(text))); }

}  // namespace animc
