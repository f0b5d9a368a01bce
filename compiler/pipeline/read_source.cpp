#include "pipeline/read_source.hpp"

#include <fmt/format.h>

#include "read/data_file.hpp"
#include "read/godot/godot.hpp"
#include "read/literal.hpp"
#include "read/script/script.hpp"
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

/// A game's folder is full of binary meshes and materials, which are no fault.
void refuse_binary(const Reading& reading, bool in_folder) {
  constexpr std::string_view advice = "in Godot, save it as a text scene (.tscn) or a text resource (.tres)";
  if (!in_folder) return reading.report("godot-binary", 0, fmt::format("binary files cannot be read; {}", advice));
  const auto holds = [&](std::string_view word) { return reading.text.find(word) != std::string_view::npos; };
  const bool is_compressed = reading.text.starts_with("RSCC");
  if (is_compressed || (reading.text.starts_with("RSRC") && (holds("Animation") || holds("SpriteFrames")))) {
    reading.report("passed-over", 0,
                   fmt::format("this binary file is passed over; if it holds animations, {}", advice));
  }
}

}  // namespace

void read_source(const Input& input, Source& source, std::uint32_t file, Diagnostics& diagnostics, ClipSink& clips) {
  if (source.text.starts_with("\xEF\xBB\xBF")) source.text.erase(0, 3);
  const std::string stem =
      utf8::find_invalid(input.stem) == std::string::npos ? input.stem : utf8::printable(input.stem);
  const Reading reading{source.text, stem, file, diagnostics, clips};
  const SourceKind kind = source_kind(input.path);
  const bool has_godot_magic = source.text.starts_with("RSRC") || source.text.starts_with("RSCC");
  if (kind == SourceKind::godot_binary || (kind == SourceKind::godot_text && has_godot_magic)) {
    refuse_binary(reading, input.in_folder);
    source.text = {};  // It has no line to show.
    return;
  }
  if (!check_encoding(reading)) return;
  if (kind == SourceKind::godot_text) return read_godot(reading);
  if (starts_with_bracket(reading.text)) return read_data_file(reading, input.in_folder);
  read_script(reading, input.in_folder && kind == SourceKind::script);
}

}  // namespace animc
