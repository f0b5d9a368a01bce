// The sheet and the rig of an export.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "read/aseprite/layout.hpp"
#include "read/reader.hpp"

namespace animc::aseprite {

/// The rig's root shows the bottom layer. These are the names of its parts for the layers above that one.
std::vector<std::string> upper_layer_parts(std::span<const std::string> layers);

/// Adds a sheet of all the frames and a rig that shows it, or else a note that says why there are none. `origins` are
/// those of one layer.
void add_art(const Reading& reading, const Node& meta, std::span<const Node> frames, std::span<const Origin> origins,
             std::span<const std::string> upper_parts);

}  // namespace animc::aseprite
