// Hints to the compiler and the processor. None of them changes a result.
#pragma once

#if defined(__GNUC__) || defined(__clang__)
#define ANIM_FLATTEN [[gnu::flatten]]
#define ANIM_NOINLINE [[gnu::noinline]]
#define ANIM_PREFETCH(address) __builtin_prefetch(address)
#else
#define ANIM_FLATTEN
#define ANIM_NOINLINE __declspec(noinline)
#define ANIM_PREFETCH(address) static_cast<void>(address)
#endif
