// Finds and reads the files that Godot's scenes and resources refer to.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "pipeline/compile.hpp"
#include "read/godot/disk.hpp"

namespace animc {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

class GodotDisk : public godot::Disk {
 public:
  GodotDisk(std::span<const Input> inputs, const Loader& load, Diagnostics& diagnostics, ClipSink& clips);

  godot::Location locate(std::uint32_t from, std::string_view reference) override;
  std::optional<Reading> read(std::uint32_t from, const godot::Location& location) override;

  /// Gives up the files that were read. Their numbers follow those of the inputs.
  void move_sources_to(std::vector<Source>& sources);

 private:
  struct Referenced {
    Input input;
    Source source;
  };

  /// What goes before a path from `res://`, to open the file and to name it in a blob.
  struct Root {
    std::filesystem::path path, name;
  };

  const Input& input_of(std::uint32_t file) const;
  /// As an absolute path.
  const std::string& folder_of(std::uint32_t file);
  const std::string& real_path(const std::string& path);
  /// The nearest folder from `folder` upwards that holds `project.godot`, or else empty.
  const std::string& project_above(const std::string& folder);
  /// The folder that stands for `res://`, for a file in `folder` that refers to `res://` + `wanted`.
  std::string resource_root(const std::string& folder, std::string_view wanted);
  const Root& describe_root(const std::string& folder, const Input& user);

  std::span<const Input> inputs_;
  const Loader& load_;
  Diagnostics& diagnostics_;
  ClipSink& clips_;
  std::deque<Referenced> referenced_;
  std::map<std::string, std::uint32_t> sources_;               // By real path.
  std::map<std::string, std::optional<std::uint32_t>> tried_;  // The same for other files.
  std::map<std::string, std::string> projects_;
  std::map<std::uint32_t, std::string> folders_;
  std::map<std::tuple<std::string, std::string, bool>, Root> roots_;
};

}  // namespace animc
