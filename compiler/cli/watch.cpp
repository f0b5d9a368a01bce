#include <algorithm>
#include <chrono>
#include <map>
#include <thread>
#include <utility>

#include "cli/commands.hpp"
#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "pipeline/outputs.hpp"

namespace animc::cli {
namespace {

namespace fs = std::filesystem;
/// A missing file has a time and a size that no other has.
using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;
using Snapshot = std::map<std::string, Stamp>;

Stamp stamp_of(const std::string& file) {
  std::error_code ignored;
  const fs::path path = os::to_path(file);
  return {fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
}

/// In order of name. A blob needs only the stated size of some images, but a preview shows them all.
std::vector<std::string> other_files() {
  std::vector<std::string> paths = latest_compilation().dependencies;
  for (const Image& image : latest_compilation().clips.images) paths.push_back(image.path);
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// The sources, and the other files that the last build depended on.
Snapshot look(const SourceOptions& sources) {
  Snapshot snapshot;
  for (const Input& input : find_inputs(sources.arguments, sources.excluded).files)
    snapshot[input.path] = stamp_of(input.path);
  for (const std::string& path : other_files()) snapshot[path] = stamp_of(path);
  return snapshot;
}

/// What a build has seen. `before` was taken at `start`, when it was not yet known which files the build would need.
Snapshot seen_by_build(Snapshot before, fs::file_time_type start,
                       const std::vector<std::string>& earlier_dependencies) {
  const std::vector<std::string> dependencies = other_files();
  for (const std::string& path : earlier_dependencies) {
    if (!std::ranges::binary_search(dependencies, path)) before.erase(path);
  }
  for (const std::string& path : dependencies) {
    // One that changed during the build is left out, and so counts as new.
    const Stamp stamp = stamp_of(path);
    if (stamp.first < start || stamp.first > fs::file_time_type::clock::now()) before.emplace(path, stamp);
  }
  return before;
}

/// Waits until the sources differ from `built` and have stopped changing, so that no half-saved file is read.
Snapshot wait_for_change(const SourceOptions& sources, const Snapshot& built) {
  using namespace std::chrono_literals;
  std::chrono::steady_clock::duration pause = 100ms;
  for (Snapshot last = built;;) {
    std::this_thread::sleep_for(pause);
    const auto start = std::chrono::steady_clock::now();
    Snapshot now = look(sources);
    if (now != built && now == last) return now;
    last = std::move(now);
    pause = 100ms + 4 * (std::chrono::steady_clock::now() - start);  // A huge folder must not keep a core busy.
  }
}

}  // namespace

int watch(const SourceOptions& sources, std::span<const std::string> outputs, const std::function<int()>& build_once) {
  check_outputs(outputs, find_inputs(sources.arguments, sources.excluded));
  write_error("animc: watching for changes; press Ctrl+C to stop\n");
  for (Snapshot files = look(sources);;) {
    const std::vector<std::string> dependencies = other_files();
    const fs::file_time_type start = fs::file_time_type::clock::now();
    try {
      build_once();
    } catch (const UsageError& error) {
      complain(error.what());
    }
    files = wait_for_change(sources, seen_by_build(std::move(files), start, dependencies));
  }
}

}  // namespace animc::cli
