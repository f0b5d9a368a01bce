// For SSE2 or NEON.
#include "sample/locate_kernel.hpp"

void anim::detail::locate_baseline(std::span<const Lookup> lookups, std::size_t lanes, const schema::Preamble& curves,
                                   Located& found) {
  locate(lookups, lanes, curves, found);
}
