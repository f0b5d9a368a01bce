#include "pipeline/read_source.hpp"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <set>
#include <utility>

#include "clip/builder.hpp"
#include "pipeline/os.hpp"
#include "read/data_file.hpp"
#include "read/godot/admission.hpp"
#include "read/literal.hpp"
#include "read/script/script.hpp"
#include "report/ascii.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

bool check_encoding(const Reading& reading) {
  const std::string_view text = reading.text;
  const std::size_t stray = utf8::find_invalid(text);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.substr(0, 2).find('\0') < 2) {
    reading.report("encoding", 0, "the file is UTF-16 or binary, not UTF-8 text; save it as UTF-8");
  } else if (stray != std::string_view::npos) {
    reading.report("encoding", static_cast<std::uint32_t>(stray),
                   fmt::format("the text is not UTF-8 (byte 0x{:02X}); save it as UTF-8",
                               static_cast<unsigned char>(text[stray])));
  } else {
    return true;
  }
  return false;
}

std::string_view extension_of(std::string_view path) { return path.substr(std::min(path.rfind('.'), path.size())); }

std::vector<std::vector<std::uint32_t>> find_namesakes(std::span<const Input> inputs) {
  std::map<std::string_view, std::vector<std::uint32_t>> by_stem;
  for (std::uint32_t file = 0; file < inputs.size(); ++file) {
    if (!inputs[file].has_given_stem) by_stem[inputs[file].stem].push_back(file);
  }
  std::vector<std::vector<std::uint32_t>> groups;
  for (const auto& [stem, files] : by_stem) {
    if (files.size() < 2) continue;
    std::map<std::string, std::vector<std::uint32_t>> by_folder;
    for (const std::uint32_t file : files) {
      by_folder[real_path_of(os::to_utf8(os::to_path(inputs[file].path).parent_path() / "."))].push_back(file);
    }
    for (auto& [folder, group] : by_folder) {
      if (group.size() > 1) groups.push_back(std::move(group));
    }
  }
  return groups;
}

}  // namespace

SourceReader::SourceReader(std::span<const Input> inputs, const Loader& load, Compilation& result, ClipSink& clips)
    : inputs_(inputs),
      result_(result),
      clips_(clips),
      namesakes_(find_namesakes(inputs)),
      has_namesake_(inputs.size()),
      waits_(inputs.size()),
      disk_(inputs, load, result.diagnostics, clips) {
  for (const Input& input : inputs) {
    stems_.push_back(utf8::find_invalid(input.stem) == std::string::npos ? input.stem : utf8::printable(input.stem));
  }
  for (const std::vector<std::uint32_t>& group : namesakes_) {
    for (const std::uint32_t file : group) has_namesake_[file] = true;
  }
}

Reading SourceReader::reading_of(std::uint32_t file, Diagnostics& diagnostics, ClipSink& clips) const {
  return {result_.sources[file].text, stems_[file], file, diagnostics, clips};
}

void SourceReader::read(std::uint32_t file) {
  const Input& input = inputs_[file];
  std::string& text = result_.sources[file].text;
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  const Reading reading = reading_of(file, result_.diagnostics, clips_);
  const SourceKind kind = source_kind(input.path);
  if (kind == SourceKind::godot_binary || (kind == SourceKind::godot_text && godot::is_binary(text))) {
    godot::refuse_binary(reading, input.in_folder);
    text = {};  // It has no line to show.
  } else if (kind == SourceKind::godot_text) {
    const bool is_text = utf8::find_invalid(text) == std::string::npos && text.find('\0') >= 2;
    if (!is_text && input.in_folder && !godot::holds_animations(text)) return;
    if (check_encoding(reading)) godot_.add(reading, input.in_folder);
  } else if (!check_encoding(reading)) {
    return;
  } else if (!starts_with_bracket(text)) {
    read_script(reading, input.in_folder && kind == SourceKind::script);
  } else if (has_namesake_[file]) {
    waits_[file] = true;
  } else {
    read_data_file(reading, input.in_folder);
  }
}

bool SourceReader::passes_over_oversized(std::uint32_t file) {
  constexpr std::size_t block_size = std::size_t{1} << 20, overlap = 1024, magic_size = 4;
  const Input& input = inputs_[file];
  if (!input.in_folder || !is_godot_file(input.path)) return false;
  std::ifstream stream(os::to_path(input.path), std::ios::binary);
  std::string block(block_size, '\0'), window;
  // The window always starts as the file does, which says whether it is binary.
  while (stream.read(block.data(), block_size).gcount() > 0) {
    window.append(block, 0, static_cast<std::size_t>(stream.gcount()));
    if (godot::is_binary(window)) {
      godot::refuse_binary({window, stems_[file], file, result_.diagnostics, clips_}, true);
    } else if (godot::holds_animations(window)) {
      return false;
    }
    if (window.size() > magic_size + overlap) window.erase(magic_size, window.size() - magic_size - overlap);
  }
  return stream.eof();
}

std::vector<std::string> SourceReader::imported_clip_names(std::uint32_t file) {
  if (!waits_[file]) return godot_.clip_names(file);
  Diagnostics ignored;
  ClipSetBuilder trial(ignored, clips_.files());
  std::vector<std::string> names;
  const Reading reading = reading_of(file, ignored, trial);
  const auto holds = [&](std::string_view word) { return reading.text.find(word) != std::string_view::npos; };
  if (!holds("\"frames\"") || !holds("\"meta\"")) return names;
  read_data_file(reading, true);
  for (Clip& clip : trial.finish(false).clips) names.push_back(std::move(clip.name));
  return names;
}

void SourceReader::part_stems(const std::vector<std::uint32_t>& namesakes) {
  std::map<std::string, std::uint32_t> givers;
  std::set<std::uint32_t> clashing;
  for (const std::uint32_t file : namesakes) {
    for (std::string& name : imported_clip_names(file)) {
      const std::uint32_t first = givers.emplace(std::move(name), file).first->second;
      if (first != file) clashing.insert({first, file});
    }
  }
  for (const std::uint32_t file : clashing) {
    const std::string_view extension = extension_of(inputs_[file].path);
    if (ascii::same_ignoring_case(extension, ".tscn")) continue;
    stems_[file] += utf8::printable(extension);
    if (!waits_[file]) godot_.set_stem(file, stems_[file]);
  }
}

void SourceReader::finish() {
  for (const std::vector<std::uint32_t>& group : namesakes_) part_stems(group);
  for (std::uint32_t file = 0; file < inputs_.size(); ++file) {
    if (waits_[file]) read_data_file(reading_of(file, result_.diagnostics, clips_), inputs_[file].in_folder);
  }
  godot_.finish();
  disk_.move_sources_to(result_.sources);
}

}  // namespace animc
