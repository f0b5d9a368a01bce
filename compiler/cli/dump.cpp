#include "clip/dump.hpp"

#include "cli/commands.hpp"
#include "pipeline/files.hpp"

namespace animc::cli {

int dump(const SourceOptions& sources) {
  const Compilation& compilation = compile_sources(find_inputs(sources.arguments, sources.excluded));
  if (exit_status(compilation, sources) != success) return report(compilation, sources);
  report(compilation, SourceOptions{});  // Standard output is for the clips, so warnings are text.
  write_out(animc::dump(compilation.clips));
  return success;
}

}  // namespace animc::cli
