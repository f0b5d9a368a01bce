#pragma once

#include <span>
#include <string>

#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc {

/// For people: each fault with its source line and a caret. Empty if there are none.
std::string render_text(const Diagnostics& diagnostics, std::span<const Source> sources, bool color = false);

std::string render_json(const Diagnostics& diagnostics, std::span<const Source> sources);

/// SARIF 2.1.0.
std::string render_sarif(const Diagnostics& diagnostics, std::span<const Source> sources, std::string_view version);

/// GitHub Actions workflow commands.
std::string render_github(const Diagnostics& diagnostics, std::span<const Source> sources);

/// Such as "1 clip" and "2 clips".
std::string count_of(std::size_t count, std::string_view noun);

}  // namespace animc
