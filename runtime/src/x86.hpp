// Defines ANIM_HAS_AVX2 where the runtime has a copy of its search for AVX2, which it chooses at run time.
#pragma once

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)
#define ANIM_HAS_AVX2 1
#endif
