#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>

#include "cli/commands.hpp"
#include "generate/headers.hpp"
#include "generate/identifier.hpp"
#include "pipeline/depfile.hpp"
#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "pipeline/outputs.hpp"
#include "report/render.hpp"
#include "report/utf8.hpp"

namespace animc::cli {
namespace {

/// Writing a file into a source folder makes that folder newer than the blob, which would then never be up to date.
void mark_as_newest(const std::string& output) {
  std::error_code ignored;
  std::filesystem::last_write_time(os::to_path(output), std::filesystem::file_time_type::clock::now(), ignored);
}

std::string depfile_text(const BuildOptions& options, std::span<const std::string> needed) {
  const std::string own_path = os::to_utf8(std::filesystem::proximate(os::to_path(options.depfile)));
  Depfile depfile = make_depfile(options.depfile_tool, own_path, os::to_utf8(os::to_path(options.output)), needed);
  if (!depfile.left_out.empty()) {
    const std::size_t others = depfile.left_out.size() - 1;
    write_error(fmt::format("animc: warning: the depfile leaves out '{}'{}, and so misses changes there; {}\n",
                            utf8::printable(depfile.left_out.front()),
                            others > 0 ? " and " + count_of(others, "more path") : "",
                            options.depfile_tool.empty() ? "name your build tool with --depfile-for"
                                                         : "the build tool cannot read such a name"));
  }
  return std::move(depfile.text);
}

template <class Generate>
std::string header_text(const std::string& path, Generate generate, std::span<const std::byte> blob,
                        const std::string& cpp_namespace) {
  const anim::OpenResult bank = anim::Bank::view(blob);
  if (!bank) throw std::logic_error(bank.error().message());
  return generate(*bank, cpp_namespace.empty() ? namespace_for(os::to_utf8(os::to_path(path).stem())) : cpp_namespace);
}

bool already_holds(const std::string& path, std::string_view text) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(os::to_path(path), ignored) && read_file(path, text.size()) == text;
}

void write_outputs(const BuildOptions& options, std::span<const std::byte> blob, std::span<const std::string> needed) {
  std::deque<std::string> texts;
  std::vector<OutputFile> files;
  // A file that has its text already keeps its time, so that nothing is rebuilt for it.
  const auto add_text = [&](const std::string& path, std::string text) {
    if (already_holds(path, text)) return;
    files.push_back({path, std::as_bytes(std::span(texts.emplace_back(std::move(text))))});
  };
  const auto add_header = [&](const std::string& path, auto generate) {
    if (!path.empty()) add_text(path, header_text(path, generate, blob, options.cpp_namespace));
  };
  if (!options.depfile.empty()) add_text(options.depfile, depfile_text(options, needed));
  add_header(options.header, names_header);
  add_header(options.embed, embedded_header);
  if (!options.output.empty()) files.push_back({options.output, blob});
  write_files(files);
  if (!options.depfile.empty()) mark_as_newest(options.output);
}

}  // namespace

int build(const SourceOptions& sources, const BuildOptions& options) {
  const Inputs inputs = find_inputs(sources.arguments, sources.excluded);
  check_outputs(options.outputs(), inputs);
  const Compilation& compilation =
      compile_sources(inputs, options.embed_images ? ImageStorage::file : ImageStorage::name);
  if (const int status = report(compilation, sources); status != success) return status;

  const std::vector<std::string> needed = needed_paths(inputs, compilation);
  check_outputs(options.outputs(), needed);
  write_outputs(options, compilation.blob, needed);
  std::vector<std::string> products = {options.output, options.header, options.embed};
  std::erase(products, "");
  announce(sources, fmt::format("{}, {} -> {}", contents_of(compilation.clips),
                                count_of(compilation.blob.size(), "byte"), fmt::join(products, ", ")));
  return success;
}

}  // namespace animc::cli
