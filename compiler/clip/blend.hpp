#pragma once

#include "clip/fields.hpp"

namespace animc {

inline constexpr std::size_t max_blend_points = 64;

/// Reads `blend` or `pick`, and `points`. Faulty points are left out. Their clips are not looked up yet.
Blend read_blend(const Checker& check, const Fields& fields);

/// Warns if a ping-pong would jump in a blend that loops, or a loop would run backward in a ping-pong.
void check_loops_agree(const Checker& check, Loop blend_loop, const BlendPoint& point, Loop point_loop);

}  // namespace animc
