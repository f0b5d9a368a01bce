// Clips -> one HTML page.
#pragma once

#include <string>
#include <string_view>

#include "clip/model.hpp"

namespace animc::preview {

/// The clips have compiled without an error. Throws a UsageError.
std::string render_page(const ClipSet& clips);

/// The files in page/ as one, without clips. embed_page.cmake defines it.
std::string_view empty_page();

}  // namespace animc::preview
