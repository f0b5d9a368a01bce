#include <fmt/core.h>

#include "cli/commands.hpp"
#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "pipeline/outputs.hpp"
#include "report/render.hpp"

namespace animc::cli {
namespace {

/// Writing a file into a source folder makes that folder newer than the blob, which would then never be up to date.
void mark_as_newest(const std::string& output) {
  std::error_code ignored;
  std::filesystem::last_write_time(os::to_path(output), std::filesystem::file_time_type::clock::now(), ignored);
}

}  // namespace

int build(const SourceOptions& sources, const BuildOptions& options) {
  const Inputs inputs = find_inputs(sources.arguments);
  check_outputs(options.outputs(), inputs);
  const Compilation& compilation = compile_sources(inputs);
  if (const int status = report(compilation, sources); status != success) return status;

  if (!options.depfile.empty()) write_file(options.depfile, depfile_text(options.output, inputs));
  write_file(options.output, compilation.blob);
  if (!options.depfile.empty()) mark_as_newest(options.output);
  announce(sources, fmt::format("{}, {} -> {}", count_of(compilation.clips.clips.size(), "clip"),
                                count_of(compilation.blob.size(), "byte"), options.output));
  return success;
}

}  // namespace animc::cli
