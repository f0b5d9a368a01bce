#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "generate/headers.hpp"
#include "generate/identifier.hpp"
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

void write_headers(std::span<const std::byte> blob, const BuildOptions& options) {
  if (options.header.empty() && options.embed.empty()) return;
  const anim::OpenResult bank = anim::Bank::view(blob);
  if (!bank) throw std::logic_error(bank.error().message());
  const auto write = [&](const std::string& path, auto generate) {
    if (path.empty()) return;
    const std::string from_stem = identifier_for(os::to_utf8(os::to_path(path).stem()));
    write_file_if_changed(path, generate(*bank, options.cpp_namespace.empty() ? from_stem : options.cpp_namespace));
  };
  write(options.header, names_header);
  write(options.embed, embedded_header);
}

}  // namespace

int build(const SourceOptions& sources, const BuildOptions& options) {
  const Inputs inputs = find_inputs(sources.arguments, sources.excluded);
  check_outputs(options.outputs(), inputs);
  const Compilation& compilation =
      compile_sources(inputs, options.embed_images ? ImageStorage::file : ImageStorage::name);
  if (const int status = report(compilation, sources); status != success) return status;

  if (!options.depfile.empty()) write_file(options.depfile, depfile_text(options.output, inputs));
  write_headers(compilation.blob, options);
  if (!options.output.empty()) write_file(options.output, compilation.blob);
  if (!options.depfile.empty()) mark_as_newest(options.output);
  std::vector<std::string> products = {options.output, options.header, options.embed};
  std::erase(products, "");
  announce(sources, fmt::format("{}, {} -> {}", count_of(compilation.clips.clips.size(), "clip"),
                                count_of(compilation.blob.size(), "byte"), fmt::join(products, ", ")));
  return success;
}

}  // namespace animc::cli
