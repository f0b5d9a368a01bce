#include "cli/commands.hpp"

namespace animc::cli {

int check(const SourceOptions& sources) {
  const Compilation& compilation = compile_sources(find_inputs(sources.arguments, sources.excluded));
  const int status = report(compilation, sources);
  if (status == success && sources.format == "text") {
    announce(sources, contents_of(compilation.clips) + " checked");
  }
  return status;
}

}  // namespace animc::cli
