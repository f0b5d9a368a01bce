// Images, sheets and rigs as the blob's tables.
#pragma once

#include "bake/symbols.hpp"
#include "bake/tables.hpp"

namespace animc {

/// `open_windows` has, for each clip, the most windows that hold one position.
void add_art(const ClipSet& set, const Symbols& symbols, std::span<const std::uint32_t> open_windows,
             ArtTables& tables);

}  // namespace animc
