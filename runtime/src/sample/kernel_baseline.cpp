// The sampler for SSE2 or NEON.
#define ANIM_KERNEL kernel_baseline
#include "sample/kernel.hpp"
