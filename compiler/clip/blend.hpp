#pragma once

#include "clip/fields.hpp"

namespace animc {

inline constexpr std::size_t max_blend_points = 64;

/// Reads `blend` or `pick`, and `points`. Faulty points are left out. Their clips are not looked up yet.
Blend read_blend(const Checker& check, const Fields& fields);

}  // namespace animc
