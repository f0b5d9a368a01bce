// Whole files in and out.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace animc {

/// A wrong call, or a file that cannot be read or written. The exit status is 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Says "cannot `verb` '`path`'", and why.
UsageError file_error(std::string_view verb, std::string_view path, std::error_code error);

/// Empty if the file has more than `max_bytes`. Throws a UsageError.
std::optional<std::string> read_file(std::string_view path, std::size_t max_bytes);

struct OutputFile {
  std::string_view path;
  std::span<const std::byte> bytes;
};

/// Creates the files' folders, and replaces each file in one step, in the order given. After a failure or an
/// interruption all the files are as they were, and nothing else is left behind. Throws a UsageError.
void write_files(std::span<const OutputFile> files);

inline void write_file(std::string_view path, std::span<const std::byte> bytes) {
  const OutputFile file{path, bytes};
  write_files({&file, 1});
}
inline void write_file(std::string_view path, std::string_view text) {
  write_file(path, std::as_bytes(std::span(text)));
}

/// The file that writing to `path` replaces or creates. A link stays a link, even if it leads nowhere yet.
std::filesystem::path written_file(std::string_view path);

/// Overwrites a file with no regard for its old bytes.
std::error_code write_in_place(const std::filesystem::path& path, std::span<const std::byte> bytes);

/// Writes to standard output, and throws a UsageError if that fails.
void write_out(std::string_view text);
void write_error(std::string_view text);

}  // namespace animc
