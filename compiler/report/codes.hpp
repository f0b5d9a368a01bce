// The one table of diagnostics. An id never changes its meaning. Each has a golden test and a row in the docs.
#pragma once

#include <cstdint>
#include <string_view>

namespace animc {

/// An error fails the build, a warning fails it under `--strict`, and a note never does.
enum class Severity : std::uint8_t { error, warning, note };

constexpr std::string_view name_of(Severity severity) {
  if (severity == Severity::note) return "note";
  return severity == Severity::error ? "error" : "warning";
}

struct CodeInfo {
  std::string_view id;
  Severity severity;
  std::string_view summary;
};

// clang-format off
inline constexpr CodeInfo code_table[] = {
    {"unreadable", Severity::error, "A source cannot be opened or read. The exit status is 2."},
    {"encoding", Severity::error, "The file is not UTF-8 text."},
    {"syntax", Severity::error, "The text is not well-formed JSON or JavaScript."},
    {"limit", Severity::error, "The input is past one of the compiler's limits."},
    {"not-constant", Severity::error, "A clip in a script uses a value that is known only when the script runs."},
    {"no-clips", Severity::error, "No source holds a clip, a sheet or a rig."},
    {"duplicate-clip", Severity::error, "Two clips have the same name."},
    {"duplicate-field", Severity::error, "A field is written twice in one object, or under two of its names."},
    {"missing-field", Severity::error, "A required field is missing."},
    {"unknown-field", Severity::error, "A field is not part of the clip format."},
    {"unused-field", Severity::error, "A field has no meaning on this kind of clip, track, key, sheet or part."},
    {"wrong-type", Severity::error, "A value is of the wrong kind, such as null for a number."},
    {"out-of-range", Severity::error, "A number is outside what its field allows, or is not finite in float32."},
    {"bad-name", Severity::error, "A name is empty or holds a NUL character."},
    {"unknown-name", Severity::error, "A track type, loop mode, axis, ease or colour name is not known."},
    {"unknown-clip", Severity::error, "`next`, `extends` or a blend's point names no clip of the build."},
    {"bad-color", Severity::error, "A colour is in none of the accepted forms."},
    {"bad-ease", Severity::error, "An ease has wrong arguments, or is a function that cannot be worked out offline."},
    {"channel-conflict", Severity::error, "Two tracks of a clip write the same channel of the same target."},
    {"curve", Severity::error, "A curve cannot be baked to the promised accuracy."},
    {"name-clash", Severity::error, "Two names cannot be told apart in the blob."},
    {"duplicate-name", Severity::error, "Two masks, sheets, rigs, images, or parts or targets of one rig, have the same name."},
    {"unknown-marker", Severity::error, "A time is neither a number nor a marker of its clip."},
    {"unknown-sheet", Severity::error, "A track or a part names no sheet of the build."},
    {"bad-blend", Severity::error, "A blend's parameters or points are faulty."},
    {"bad-extends", Severity::error, "A clip extends a blend, or clips extend each other in a cycle."},
    {"bad-image", Severity::error, "An image is missing, damaged or too large, or does not have the size that its sheet states."},
    {"window-overlap", Severity::error, "Two windows of one name overlap."},
    {"unused-mask-entry", Severity::warning, "A mask's entry covers no target or part of the build."},
    {"unknown-target", Severity::warning, "A clip that is named after a written rig has a target that no part of any rig answers to."},
    {"mixed-loops", Severity::warning, "A blend takes its loop mode from its first point, and only some of its points are ping-pongs."},
    {"renamed", Severity::note, "An imported sheet, rig or image has the name of another, and gets a number."},
    {"empty-track", Severity::warning, "A track has no keys, and is dropped."},
    {"time-clamped", Severity::warning, "A key, event, window or marker lies outside the clip, and is moved to its nearer end."},
    {"fractional-times", Severity::warning, "Key times look like fractions of the clip, but are milliseconds."},
    {"near-miss", Severity::warning, "A `prop` is nearly the name of a track type, but makes a value track."},
    {"function-call", Severity::warning, "A function given as `call` becomes a hook that the game must register."},
    {"ignored-field", Severity::warning, "A sprite track has keys, so `fps`, `from`, `to` and `once` do nothing."},
    {"passed-over", Severity::warning, "A Godot file in a folder holds animations, but is binary or of a format that cannot be read."},
    {"godot-syntax", Severity::error, "A Godot scene or resource is not well formed."},
    {"godot-version", Severity::error, "A scene or resource is from Godot 3, or of a later format that cannot be read."},
    {"godot-binary", Severity::error, "A Godot scene or resource is binary, and must be saved as text."},
    {"godot-invalid", Severity::error, "A Godot animation holds data that Godot would not have written."},
    {"godot-left-out", Severity::warning, "A Godot track or value has no meaning here, and is left out."},
    {"godot-external", Severity::warning, "An external library or SpriteFrames is not in the build, or an external Animation cannot be read."},
    {"godot-clamped", Severity::warning, "A Godot value lies outside what its channel holds, and is clamped."},
    {"godot-compressed", Severity::note, "A compressed Godot file in a folder is not read, so its animations, if any, are missing."},
    {"godot-not-drawn", Severity::note, "Rigs from a Godot file lack something that they cannot draw or find, or that is past a limit."},
    {"aseprite-invalid", Severity::error, "An Aseprite export holds data that Aseprite would not have written."},
    {"aseprite-tag", Severity::error, "An Aseprite tag lies outside the exported frames, or the frames' names do not show where it lies."},
    {"aseprite-layers", Severity::error, "An Aseprite export has split layers that do not all have the same frames."},
    {"aseprite-duplicate-tag", Severity::warning, "An Aseprite tag has the name of an earlier one, and gets a number."},
    {"aseprite-not-drawn", Severity::note, "An Aseprite export's image, rectangles or pivots cannot be used."},
};
// clang-format on

/// A row of the table, written as its id: `report("syntax", ...)`. An id that is not in the table does not compile.
class Code {
 public:
  consteval Code(const char* id) {
    while (code_table[row_].id != id) ++row_;
  }
  const CodeInfo* operator->() const { return &code_table[row_]; }

 private:
  std::uint8_t row_ = 0;
};

}  // namespace animc
