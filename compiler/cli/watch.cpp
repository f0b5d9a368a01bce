#include <chrono>
#include <thread>
#include <tuple>

#include "cli/commands.hpp"
#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "pipeline/outputs.hpp"

namespace animc::cli {
namespace {

namespace fs = std::filesystem;
using Snapshot = std::vector<std::tuple<std::string, fs::file_time_type, std::uintmax_t>>;

Snapshot look(const SourceOptions& sources) {
  Snapshot snapshot;
  for (const Input& input : find_inputs(sources.arguments, sources.excluded).files) {
    std::error_code ignored;  // A missing file has a time and a size that no other has.
    const fs::path path = os::to_path(input.path);
    snapshot.emplace_back(input.path, fs::last_write_time(path, ignored), fs::file_size(path, ignored));
  }
  return snapshot;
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

int watch(const SourceOptions& sources, const BuildOptions& options) {
  check_outputs(options.outputs(), find_inputs(sources.arguments, sources.excluded));
  write_error("animc: watching for changes; press Ctrl+C to stop\n");
  for (Snapshot built = look(sources);; built = wait_for_change(sources, built)) {
    try {
      build(sources, options);
    } catch (const UsageError& error) {
      complain(error.what());
    }
  }
}

}  // namespace animc::cli
