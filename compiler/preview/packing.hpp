#pragma once

#include <string>

#include "preview/polyline.hpp"

namespace animc::preview {

/// Base64 of, for each point: twice the ticks since the last, plus 1 for a key, as LEB128; then `width` little-endian
/// float32. page/track.js reads it.
std::string pack(const Polyline& points, unsigned width);

}  // namespace animc::preview
