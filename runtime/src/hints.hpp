// Hints to the compiler and the processor. None of them changes a result.
#pragma once

#if defined(__GNUC__) || defined(__clang__)
#define ANIM_NOINLINE [[gnu::noinline]]
#define ANIM_PREFETCH(address) __builtin_prefetch(address)
#else
#define ANIM_NOINLINE __declspec(noinline)
#define ANIM_PREFETCH(address) static_cast<void>(address)
#endif

// GCC flattens through every function that it can see, which takes it minutes when the files are merged.
// The AVX2 file is never merged.
#if defined(__clang__) || (defined(__GNUC__) && (!defined(ANIM_IS_MERGED) || defined(ANIM_AVX2)))
#define ANIM_FLATTEN [[gnu::flatten]]
#else
#define ANIM_FLATTEN
#endif
