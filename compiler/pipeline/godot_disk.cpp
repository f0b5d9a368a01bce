#include "pipeline/godot_disk.hpp"

#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

fs::path absolute_path(std::string_view path) {
  std::error_code ignored;
  return fs::absolute(os::to_path(path), ignored).lexically_normal();
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

/// The path from `folder`, if it lies below it.
std::optional<fs::path> path_below(const fs::path& path, const fs::path& folder) {
  fs::path relative = path.lexically_relative(folder);
  return relative.empty() || *relative.begin() == ".." ? std::nullopt : std::optional(std::move(relative));
}

}  // namespace

GodotDisk::GodotDisk(std::span<const Input> inputs, const Loader& load, Diagnostics& diagnostics, ClipSink& clips)
    : inputs_(inputs), load_(load), diagnostics_(diagnostics), clips_(clips) {
  for (std::uint32_t file = 0; file < inputs.size(); ++file) {
    const Input& input = inputs[file];
    if (!is_godot_file(input.path)) continue;
    // A file may be a source under several stems, in any order.
    const auto known = sources_.emplace(input.real_path.empty() ? real_path(input.path) : input.real_path, file).first;
    if (input.stem < inputs[known->second].stem) known->second = file;
  }
}

const Input& GodotDisk::input_of(std::uint32_t file) const {
  return file < inputs_.size() ? inputs_[file] : referenced_[file - inputs_.size()].input;
}

const std::string& GodotDisk::real_path(const std::string& path) { return clips_.files().identity(path); }

const std::string& GodotDisk::project_above(const std::string& folder) {
  const auto [known, is_new] = projects_.try_emplace(folder);
  if (!is_new) return known->second;
  const fs::path path = os::to_path(folder);
  if (is_file(path / "project.godot")) return known->second = folder;
  return path.has_relative_path() ? known->second = project_above(os::to_utf8(path.parent_path())) : known->second;
}

const std::string& GodotDisk::folder_of(std::uint32_t file) {
  const auto [known, is_new] = folders_.try_emplace(file);
  if (is_new) known->second = os::to_utf8(absolute_path(input_of(file).path).parent_path());
  return known->second;
}

std::string GodotDisk::resource_root(const std::string& folder, std::string_view wanted) {
  if (const std::string& project = project_above(folder); !project.empty()) return project;
  // Files that were copied out of their project may still lie as they did in it.
  for (fs::path root = os::to_path(folder); root.has_relative_path(); root = root.parent_path()) {
    if (is_file(root / os::to_path(wanted))) return os::to_utf8(root);
  }
  return folder;
}

const GodotDisk::Root& GodotDisk::describe_root(const std::string& folder, const Input& user) {
  const bool is_relative = os::to_path(user.path).is_relative();
  const auto [known, is_new] = roots_.try_emplace({folder, user.searched_folder, is_relative});
  Root& root = known->second;
  if (!is_new) return root;
  const fs::path path = os::to_path(folder);
  root.path = is_relative ? path.lexically_proximate(absolute_path(".")) : path;
  if (!user.searched_folder.empty()) root.name = path_below(path, absolute_path(user.searched_folder)).value_or("");
  return root;
}

godot::Location GodotDisk::locate(std::uint32_t from, std::string_view reference) {
  constexpr std::string_view prefix = "res://";
  const bool is_from_root = reference.starts_with(prefix);
  if (is_from_root) reference.remove_prefix(prefix.size());
  const std::string& folder = folder_of(from);
  const std::string root_folder = resource_root(folder, reference);
  fs::path below = os::to_path(reference).relative_path();
  if (!is_from_root) below = os::to_path(folder).lexically_relative(os::to_path(root_folder)) / below;

  const Root& root = describe_root(root_folder, input_of(from));
  const std::string name = os::to_utf8((root.name / below).lexically_normal());
  godot::Location location{os::to_utf8((root.path / below).lexically_normal()),
                           utf8::find_invalid(name) == std::string::npos ? name : utf8::printable(name)};
  if (!is_godot_file(location.path)) return location;
  if (const auto source = sources_.find(real_path(location.path)); source != sources_.end()) {
    location.file = source->second;
  }
  return location;
}

std::optional<Reading> GodotDisk::read(std::uint32_t from, const godot::Location& location) {
  const auto [known, is_new] = tried_.try_emplace(real_path(location.path));
  std::optional<std::uint32_t>& file = known->second;
  if (is_new) clips_.files().depend_on(location.path);
  if (is_new && source_kind(location.path) == SourceKind::godot_text && is_file(os::to_path(location.path))) {
    const Input input{.path = location.path, .searched_folder = input_of(from).searched_folder, .is_referenced = true};
    try {
      std::optional<std::string> text = load_(input);
      if (!text || utf8::find_invalid(*text) != std::string::npos) return {};
      if (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
      file = static_cast<std::uint32_t>(inputs_.size() + referenced_.size());
      referenced_.push_back({input, {location.path, *std::move(text)}});
    } catch (const UsageError&) {
      return {};
    }
  }
  if (!file) return {};
  return Reading{referenced_[*file - inputs_.size()].source.text, "", *file, diagnostics_, clips_};
}

void GodotDisk::move_sources_to(std::vector<Source>& sources) {
  for (Referenced& file : referenced_) sources.push_back(std::move(file.source));
}

}  // namespace animc
