// How a real becomes a node's field: the rounding and clamping that every route shares.
#pragma once

#include "anim/node.hpp"
#include "simd.hpp"

namespace anim::detail {

inline constexpr Channels transform_channels = bits(Channel::x, Channel::y, Channel::scale_x, Channel::scale_y);
/// What a clip mostly gives a part of a cut-out character. The loops over parts test for it first.
inline constexpr Channels limb_channels = transform_channels | bits(Channel::angle);

/// Rounds half up, even where float32 has left a true half a hair short.
inline constexpr float half_up = 0.5F + 0x1p-14F;
/// Above this, not every frame index is a float.
inline constexpr float max_frame = 0x1p24F;

/// As a vector, because compilers make a branch of the scalar form.
inline float clamp(float number, float low, float high) {
  return lane(xsimd::min(at_least(Float4(number), Float4(low)), Float4(high)), 0);
}

/// What every store rounds and clamps by. GCC 12 takes two instructions to build a constant that it can see, each time
/// that it is used, and none to read one from another file.
struct Bounds {
  alignas(Float4) std::array<float, 4> lowest, largest, largest_byte, half_up;
};
extern const Bounds bounds;

/// Clamps to the finite floats. NaN becomes the lowest.
inline Float4 finite(Float4 numbers) {
  return xsimd::min(at_least(numbers, Float4::load_aligned(bounds.lowest.data())),
                    Float4::load_aligned(bounds.largest.data()));
}

/// For numbers that fit an int, as all that the sampler gives do.
inline Color to_color(Float4 rgba) {
  return std::bit_cast<Color>(narrow_to_bytes(xsimd::to_int(rgba + Float4::load_aligned(bounds.half_up.data()))));
}
inline Color clamp_to_color(Float4 rgba) {
  return to_color(xsimd::min(at_least(rgba, Float4(0.0F)), Float4::load_aligned(bounds.largest_byte.data())));
}
inline Float4 from_color(Color color) { return widen_bytes(std::bit_cast<std::uint32_t>(color)); }

/// Rounds a frame's number, or gives a label's symbol.
inline std::int32_t to_index(float number) {
  return static_cast<std::int32_t>(static_cast<double>(clamp(number, 0, max_frame)) + double{half_up});
}

inline std::int32_t within_sheet(std::int32_t frame, Sheet sheet) {
  return sheet.frames > 0 && frame >= sheet.frames ? sheet.frames - 1 : frame;
}

// A node's position and scale, as one vector.
static_assert(offsetof(Node, scale_y) == 3 * sizeof(float));
inline void store_transform(Node& node, Float4 numbers) {
  std::memcpy(static_cast<void*>(&node), &numbers, sizeof numbers);
}
inline Float4 load_transform(const Node& node) { return Float4::load_unaligned(reinterpret_cast<const float*>(&node)); }

}  // namespace anim::detail
