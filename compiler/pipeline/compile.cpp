#include "pipeline/compile.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bake/bake.hpp"
#include "clip/builder.hpp"
#include "pipeline/files.hpp"
#include "pipeline/files_on_disk.hpp"
#include "pipeline/os.hpp"
#include "pipeline/read_source.hpp"

namespace animc {
namespace {

/// Whether the source has its text now.
bool load_source(const Input& input, const Loader& load, Place start, SourceReader& reader, Compilation& result) {
  try {
    if (!input.fault.empty()) throw UsageError(input.fault);
    if (input.is_empty_folder) return false;
    if (auto text = load(input)) {
      result.sources[start.file].text = std::move(*text);
      return true;
    }
    if (reader.passes_over_oversized(start.file)) return false;
    result.diagnostics.report("limit", start,
                              fmt::format("the file is past the limit of {} MiB a source", max_source_bytes >> 20));
  } catch (const UsageError& error) {
    result.diagnostics.report("unreadable", start, error.what());
    result.has_unreadable_source = true;
  }
  return false;
}

/// Whether an error may have kept a clip's name from being seen.
bool may_hide_clips(const Diagnostic& fault) {
  const std::string_view id = fault.code->id;
  return id == "unreadable" || id == "encoding" || id == "limit" || id.ends_with("syntax");
}

}  // namespace

std::optional<std::string> load_from_disk(const Input& input) { return read_file(input.path, max_source_bytes); }

Compilation compile(std::span<const Input> inputs, const Loader& load, ImageStorage images) {
  Compilation result;
  Diagnostics& diagnostics = result.diagnostics;
  FilesOnDisk files(inputs, load);
  ClipSetBuilder builder(diagnostics, files);
  result.sources.reserve(inputs.size());
  SourceReader reader(inputs, load, result, builder);
  for (const Input& input : inputs) {
    const auto file = static_cast<std::uint32_t>(result.sources.size());
    result.sources.push_back({input.path});
    if (load_source(input, load, {file}, reader, result)) reader.read(file);
  }
  reader.finish();

  result.clips = builder.finish(std::none_of(diagnostics.kept().begin(), diagnostics.kept().end(), may_hide_clips));
  if (images == ImageStorage::file) embed_images(result.clips.images, files, diagnostics);
  result.dependencies = files.dependencies();
  const ClipSet& set = result.clips;
  if (diagnostics.count(Severity::error) == 0 && set.clips.empty() && set.sheets.empty() && set.rigs.empty()) {
    diagnostics.report("no-clips", {}, inputs.size() == 1 ? "no clip was found" : "no clip was found in any source");
  }
  Baked baked = bake(result.clips);
  for (BakeFault& fault : baked.faults) {
    if (fault.kind == BakeFault::Kind::curve) diagnostics.report("curve", fault.place, fault.message);
    if (fault.kind == BakeFault::Kind::blob_size) diagnostics.report("limit", fault.place, fault.message);
    if (fault.kind == BakeFault::Kind::name_clash) diagnostics.report("name-clash", fault.place, fault.message);
  }
  if (diagnostics.count(Severity::error) == 0) result.blob = std::move(baked.blob);
  return result;
}

Compilation compile_text(const std::string& path, const std::string& text) {
  const Input input{path, os::to_utf8(os::to_path(path).stem())};
  return compile({&input, 1}, [&](const Input& wanted) {
    if (wanted.is_referenced) throw UsageError("a source in memory has no files beside it");
    return std::optional(text);
  });
}

}  // namespace animc
