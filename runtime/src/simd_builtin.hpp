// The part of xsimd's interface that the runtime uses, on the vector types of GCC and Clang. It serves the processors
// that Debian's xsimd has no exact code for, such as WebAssembly and 32-bit Arm. Only simd.hpp includes it.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace xsimd {

struct default_arch {};  // NOLINT(readability-identifier-naming): xsimd's name

/// All bits set in each lane that is true.
struct Mask {
  using Lanes [[gnu::vector_size(16)]] = std::int32_t;
  Lanes lanes;

  friend Mask operator|(Mask a, Mask b) { return {a.lanes | b.lanes}; }
  friend Mask operator&(Mask a, Mask b) { return {a.lanes & b.lanes}; }
  friend Mask operator~(Mask a) { return {~a.lanes}; }
};

template <class Number, class Arch = default_arch>
struct batch {  // NOLINT(readability-identifier-naming): xsimd's name
  using Lanes [[gnu::vector_size(16)]] = Number;
  using batch_bool_type = Mask;
  static constexpr std::size_t size = 16 / sizeof(Number);

  batch() = default;
  batch(Number number) : lanes(number - Lanes{}) {}  // Adding 0 would lose the sign of -0.
  batch(Number a, Number b, Number c, Number d) : lanes{a, b, c, d} {}
  static batch of(Lanes numbers) { return __builtin_bit_cast(batch, numbers); }

  static batch load_unaligned(const Number* numbers) {
    batch loaded;
    std::memcpy(&loaded.lanes, numbers, sizeof(Lanes));
    return loaded;
  }
  static batch load_aligned(const Number* numbers) { return load_unaligned(numbers); }
  void store_unaligned(Number* numbers) const { std::memcpy(numbers, &lanes, sizeof(Lanes)); }
  void store_aligned(Number* numbers) const { store_unaligned(numbers); }

#define ANIM_OPERATOR(sign)                                                         \
  friend batch operator sign(batch a, batch b) { return of(a.lanes sign b.lanes); } \
  batch& operator sign##=(batch other) { return *this = *this sign other; }
  ANIM_OPERATOR(+)
  ANIM_OPERATOR(-)
  ANIM_OPERATOR(*)
  ANIM_OPERATOR(/)
  ANIM_OPERATOR(<<)
#undef ANIM_OPERATOR

  // These work on the bits of floats too.
  Mask::Lanes bits() const { return __builtin_bit_cast(Mask::Lanes, lanes); }
  friend batch operator&(batch a, batch b) { return __builtin_bit_cast(batch, a.bits() & b.bits()); }
  friend batch operator|(batch a, batch b) { return __builtin_bit_cast(batch, a.bits() | b.bits()); }
  friend batch operator^(batch a, batch b) { return __builtin_bit_cast(batch, a.bits() ^ b.bits()); }
  friend batch operator~(batch a) { return __builtin_bit_cast(batch, ~a.bits()); }
  friend batch operator<<(batch a, int count) { return of(a.lanes << count); }
  friend batch operator>>(batch a, int count) { return of(a.lanes >> count); }
  friend batch operator-(batch a) { return of(-a.lanes); }

  friend Mask operator==(batch a, batch b) { return {a.lanes == b.lanes}; }
  friend Mask operator!=(batch a, batch b) { return {a.lanes != b.lanes}; }
  friend Mask operator<(batch a, batch b) { return {a.lanes < b.lanes}; }
  friend Mask operator<=(batch a, batch b) { return {a.lanes <= b.lanes}; }
  friend Mask operator>(batch a, batch b) { return b < a; }
  friend Mask operator>=(batch a, batch b) { return b <= a; }

  Lanes lanes;
};

template <class Number>
batch<Number> select(Mask mask, batch<Number> if_true, batch<Number> if_false) {
  return batch<Number>::of(mask.lanes < 0 ? if_true.lanes : if_false.lanes);
}

/// As on x86, these give `b` if the two are equal or either is NaN.
template <class Number>
batch<Number> min(batch<Number> a, batch<Number> b) {
  return batch<Number>::of(a.lanes < b.lanes ? a.lanes : b.lanes);
}
template <class Number>
batch<Number> max(batch<Number> a, batch<Number> b) {
  return batch<Number>::of(b.lanes < a.lanes ? a.lanes : b.lanes);
}

inline batch<float> abs(batch<float> numbers) {
  return __builtin_bit_cast(batch<float>, __builtin_bit_cast(batch<std::int32_t>, numbers) & INT32_MAX);
}

inline bool all(Mask mask) { return (mask.lanes[0] & mask.lanes[1] & mask.lanes[2] & mask.lanes[3]) != 0; }
inline bool any(Mask mask) { return !all(~mask); }

inline batch<float> to_float(batch<std::int32_t> numbers) {
  return batch<float>::of(__builtin_convertvector(numbers.lanes, batch<float>::Lanes));
}
inline batch<std::int32_t> to_int(batch<float> numbers) {
  return batch<std::int32_t>::of(__builtin_convertvector(numbers.lanes, batch<std::int32_t>::Lanes));
}

/// The low halves of the two, lane about, and the high halves.
template <class Number>
batch<Number> zip_lo(batch<Number> a, batch<Number> b) {
  if constexpr (batch<Number>::size == 2) return batch<Number>::of(__builtin_shufflevector(a.lanes, b.lanes, 0, 2));
  if constexpr (batch<Number>::size == 4)
    return batch<Number>::of(__builtin_shufflevector(a.lanes, b.lanes, 0, 4, 1, 5));
}
template <class Number>
batch<Number> zip_hi(batch<Number> a, batch<Number> b) {
  if constexpr (batch<Number>::size == 2) return batch<Number>::of(__builtin_shufflevector(a.lanes, b.lanes, 1, 3));
  if constexpr (batch<Number>::size == 4)
    return batch<Number>::of(__builtin_shufflevector(a.lanes, b.lanes, 2, 6, 3, 7));
}

}  // namespace xsimd
