// For SSE2 or NEON.
#include "sample/locate_kernel.hpp"

void anim::detail::locate_baseline(std::span<const Lookup> lookups, std::size_t lanes, Located& found) {
  locate(lookups, lanes, found);
}
