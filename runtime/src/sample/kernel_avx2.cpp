// The sampler for AVX2, which Bank chooses at run time.
#ifdef ANIM_HAS_AVX2
#define ANIM_AVX2
#define ANIM_KERNEL kernel_avx2
#include "sample/kernel.hpp"
#endif
