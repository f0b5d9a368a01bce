// The vector types, and the few shuffles that xsimd has no portable spelling for. Everything here is exact IEEE
// arithmetic, so every width and processor gives the same bits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>

// Each instruction set gets a copy of xsimd's inline functions under a name of its own. Otherwise the linker could
// pick the AVX2 copy for all callers, or a game's copy from another version.
#ifdef ANIM_AVX2
#define xsimd anim_xsimd_avx2
#define ANIM_ISA avx2
#else
#define xsimd anim_xsimd
#define ANIM_ISA baseline
#endif
#if defined(__SSE2__) || defined(__aarch64__) || (defined(_MSC_VER) && !defined(__clang__))
#include <xsimd/xsimd.hpp>
#else
#include "simd_builtin.hpp"
#endif

#if defined(__i386__) && !defined(__SSE2_MATH__)
#error "the x87 rounds differently from every other platform; build with -msse2 -mfpmath=sse"
#endif

#if XSIMD_WITH_NEON64
// On NEON, xsimd divides floats by multiplying with an estimate, which gets even x / x wrong.
template <>
inline xsimd::batch<float>& xsimd::batch<float>::operator/=(const batch& divisor) noexcept {
  return *this = vdivq_f32(*this, divisor);
}
#endif

namespace anim::detail {
inline namespace ANIM_ISA {

#if defined(ANIM_AVX2)
using WideArch = xsimd::avx2;
using NarrowArch = xsimd::sse4_1;
#elif XSIMD_WITH_SSE2
using WideArch = xsimd::sse2;
using NarrowArch = xsimd::sse2;
#else
using WideArch = xsimd::default_arch;
using NarrowArch = xsimd::default_arch;
#endif

using Floats = xsimd::batch<float, WideArch>;
using Ints = xsimd::batch<std::int32_t, WideArch>;
using Indices = xsimd::batch<std::uint32_t, WideArch>;
using Float4 = xsimd::batch<float, NarrowArch>;
using Int4 = xsimd::batch<std::int32_t, NarrowArch>;
using Index4 = xsimd::batch<std::uint32_t, NarrowArch>;
static_assert(Float4::size == 4, "the sampler needs 128-bit vectors");

/// The coefficients of one cubic for each lane.
struct Cubics {
  Floats c0, c1, c2, c3;
};

/// Gathers the cubics that start at `table[indices[lane]]`.
inline Cubics gather_cubics(const float* table, const std::uint32_t* indices) {
#ifdef ANIM_AVX2
  const auto rows = [&](int lane) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(table + indices[lane])),
                                _mm_loadu_ps(table + indices[lane + 4]), 1);
  };
  const auto low = [](__m256 a, __m256 b) { return _mm256_unpacklo_ps(a, b); };
  const auto high = [](__m256 a, __m256 b) { return _mm256_unpackhi_ps(a, b); };
#else
  const auto rows = [&](int lane) { return Floats::load_unaligned(table + indices[lane]); };
  const auto low = [](Floats a, Floats b) { return xsimd::zip_lo(a, b); };
  const auto high = [](Floats a, Floats b) { return xsimd::zip_hi(a, b); };
#endif
  const Floats row0 = rows(0), row1 = rows(1), row2 = rows(2), row3 = rows(3);
  const Floats even_low = low(row0, row2), odd_low = low(row1, row3);
  const Floats even_high = high(row0, row2), odd_high = high(row1, row3);
  return {low(even_low, odd_low), high(even_low, odd_low), low(even_high, odd_high), high(even_high, odd_high)};
}

inline Ints select_negative(Ints sign, Ints if_negative, Ints otherwise) {
#ifdef ANIM_AVX2
  return _mm256_castps_si256(
      _mm256_blendv_ps(_mm256_castsi256_ps(otherwise), _mm256_castsi256_ps(if_negative), _mm256_castsi256_ps(sign)));
#else
  return xsimd::select(sign < Ints(0), if_negative, otherwise);
#endif
}

/// The high 16 bits of each word in the low 16 bits of its lane. It reads two bytes past the last word.
inline Ints load_high_halves(const std::int32_t* words) {
  return std::bit_cast<Ints>(
      xsimd::batch<std::uint8_t, WideArch>::load_unaligned(reinterpret_cast<const std::uint8_t*>(words) + 2));
}

/// Two floats in the low lanes, and zeros in the high ones.
inline Float4 load_pair(const float* numbers) {
#if XSIMD_WITH_SSE2
  return _mm_castsi128_ps(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(numbers)));
#else
  return Float4{numbers[0], numbers[1], 0.0F, 0.0F};
#endif
}

inline void store_pair(Float4 numbers, float& first, float& second) {
  const auto lanes = std::bit_cast<std::array<float, 4>>(numbers);
  first = lanes[0];
  second = lanes[1];
}

/// The larger of the two, and `floor` for NaN.
inline Float4 at_least(Float4 numbers, Float4 floor) {
#if XSIMD_WITH_SSE2
  return _mm_max_ps(numbers, floor);
#else
  return xsimd::select(numbers > floor, numbers, floor);
#endif
}

/// A number in the first lane, and zeros in the others.
inline Float4 first_lane(float number) { return Float4{number, 0.0F, 0.0F, 0.0F}; }
inline float lane(Float4 numbers, unsigned index) { return std::bit_cast<std::array<float, 4>>(numbers)[index]; }

/// All bits set in each lane whose bit is set among the low four of `set`.
inline Float4::batch_bool_type lanes_in(std::uint32_t set) {
  alignas(Float4) static constexpr auto masks = [] {
    std::array<std::int32_t, std::size_t{16} * 4> table{};
    for (unsigned index = 0; index < table.size(); ++index) table[index] = (index / 4 >> index % 4 & 1) != 0 ? -1 : 0;
    return table;
  }();
  return std::bit_cast<Float4::batch_bool_type>(Int4::load_aligned(&masks[(set & 15) * 4]));
}

/// The low two lanes of each.
inline Float4 join_pairs(Float4 low, Float4 high) {
  using Doubles = xsimd::batch<double, NarrowArch>;
  return std::bit_cast<Float4>(xsimd::zip_lo(std::bit_cast<Doubles>(low), std::bit_cast<Doubles>(high)));
}

/// The high two lanes of each.
inline Float4 join_high_pairs(Float4 low, Float4 high) {
  using Doubles = xsimd::batch<double, NarrowArch>;
  return std::bit_cast<Float4>(xsimd::zip_hi(std::bit_cast<Doubles>(low), std::bit_cast<Doubles>(high)));
}

/// Four bytes, lowest first, as reals.
inline Float4 widen_bytes(std::uint32_t word) {
#if XSIMD_WITH_SSE2
  const __m128i zero = _mm_setzero_si128();
  return _mm_cvtepi32_ps(_mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(static_cast<int>(word)), zero), zero));
#else
  const Int4 masked = Int4(static_cast<std::int32_t>(word)) & Int4{0xff, 0xff00, 0xff0000, 0};
  const Int4 top{0, 0, 0, static_cast<std::int32_t>(word >> 24)};
  return xsimd::to_float(masked | top) * Float4{1.0F, 0x1p-8F, 0x1p-16F, 1.0F};
#endif
}

/// Four integers, held to 0..255, as bytes, the first lowest.
inline std::uint32_t narrow_to_bytes(Int4 numbers) {
#if XSIMD_WITH_SSE2
  const __m128i halves = _mm_packs_epi32(numbers, numbers);
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_packus_epi16(halves, halves)));
#else
  std::int32_t lanes[4];
  (xsimd::min(xsimd::max(numbers, Int4(0)), Int4(255)) << Int4{0, 8, 16, 24}).store_unaligned(lanes);
  return static_cast<std::uint32_t>(lanes[0] | lanes[1] | lanes[2] | lanes[3]);
#endif
}

}  // namespace ANIM_ISA
}  // namespace anim::detail
