#include "read/godot/admission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "read/godot/events.hpp"
#include "read/godot/fault.hpp"
#include "read/godot/owners.hpp"
#include "read/godot/sprite_frames.hpp"
#include "report/ascii.hpp"

namespace animc::godot {
namespace {

constexpr double newest_format = 4;
constexpr std::string_view animated_types[] = {"Animation", "AnimationLibrary", "SpriteFrames"};

/// Whether one of the animated types is named at a place for which `counts(start, end)` holds.
template <class Counts>
bool names_animated_type(std::string_view bytes, Counts counts) {
  for (const std::string_view type : animated_types) {
    for (std::size_t at = bytes.find(type); at != std::string_view::npos; at = bytes.find(type, at + 1)) {
      const std::size_t end = at + type.size();
      if ((end == bytes.size() || !ascii::is_letter(bytes[end])) && counts(at, end)) return true;
    }
  }
  return false;
}

bool binary_holds_animations(std::string_view bytes) {
  // An external resource's type is followed by a NUL, the length of its path, and that path.
  return names_animated_type(bytes, [&](std::size_t /*start*/, std::size_t end) {
    return !bytes.substr(std::min(end + 5, bytes.size())).starts_with("res://");
  });
}

/// Finds no file, so that a trial reads only its own.
struct NoDisk : Disk {
  Location locate(std::uint32_t /*from*/, std::string_view /*reference*/) override { return {}; }
  std::optional<Reading> read(std::uint32_t /*from*/, const Location& /*location*/) override { return {}; }
};

/// Reads a file of a later format on trial, since a fault in it is more likely a change of the format.
bool is_understood(const Reading& reading) {
  Diagnostics faults;
  Import trial({reading.text, reading.stem, reading.file, faults, reading.clips});
  NoDisk disk;
  Project project(disk);
  try {
    trial.document.scan();
    for (const Owner& owner : find_owners(trial, project, false)) {
      for (const Owned& owned : owner.animations) {
        if (owned.animation) {
          const Animation& animation = animation_of(trial, *owned.animation);
          if (!animation.faults.empty()) return false;
          write_events(trial, animation);
        } else {
          sprite_frames_fields(trial, owned.frames);
        }
      }
    }
  } catch (const ReadFault&) {
    return false;
  } catch (const UnrollBudget::Spent&) {
    return true;  // The real import names the limit.
  }
  return faults.count(Severity::error) == 0;
}

void refuse(const Reading& reading, bool in_folder, const ReadFault& fault) {
  if (in_folder && !holds_animations(reading.text)) return;
  if (in_folder && fault.code->id == "godot-version") {
    reading.report("passed-over", fault.offset, "its animations are passed over: " + fault.message);
  } else {
    reading.report(fault.code, fault.offset, fault.message);
  }
}

}  // namespace

bool holds_animations(std::string_view bytes) {
  std::string text(bytes);
  std::erase(text, '\0');  // That makes ASCII of UTF-16.
  return names_animated_type(text, [&](std::size_t start, std::size_t /*end*/) {
    constexpr std::size_t longest_header = 256;
    const std::size_t first = start - std::min(start, longest_header);
    const std::string_view before = std::string_view(text).substr(first, start - first);
    const std::string_view header = before.substr(std::min(before.rfind('['), before.size()));
    const bool is_own = header.starts_with("[sub_resource") || header.starts_with("[gd_resource");
    return is_own && header.ends_with("type=\"");
  });
}

bool is_binary(std::string_view bytes) { return bytes.starts_with("RSRC") || bytes.starts_with("RSCC"); }

void refuse_binary(const Reading& reading, bool in_folder) {
  constexpr std::string_view advice = "in Godot, save it as a text scene (.tscn) or a text resource (.tres)";
  if (!in_folder) {
    reading.report("godot-binary", 0, fmt::format("binary files cannot be read; {}", advice));
  } else if (is_binary(reading.text) && binary_holds_animations(reading.text)) {
    reading.report("passed-over", 0, fmt::format("the animations of this binary file are passed over; {}", advice));
  } else if (reading.text.starts_with("RSCC")) {
    reading.report("godot-compressed", 0,
                   fmt::format("this compressed file is passed over; if it holds animations, {}", advice));
  }
}

std::unique_ptr<Import> admit(const Reading& reading, bool in_folder) {
  auto import = std::make_unique<Import>(reading);
  std::optional<ReadFault> fault;
  try {
    import->document.scan();
  } catch (ReadFault& thrown) {
    fault = std::move(thrown);
  }
  if (const Node& format = import->document.format(); format.as_number() > newest_format && !is_understood(reading)) {
    fault =
        ReadFault{"godot-version", format.offset(),
                  fmt::format("format {} is newer than formats 3 and 4, and this file cannot be read as one of them",
                              format.as_number())};
  }
  if (!fault) return import;
  refuse(reading, in_folder, *fault);
  return nullptr;
}

}  // namespace animc::godot
