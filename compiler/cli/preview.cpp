#include <fmt/format.h>

#include "cli/commands.hpp"
#include "pipeline/files.hpp"
#include "pipeline/outputs.hpp"
#include "preview/page.hpp"
#include "report/render.hpp"

namespace animc::cli {
namespace {

int write_page(const SourceOptions& sources, const std::string& output) {
  const Inputs inputs = find_inputs(sources.arguments, sources.excluded);
  check_outputs({&output, 1}, inputs);
  const Compilation& compilation = compile_sources(inputs);
  if (const int status = report(compilation, sources); status != success) return status;

  std::vector<std::string> needed = needed_paths(inputs, compilation);
  for (const Image& image : compilation.clips.images) needed.push_back(image.path);
  check_outputs({&output, 1}, needed);
  const std::string page = animc::preview::render_page(compilation);
  write_file(output, page);
  announce(sources, fmt::format("{}, {} -> {}", contents_of(compilation.clips), count_of(page.size(), "byte"), output));
  return success;
}

}  // namespace

int preview(const SourceOptions& sources, const BuildOptions& options) {
  check_outputs(options.outputs(), find_inputs(sources.arguments, sources.excluded));
  animc::preview::require_runtime_module();
  const auto write = [&] { return write_page(sources, options.output); };
  return options.watch ? watch(sources, options.outputs(), write) : write();
}

}  // namespace animc::cli
