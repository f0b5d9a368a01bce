// Aseprite's JSON export, in its hash or its array form.
#pragma once

#include "read/reader.hpp"
#include "read/tree.hpp"

namespace animc {

/// Whether a file's one value is an export. A map of two clips named `frames` and `meta` is not.
bool is_aseprite(const Node& root);

/// Adds one clip for each tag, or one for all frames if there are no tags, and a sheet and a rig.
void read_aseprite(const Reading& reading, const Node& root);

}  // namespace animc
