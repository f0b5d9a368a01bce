// Which Godot files are read, refused or passed over. A game's folder is full of files that have nothing to do with
// animation, and those are no fault, whatever their form.
#pragma once

#include <memory>
#include <string_view>

#include "read/godot/import.hpp"

namespace animc::godot {

/// Whether a file seems to hold animations of its own. It may be malformed, of any format, and in any encoding.
bool holds_animations(std::string_view bytes);

/// Whether the bytes start as Godot's binary files do.
bool is_binary(std::string_view bytes);
void refuse_binary(const Reading& reading, bool in_folder);

/// The scanned file, or null if it cannot be read. That is reported if it matters.
std::unique_ptr<Import> admit(const Reading& reading, bool in_folder);

}  // namespace animc::godot
