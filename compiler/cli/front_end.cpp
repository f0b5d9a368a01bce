#include "cli/front_end.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "cli/progress.hpp"
#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "report/render.hpp"
#include "report/utf8.hpp"

namespace animc::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool takes_escapes() { return os::is_terminal(stderr) && environment("TERM") != "dumb"; }

Compilation& kept_compilation() {
  static Compilation& latest = *new Compilation;
  return latest;
}

}  // namespace

const Compilation& latest_compilation() { return kept_compilation(); }

const Compilation& compile_sources(const Inputs& inputs, ImageStorage images) {
  Compilation& latest = kept_compilation();
  latest = {};
  std::optional<Progress> progress;
  if (takes_escapes()) progress.emplace(inputs.files.size());
  return latest = compile(
             inputs.files,
             [&](const Input& input) {
               if (progress && !input.is_referenced) progress->next_file();
               return load_from_disk(input);
             },
             images);
}

int exit_status(const Compilation& compilation, const SourceOptions& options) {
  if (compilation.has_unreadable_source) return wrong_call;
  const Diagnostics& faults = compilation.diagnostics;
  return faults.count(Severity::error) > 0 || (options.strict && faults.count(Severity::warning) > 0) ? faulty_input
                                                                                                      : success;
}

int report(const Compilation& compilation, const SourceOptions& options) {
  const Diagnostics& faults = compilation.diagnostics;
  if (options.format == "json") {
    write_out(render_json(faults, compilation.sources));
  } else if (options.format == "sarif") {
    write_out(render_sarif(faults, compilation.sources, ANIMC_VERSION));
  } else if (options.format == "github") {
    write_out(render_github(faults, compilation.sources));
  } else {
    write_error(render_text(faults, compilation.sources, takes_escapes() && environment("NO_COLOR").empty()));
  }
  const int status = exit_status(compilation, options);
  if (status != success && faults.count(Severity::error) == 0) write_error("animc: warnings fail under --strict\n");
  return status;
}

std::string contents_of(const ClipSet& set) {
  std::string text = count_of(set.clips.size(), "clip");
  if (!set.sheets.empty()) text += ", " + count_of(set.sheets.size(), "sheet");
  if (!set.rigs.empty()) text += ", " + count_of(set.rigs.size(), "rig");
  return text;
}

void announce(const SourceOptions& options, std::string_view line) {
  (options.format == "text" ? write_out : write_error)(utf8::printable(line) + "\n");
}

void complain(std::string_view message) { write_error(fmt::format("animc: error: {}\n", utf8::printable(message))); }

}  // namespace animc::cli
