// For AVX2, which Bank chooses at run time.
#include "x86.hpp"

#ifdef ANIM_HAS_AVX2
#define ANIM_AVX2
#include "sample/locate_kernel.hpp"

ANIM_FLATTEN void anim::detail::locate_avx2(std::span<const Lookup> lookups, std::size_t lanes, Located& found) {
  locate(lookups, lanes, found);
}
#endif
