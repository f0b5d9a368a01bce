#include "blob/processor.hpp"

#include <array>

#include "x86.hpp"

#ifdef ANIM_HAS_AVX2
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#endif

namespace anim {

bool detail::has_wide_vectors() {
#ifdef ANIM_HAS_AVX2
  constexpr unsigned os_saves_state = 1U << 27, avx = 1U << 28, avx2 = 1U << 5, vector_state = 6;
  const auto cpuid = [](unsigned leaf) {
    std::array<unsigned, 4> words{};
#ifdef _MSC_VER
    __cpuidex(reinterpret_cast<int*>(words.data()), static_cast<int>(leaf), 0);
#else
    __cpuid_count(leaf, 0, words[0], words[1], words[2], words[3]);
#endif
    return words;
  };
  if (cpuid(0)[0] < 7 || (cpuid(1)[2] & (os_saves_state | avx)) != (os_saves_state | avx)) return false;
#ifdef _MSC_VER
  const auto saved = _xgetbv(0);
#else
  unsigned saved = 0;
  __asm__("xgetbv" : "=a"(saved) : "c"(0) : "edx");
#endif
  return (saved & vector_state) == vector_state && (cpuid(7)[1] & avx2) != 0;
#else
  return false;
#endif
}

}  // namespace anim
