// How a real becomes a node's field: the one place that rounds and clamps.
#pragma once

#include <array>

#include "sample/wide.hpp"

namespace anim::detail {

/// Rounds half up, even where float32 has left a true half a hair short.
inline constexpr float half_up = 0.5F + 0x1p-14F;
/// Above this, not every frame index is a float.
inline constexpr float max_frame = 0x1p24F;

constexpr std::array color_members = {&Color::r, &Color::g, &Color::b, &Color::a};

/// As a vector, because compilers make a branch of the scalar form.
inline float clamp(float number, float low, float high) {
  return std::bit_cast<std::array<float, 4>>(xsimd::min(at_least(Quad(number), Quad(low)), Quad(high)))[0];
}

/// For numbers that fit an int, as all that the sampler gives do.
inline Color to_color(Quad rgba) { return std::bit_cast<Color>(narrow_to_bytes(xsimd::to_int(rgba + Quad(half_up)))); }

inline Color clamp_to_color(Quad rgba) { return to_color(xsimd::min(rgba, Quad(255.0F))); }
inline std::uint8_t to_byte(float number) { return clamp_to_color(Quad(number)).r; }

/// Position and scale.
inline void store_transform(Node& node, Quad numbers) {
  static_assert(offsetof(Node, scale_y) == 3 * sizeof(float));
  std::memcpy(static_cast<void*>(&node), &numbers, sizeof numbers);
}

inline std::int32_t to_frame(float number, std::int32_t frames) {
  const auto frame = static_cast<std::int32_t>(static_cast<double>(clamp(number, 0, max_frame)) + double{half_up});
  return frames > 0 && frame >= frames ? frames - 1 : frame;
}

inline void store(Node& node, Channel channel, float number) {
  switch (channel) {
    case Channel::x: node.x = number; break;
    case Channel::y: node.y = number; break;
    case Channel::scale_x: node.scale_x = number; break;
    case Channel::scale_y: node.scale_y = number; break;
    case Channel::red:
    case Channel::green:
    case Channel::blue:
    case Channel::opacity:
      node.color.*color_members[static_cast<unsigned>(channel) - static_cast<unsigned>(Channel::red)] = to_byte(number);
      break;
    case Channel::angle: node.angle = number; break;
    case Channel::alpha: node.alpha = clamp(number, 0, 1); break;
    case Channel::frame: node.frame = to_frame(number, node.sheet.frames); break;
    case Channel::visible: node.visible = number > 0; break;
  }
}

/// `store`, for a channel that is not known at compile time.
void store_any(Node& node, Channel channel, float number);

}  // namespace anim::detail
