// SOURCE arguments -> the files of a build.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace animc {

enum class SourceKind { unknown, data, script, godot_text, godot_binary };

/// By the file's extension, in any letter case. Which of data and script a text is, only its first token decides.
SourceKind source_kind(std::string_view path);
bool is_godot_file(std::string_view path);

struct Input {
  std::string path;
  std::string stem;
  bool in_folder = false;        ///< It was found and not named, so it may have nothing to do with clips.
  std::string fault;             ///< Why this folder cannot be listed.
  bool is_empty_folder = false;  ///< It stands in where there is no file at all, so that faults have a place.
  std::string searched_folder;   ///< The argument below which it was found. Empty for a file that was named.
  std::string real_path;         ///< Absolute and without links. Empty for a source that is held in memory.
  bool has_given_stem = false;   ///< It was named as `STEM=FILE`.
  bool is_referenced = false;    ///< It is no source, but a source refers to it.
};

struct Inputs {
  std::vector<Input> files;          ///< In the order given, a folder's sorted by name. Each file is there once.
  std::vector<std::string> folders;  ///< All that were searched.
};

/// An argument is `FILE`, `FOLDER`, `STEM=FILE` or `STEM=FOLDER`. The search of a folder passes over what one of
/// the `excluded` globs matches.
Inputs find_inputs(std::span<const std::string> arguments, std::span<const std::string> excluded = {});

/// As `Input::real_path`. The file need not exist.
std::string real_path_of(std::string_view path);

}  // namespace animc
