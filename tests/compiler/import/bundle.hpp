// Several Godot files in one text, so that a fuzzer can vary files that refer to each other.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/compile.hpp"

namespace import_test {

/// A line `###` ends a file. The files are 0.tscn, 1.tres, 2.tscn, 3.tres and so on, in a project that has `a.png`.
inline animc::Compilation compile_bundle(std::string_view text) {
  constexpr std::string_view separator = "\n###";
  constexpr std::size_t most_files = 8;
  std::vector<animc::Input> inputs;
  std::map<std::string, std::string> texts;
  for (std::size_t end = 0; end != std::string_view::npos;) {
    const std::string stem = std::to_string(inputs.size());
    const std::string path =
        ANIMC_SOURCE_DIR "/tests/compiler/import/fixtures/" + stem + (inputs.size() % 2 == 0 ? ".tscn" : ".tres");
    inputs.push_back({path, stem});
    end = inputs.size() == most_files ? std::string_view::npos : text.find(separator);
    texts[path] = text.substr(0, end);
    if (end != std::string_view::npos) text.remove_prefix(end + separator.size());
  }
  return animc::compile(inputs, [&](const animc::Input& input) {
    return input.is_referenced ? animc::load_from_disk(input) : texts[input.path];
  });
}

}  // namespace import_test
