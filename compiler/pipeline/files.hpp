// Whole files in and out.
#pragma once

#include <cstddef>
#include <cstdio>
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

/// Empty if the file has more than `max_bytes`. Throws a UsageError.
std::optional<std::string> read_file(std::string_view path, std::size_t max_bytes);

/// Creates the file's folder, and replaces the file in one step or not at all. Throws a UsageError.
void write_file(std::string_view path, std::span<const std::byte> bytes);
inline void write_file(std::string_view path, std::string_view text) {
  write_file(path, std::as_bytes(std::span(text)));
}

/// As `write_file`, but a file that already has this text keeps its time, so that nothing is rebuilt for it.
void write_file_if_changed(std::string_view path, std::string_view text);

/// Writes to standard output, and throws a UsageError if that fails.
void write_out(std::string_view text);
void write_error(std::string_view text);

}  // namespace animc
