// Sources -> model -> blob, with every fault on the way.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "clip/model.hpp"
#include "pipeline/inputs.hpp"
#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc {

struct Compilation {
  std::vector<Source> sources;  ///< One for each input, and then the Godot files that they refer to.
  Diagnostics diagnostics;
  bool has_unreadable_source = false;
  /// The paths of the other files that the result depends on, such as images. Some may not exist.
  std::vector<std::string> dependencies;
  // These two mean nothing after an error.
  ClipSet clips;
  std::vector<std::byte> blob;
};

/// Gives an input's bytes, or nothing if they are more than `max_source_bytes`. Throws a UsageError.
using Loader = std::function<std::optional<std::string>(const Input&)>;
std::optional<std::string> load_from_disk(const Input& input);

/// What the blob holds of each image.
enum class ImageStorage { name, file };

/// `inputs` is not empty.
Compilation compile(std::span<const Input> inputs, const Loader& load = load_from_disk,
                    ImageStorage images = ImageStorage::name);

/// Compiles one source that is held in memory.
Compilation compile_text(const std::string& path, const std::string& text);

}  // namespace animc
