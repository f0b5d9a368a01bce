#pragma once

#include <cstddef>
#include <span>

namespace anim::detail {

/// True if nothing in these bytes can make the runtime read out of bounds, hang or write NaN. They are aligned to 8
/// and under 2 GiB. It takes time in proportion to their size.
bool verify(std::span<const std::byte> bytes);

}  // namespace anim::detail
