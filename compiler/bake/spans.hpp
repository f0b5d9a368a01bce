// A clip's windows and markers as the blob's tables.
#pragma once

#include "bake/event_data.hpp"
#include "bake/tables.hpp"

namespace animc {

/// The most that a player can have room for.
inline constexpr std::uint32_t max_open_windows = 65'534;

/// Where one clip's windows and markers lie in the tables.
struct SpanRange {
  std::uint32_t first_window = 0, window_count = 0;
  std::uint32_t open_windows = 0;  ///< The most that hold one position.
  std::uint32_t first_marker = 0, marker_count = 0;
};

/// A window that holds no tick is left out.
SpanRange add_spans(const Clip& clip, const Symbols& symbols, EventData& data, SpanTables& tables);

}  // namespace animc
