// Tells our `masks`, `sheets` and `rigs` from other programs' settings of those names.
#pragma once

#include <array>
#include <string_view>

#include "read/tree.hpp"

namespace animc {

inline constexpr std::array<std::string_view, 4> root_fields = {"clips", "masks", "sheets", "rigs"};

/// Whether a value is a list of strings or a map of numbers.
bool is_mask(const Node& node);

/// Whether the root has a mask, sheet or rig in the shape of one. A misspelt field does not hide it.
bool holds_collection(const Node& root);

}  // namespace animc
