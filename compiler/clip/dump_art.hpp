#pragma once

#include "clip/dump_text.hpp"

namespace animc {

/// Prints every frame with its rectangle, and each image by the blob's name and with its size, so that no file is
/// needed.
void dump_sheet(DumpText& out, const Sheet& sheet, const std::vector<Image>& images);

/// Prints each part's fields that differ from their defaults.
void dump_rig(DumpText& out, const Rig& rig);

}  // namespace animc
