#include <fmt/format.h>

#include "cli/commands.hpp"
#include "pipeline/files.hpp"
#include "pipeline/outputs.hpp"
#include "preview/page.hpp"
#include "report/render.hpp"

namespace animc::cli {

int preview(const SourceOptions& sources, const std::string& output) {
  const Inputs inputs = find_inputs(sources.arguments, sources.excluded);
  check_outputs({&output, 1}, inputs);
  const Compilation& compilation = compile_sources(inputs);
  if (const int status = report(compilation, sources); status != success) return status;

  const std::string page = animc::preview::render_page(compilation.clips);
  write_file(output, page);
  announce(sources, fmt::format("{}, {} -> {}", count_of(compilation.clips.clips.size(), "clip"),
                                count_of(page.size(), "byte"), output));
  return success;
}

}  // namespace animc::cli
