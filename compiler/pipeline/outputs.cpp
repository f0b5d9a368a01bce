#include "pipeline/outputs.hpp"

#include <fmt/format.h>

#include <set>

#include "pipeline/files.hpp"
#include "pipeline/os.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

bool is_one_of(const fs::path& output, const Inputs& inputs) {
  std::error_code ignored;
  if (!fs::is_regular_file(output, ignored)) return false;
  for (const Input& input : inputs.files) {
    if (fs::equivalent(output, os::to_path(input.path), ignored)) return true;
  }
  return false;
}

std::string escaped_for_make(std::string_view path) {
  if (path.find_first_of("\r\n") != std::string_view::npos) {
    throw UsageError(fmt::format("a depfile cannot name '{}', as it has a line break", path));
  }
  std::string escaped;
  std::size_t backslashes = 0;  // Those just before a space are doubled.
  for (std::size_t i = 0; i < path.size(); ++i) {
    const char c = path[i];
    const bool is_drive_colon = i == 1 && path.substr(1).starts_with(":/");
    if (c == ' ' || c == '\t') escaped.append(backslashes + 1, '\\');
    if (c == '#' || (c == ':' && !is_drive_colon)) escaped += '\\';
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

}  // namespace

void check_outputs(std::span<const std::string> outputs, const Inputs& inputs) {
  std::set<fs::path> taken;
  for (const std::string& output : outputs) {
    if (output.empty()) continue;
    const fs::path path = os::to_path(output);
    if (is_one_of(path, inputs)) throw UsageError(fmt::format("will not write '{}': it is a source", output));
    // Most likely `-o clips/*.json`, whose first file is then no source.
    const SourceKind kind = source_kind(output);
    if (kind != SourceKind::unknown) {
      throw UsageError(fmt::format("will not write '{}': its extension is that of a source", output));
    }
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    if (!error && !taken.insert(real).second) throw UsageError(fmt::format("'{}' is named as two outputs", output));
  }
}

std::string depfile_text(std::string_view target, const Inputs& inputs) {
  std::set<std::string> needs;
  for (const Input& input : inputs.files) needs.insert(escaped_for_make(input.path));
  for (const std::string& folder : inputs.folders) needs.insert(escaped_for_make(folder));

  std::string text = escaped_for_make(os::to_utf8(os::to_path(target))) + ":";
  for (const std::string& need : needs) text += " \\\n  " + need;
  text += "\n";
  // With a rule of its own, a source that is deleted starts a build and does not stop Make.
  for (const std::string& need : needs) text += "\n" + need + ":\n";
  return text;
}

}  // namespace animc
