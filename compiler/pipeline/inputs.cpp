#include "pipeline/inputs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "pipeline/os.hpp"
#include "report/ascii.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? path : real;
}

class Finder {
 public:
  void add_argument(const std::string& argument) {
    std::error_code ignored;
    const std::size_t equals = argument.find('=');
    const bool has_stem = equals != 0 && equals != std::string::npos && !fs::exists(os::to_path(argument), ignored);
    const std::string stem = has_stem ? argument.substr(0, equals) : "";
    const fs::path path = os::to_path(has_stem ? argument.substr(equals + 1) : argument);
    if (fs::is_directory(path, ignored)) {
      std::set<fs::path> visited;
      add_folder(path, real_path(path), has_stem ? stem + "/" : "", has_stem, visited);
    } else {
      add_file({os::to_utf8(path), has_stem ? stem : os::to_utf8(path.stem())}, real_path(path), has_stem);
    }
  }

  /// A file that is reached in several ways is read once for each stem given to it, or else once in all. Which way
  /// counts does not depend on the order of the arguments.
  Inputs finish() {
    const auto rank = [](const Found& way) {
      return std::tuple(!way.has_given_stem, way.input.in_folder, way.input.stem);
    };
    std::map<std::string_view, const Found*> best;
    for (const Found& way : found_) {
      const auto [entry, is_new] = best.emplace(way.real_path, &way);
      if (!is_new && rank(way) < rank(*entry->second)) entry->second = &way;
    }
    std::set<std::pair<std::string_view, std::string_view>> taken;
    for (const Found& way : found_) {
      const bool counts = way.has_given_stem || best[way.real_path] == &way;
      if (counts && taken.emplace(way.real_path, way.input.stem).second) inputs_.files.push_back(way.input);
    }
    return std::move(inputs_);
  }

 private:
  struct Found {
    Input input;
    std::string real_path;
    bool has_given_stem;
  };

  void add_file(Input input, const fs::path& real, bool has_given_stem) {
    found_.push_back({std::move(input), os::to_utf8(real), has_given_stem});
  }

  void add_folder(const fs::path& folder, const fs::path& real, const std::string& prefix, bool has_given_stem,
                  std::set<fs::path>& visited) {
    if (!visited.insert(real).second) return;
    std::error_code error;
    std::map<std::string, fs::directory_entry> entries;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error)) {
      entries.emplace(os::to_utf8(at->path().filename()), *at);
    }
    if (error) {
      const std::string path = os::to_utf8(folder);
      return add_file({path, "", true, "cannot list '" + utf8::printable(path) + "': " + error.message()}, real, false);
    }

    inputs_.folders.push_back(os::to_utf8(folder));
    for (const auto& [name, entry] : entries) {
      if (name.starts_with('.') || name == "node_modules") continue;
      const fs::path& path = entry.path();
      const auto real_entry = [&, &link = entry] {
        return link.is_symlink(error) ? real_path(path) : real / path.filename();
      };
      if (entry.is_directory(error)) {
        add_folder(path, real_entry(), prefix + name + "/", has_given_stem, visited);
      } else if (source_kind(name) != SourceKind::unknown && !entry.is_other(error)) {
        add_file({os::to_utf8(path), prefix + name.substr(0, name.rfind('.')), true}, real_entry(), has_given_stem);
      }
    }
  }

  std::vector<Found> found_;
  Inputs inputs_;
};

}  // namespace

SourceKind source_kind(std::string_view path) {
  const std::string extension = ascii::lower(path.substr(std::min(path.rfind('.'), path.size())));
  if (extension == ".json" || extension == ".json5" || extension == ".jsonc") return SourceKind::data;
  if (extension == ".js" || extension == ".mjs") return SourceKind::script;
  if (extension == ".tscn" || extension == ".tres") return SourceKind::godot_text;
  if (extension == ".scn" || extension == ".res") return SourceKind::godot_binary;
  return SourceKind::unknown;
}

Inputs find_inputs(std::span<const std::string> arguments) {
  Finder finder;
  for (const std::string& argument : arguments) finder.add_argument(argument);
  Inputs inputs = finder.finish();
  if (inputs.files.empty() && !inputs.folders.empty())
    inputs.files.push_back({inputs.folders.front(), "", true, "", true});
  return inputs;
}

}  // namespace animc
