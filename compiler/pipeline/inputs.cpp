#include "pipeline/inputs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "pipeline/glob.hpp"
#include "pipeline/os.hpp"
#include "report/ascii.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? fs::absolute(path, error).lexically_normal() : real;
}

class Finder {
 public:
  explicit Finder(std::span<const std::string> excluded) : excluded_(excluded) {}

  void add_argument(const std::string& argument) {
    std::error_code ignored;
    const std::size_t equals = argument.find('=');
    const bool has_stem = equals != 0 && equals != std::string::npos && !fs::exists(os::to_path(argument), ignored);
    const std::string stem = has_stem ? argument.substr(0, equals) : "";
    const fs::path path = os::to_path(has_stem ? argument.substr(equals + 1) : argument);
    if (fs::is_directory(path, ignored)) {
      Search search{os::to_utf8(path), has_stem ? stem + "/" : ""};
      add_folder(path, real_path(path), "", search);
    } else {
      add_file(
          {.path = os::to_utf8(path), .stem = has_stem ? stem : os::to_utf8(path.stem()), .has_given_stem = has_stem},
          real_path(path), has_stem);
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
      const auto [entry, is_new] = best.emplace(way.input.real_path, &way);
      if (!is_new && rank(way) < rank(*entry->second)) entry->second = &way;
    }
    std::set<std::pair<std::string_view, std::string_view>> taken;
    for (const Found& way : found_) {
      const bool counts = way.has_given_stem || best[way.input.real_path] == &way;
      if (counts && taken.emplace(way.input.real_path, way.input.stem).second) inputs_.files.push_back(way.input);
    }
    return std::move(inputs_);
  }

 private:
  struct Found {
    Input input;
    bool has_given_stem;  ///< Its own, or its folder's.
  };

  /// Of one folder argument.
  struct Search {
    std::string root;
    std::string stem_prefix;
    std::set<fs::path> visited;
  };

  void add_file(Input input, const fs::path& real, bool has_given_stem) {
    input.real_path = os::to_utf8(real);
    found_.push_back({std::move(input), has_given_stem});
  }

  /// A glob may start where the searched folder's path does, or below that folder.
  bool is_excluded(const std::string& path_below, const fs::path& path, bool is_folder) const {
    return std::ranges::any_of(excluded_, [&](const std::string& glob) {
      return matches_glob(glob, path_below, is_folder) || matches_glob(glob, os::to_utf8(path), is_folder);
    });
  }

  void add_folder(const fs::path& folder, const fs::path& real, const std::string& below, Search& search) {
    if (!search.visited.insert(real).second) return;
    std::error_code error;
    std::map<std::string, fs::directory_entry> entries;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error)) {
      std::string name = os::to_utf8(at->path().filename());
      std::error_code ignored;
      const bool matters = name == ".gdignore" || source_kind(name) != SourceKind::unknown || at->is_directory(ignored);
      if (matters) entries.emplace(std::move(name), *at);
    }
    if (error) {
      const std::string path = os::to_utf8(folder);
      return add_file({path, "", true, "cannot list '" + utf8::printable(path) + "': " + error.message()}, real, false);
    }

    inputs_.folders.push_back(os::to_utf8(folder));
    if (!below.empty() && entries.contains(".gdignore")) return;
    for (const auto& [name, entry] : entries) {
      if (name.starts_with('.') || name == "node_modules") continue;
      const fs::path& path = entry.path();
      const auto real_entry = [&, &link = entry] {
        return link.is_symlink(error) ? real_path(path) : real / path.filename();
      };
      const bool is_folder = entry.is_directory(error);
      if (is_excluded(below + name, path, is_folder)) continue;
      if (is_folder) {
        add_folder(path, real_entry(), below + name + "/", search);
      } else if (!entry.is_other(error)) {
        const std::string stem = search.stem_prefix + below + name.substr(0, name.rfind('.'));
        add_file({.path = os::to_utf8(path), .stem = stem, .in_folder = true, .searched_folder = search.root},
                 real_entry(), !search.stem_prefix.empty());
      }
    }
  }

  std::span<const std::string> excluded_;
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

bool is_godot_file(std::string_view path) {
  const SourceKind kind = source_kind(path);
  return kind == SourceKind::godot_text || kind == SourceKind::godot_binary;
}

std::string real_path_of(std::string_view path) { return os::to_utf8(real_path(os::to_path(path))); }

Inputs find_inputs(std::span<const std::string> arguments, std::span<const std::string> excluded) {
  Finder finder(excluded);
  for (const std::string& argument : arguments) finder.add_argument(argument);
  Inputs inputs = finder.finish();
  if (inputs.files.empty() && !inputs.folders.empty())
    inputs.files.push_back({inputs.folders.front(), "", true, "", true});
  return inputs;
}

}  // namespace animc
