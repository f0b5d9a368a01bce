// The sizes past which a sheet or a rig is refused. An importer keeps below them.
#pragma once

#include <cstddef>

namespace animc {

inline constexpr std::size_t max_sheet_frames = 65'536;
inline constexpr std::size_t max_parts = 32'767;  ///< The root counts.

}  // namespace animc
