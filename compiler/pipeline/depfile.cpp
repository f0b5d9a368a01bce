#include "pipeline/depfile.hpp"

#include <algorithm>
#include <set>

namespace animc {
namespace {

struct Tool {
  std::string_view name;
  std::string_view unreadable;  ///< The characters that it cannot read in a path, besides tabs and line breaks.
  bool has_make_syntax = false;
  bool rewrites_target = false;  ///< CMake names the output in its own way, whatever it holds.
};

// Ninja splits a path at a character that it does not know. CMake undoes our escapes, and then writes too few.
constexpr Tool tools[] = {
    {"", ";|%="},
    {.name = "make", .has_make_syntax = true},
    {"ninja", ";|&'\"`*?<>^"},
    {.name = "cmake-make", .unreadable = ";|%:\\", .rewrites_target = true},
    {.name = "cmake-ninja", .unreadable = ";|&'\"`*?<>^#$:\\", .rewrites_target = true},
};

enum class Side { target, prerequisite };

std::size_t drive_length(std::string_view path) { return path.size() > 2 && path.substr(1, 2) == ":/" ? 2 : 0; }

bool can_read(const Tool& tool, std::string_view path) {
  path.remove_prefix(drive_length(path));
  return path.find_first_of(tool.unreadable) == std::string_view::npos &&
         path.find_first_of("\t\r\n") == std::string_view::npos && !path.ends_with('\\');
}

std::string escaped(const Tool& tool, std::string_view path, Side side) {
  std::string text(path.substr(0, drive_length(path)));
  std::size_t backslashes = 0;  // Those just before a space are doubled.
  for (const char c : path.substr(text.size())) {
    const bool is_make_operator = tool.has_make_syntax && (c == ';' || c == (side == Side::target ? '%' : '|'));
    if (c == ' ') text.append(backslashes + 1, '\\');
    if (c == '#' || c == ':' || is_make_operator) text += '\\';
    if (c == '$') text += '$';
    // Make looks for an assignment and for a recipe before it expands a line, so a function hides their signs.
    const bool is_hidden = tool.has_make_syntax && (c == '=' || c == ';');
    text += is_hidden ? std::string("$(strip ") + c + ")" : std::string(1, c);
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

}  // namespace

std::vector<std::string> depfile_tools() {
  std::vector<std::string> names;
  for (const Tool& tool : tools) {
    if (!tool.name.empty()) names.emplace_back(tool.name);
  }
  return names;
}

Depfile make_depfile(std::string_view tool_name, std::string_view own_path, std::string_view target,
                     std::span<const std::string> needed) {
  const Tool& tool =
      *std::find_if(std::begin(tools), std::end(tools), [&](const Tool& t) { return t.name == tool_name; });
  if (!tool.rewrites_target && !can_read(tool, target)) return {"", {std::string(target)}};

  Depfile depfile{escaped(tool, target, Side::target) + ":"};
  std::string empty_rules;  // With a rule of its own, a source that is deleted starts a build and does not stop Make.
  for (const std::string& path : std::set(needed.begin(), needed.end())) {
    if (can_read(tool, path)) {
      depfile.text += " \\\n  " + escaped(tool, path, Side::prerequisite);
      empty_rules += "\n" + escaped(tool, path, Side::target) + ":\n";
    } else {
      depfile.left_out.push_back(path);
    }
  }
  // CMake drops a rule with no prerequisite, and Ninja would then build every time.
  if (empty_rules.empty() && tool.rewrites_target) depfile.text += " " + escaped(tool, own_path, Side::prerequisite);
  depfile.text += "\n" + empty_rules;
  return depfile;
}

}  // namespace animc
