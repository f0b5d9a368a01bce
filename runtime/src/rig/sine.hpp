// Sines and cosines within 1e-6, four at a time, with the same bits on every platform.
#pragma once

#include "simd.hpp"

namespace anim::detail {

struct Turn {
  Float4 sine, cosine;
};

/// Takes whole turns off the angles that are too large to lose them in single precision.
inline Float4 without_whole_turns(Float4 angles, float limit) {
  constexpr double turn = 6.283185307179586, shift = 0x1.8p52;  // Adding the shift rounds to a whole number.
  auto lanes = std::bit_cast<std::array<float, 4>>(angles);
  for (float& angle : lanes) {
    if (angle >= -limit && angle <= limit) continue;
    const double turns = angle / turn;
    angle = turns > -0x1p50 && turns < 0x1p50 ? static_cast<float>((turns - ((turns + shift) - shift)) * turn) : 0;
  }
  return std::bit_cast<Float4>(lanes);
}

inline Turn turn_of(Float4 angles) {
  constexpr float limit = 4096;
  if (!xsimd::all(xsimd::abs(angles) <= Float4(limit))) [[unlikely]]
    angles = without_whole_turns(angles, limit);
  // The nearest whole number of quarter turns lands in the low bits of `shifted`. A quarter turn is split in three, so
  // that the first two products are exact.
  const Float4 shift(0x1.8p23F), shifted = angles * Float4(0.63661977F) + shift, quarters = shifted - shift;
  const Float4 x =
      angles - quarters * Float4(0x1.92p0F) - quarters * Float4(0x1.fb4p-12F) - quarters * Float4(0x1.4442d2p-24F);
  const Float4 xx = x * x;
  const Float4 sine = x + x * xx *
                              (Float4(-1 / 6.0F) +
                               xx * (Float4(1 / 120.0F) + xx * (Float4(-1 / 5040.0F) + xx * Float4(1 / 362880.0F))));
  const Float4 cosine =
      Float4(1.0F) +
      xx * (Float4(-0.5F) + xx * (Float4(1 / 24.0F) + xx * (Float4(-1 / 720.0F) + xx * Float4(1 / 40320.0F))));

  const auto quarter = std::bit_cast<Int4>(shifted);
  const auto is_even = std::bit_cast<Float4::batch_bool_type>((quarter & Int4(1)) == Int4(0));
  const auto negated_if = [](Float4 numbers, Int4 bit_one) {
    return std::bit_cast<Float4>(std::bit_cast<Int4>(numbers) ^ ((bit_one & Int4(2)) << 30));
  };
  return {negated_if(xsimd::select(is_even, sine, cosine), quarter),
          negated_if(xsimd::select(is_even, cosine, sine), quarter + Int4(1))};
}

}  // namespace anim::detail
