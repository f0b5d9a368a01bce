#pragma once

#include <string_view>

#include "read/referenced_files.hpp"

namespace animc {

/// The size of the PNG, JPEG or WebP image that these bytes are the whole file of. No pixel is decoded.
ImageSize measure_image(std::string_view bytes);

}  // namespace animc
