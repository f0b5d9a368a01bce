// All that differs between operating systems. Everywhere else, a path or an argument is a UTF-8 string.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace animc::os {

std::filesystem::path to_path(std::string_view utf8);
/// With forward slashes, unless it is a Windows path that needs its `\\?\` prefix.
std::string to_utf8(const std::filesystem::path& path);

/// The arguments after the program's name. On Windows, whose shells do not, this expands wildcards.
std::vector<std::string> arguments(int argc, char** argv);

/// Makes standard output and error carry UTF-8 and line ends unchanged.
void prepare_streams();

/// Whether the stream is a terminal that understands escape sequences.
bool is_terminal(std::FILE* stream);

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;
/// As `fopen`.
File open(const std::filesystem::path& path, const char* mode);

/// Gives `from` the name `to` in one step. Whoever has the old `to` open keeps its bytes.
std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to);

/// Deletes a file if it can, even a read-only one.
void remove(const std::filesystem::path& file);

}  // namespace animc::os
