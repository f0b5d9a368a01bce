#include "pipeline/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "pipeline/files.hpp"
#include "pipeline/os.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

bool is_one_of(const fs::path& output, std::span<const std::string> paths) {
  std::error_code ignored;
  return fs::is_regular_file(output, ignored) && std::any_of(paths.begin(), paths.end(), [&](const std::string& path) {
           return fs::equivalent(output, os::to_path(path), ignored);
         });
}

}  // namespace

std::vector<std::string> needed_paths(const Inputs& inputs, const Compilation& compilation) {
  std::vector<std::string> paths = inputs.folders;
  for (const Source& source : compilation.sources) paths.push_back(source.path);
  for (const std::string& path : compilation.dependencies) {
    // A file that a depfile names and that is missing starts a build every time. Its folder shows when it comes.
    fs::path nearest = os::to_path(path);
    std::error_code ignored;
    while (nearest.has_relative_path() && !fs::exists(nearest, ignored)) nearest = nearest.parent_path();
    paths.push_back(nearest.empty() ? "." : os::to_utf8(nearest));
  }
  return paths;
}

void check_outputs(std::span<const std::string> outputs, std::span<const std::string> needed) {
  std::set<fs::path> taken;
  for (const std::string& output : outputs) {
    if (output.empty()) continue;
    const auto refusal = [&](std::string_view why) {
      return UsageError(fmt::format("will not write '{}': {}", output, why));
    };
    const fs::path file = written_file(output);
    if (is_one_of(file, needed)) throw refusal("the build reads it");
    // Most likely `-o clips/*.json`, whose first file is then no source.
    if (source_kind(output) != SourceKind::unknown) throw refusal("its extension is that of a source");
    if (source_kind(os::to_utf8(file)) != SourceKind::unknown) {
      throw refusal(fmt::format("it is a link to '{}', whose extension is that of a source", os::to_utf8(file)));
    }
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
    if (!error && !taken.insert(real).second) throw UsageError(fmt::format("'{}' is named as two outputs", output));
  }
}

void check_outputs(std::span<const std::string> outputs, const Inputs& inputs) {
  std::vector<std::string> sources;
  sources.reserve(inputs.files.size());
  for (const Input& input : inputs.files) sources.push_back(input.path);
  check_outputs(outputs, sources);
}

}  // namespace animc
