#include <fmt/format.h>

#include "cli/blob_commands.hpp"
#include "cli/front_end.hpp"
#include "pipeline/files.hpp"
#include "report/source.hpp"
#include "run/script_player.hpp"

namespace animc::cli {

int run(const std::string& blob_path, const std::string& script_path) {
  const auto bank = open_blob(blob_path);
  if (!bank) return faulty_input;
  try {
    const auto script = read_file(script_path, max_source_bytes);
    if (!script) throw ScriptError(fmt::format("the file is past the limit of {} MiB", max_source_bytes >> 20));
    run_script(*bank, *script, [](const std::string& line) { write_out(line + "\n"); });
  } catch (const ScriptError& error) {
    complain(script_path + ": " + error.what());
    return faulty_input;
  }
  return success;
}

}  // namespace animc::cli
