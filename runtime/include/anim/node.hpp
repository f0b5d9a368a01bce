#pragma once

#include <cstdint>

namespace anim {

struct Color {
  std::uint8_t r = 255, g = 255, b = 255, a = 255;

  /// From and to 0xRRGGBBAA.
  static constexpr Color unpack(std::uint32_t rgba) {
    return {static_cast<std::uint8_t>(rgba >> 24), static_cast<std::uint8_t>(rgba >> 16),
            static_cast<std::uint8_t>(rgba >> 8), static_cast<std::uint8_t>(rgba)};
  }
  constexpr std::uint32_t pack() const {
    return std::uint32_t{r} << 24 | std::uint32_t{g} << 16 | std::uint32_t{b} << 8 | a;
  }
  friend constexpr bool operator==(Color, Color) = default;
};

/// A run of sprites in the game's atlas.
struct Sheet {
  std::int32_t frames = 0;  ///< 0 for no sheet. Otherwise `frame` stays below it.
  std::int32_t first_sprite = 0;
  friend constexpr bool operator==(Sheet, Sheet) = default;
};

/// What a player writes to. The game owns it, and sets `gone` and `sheet`.
struct Node {
  float x = 0, y = 0;
  float scale_x = 1, scale_y = 1;
  float angle = 0;  ///< Radians.
  float alpha = 1;
  Color color;
  std::int32_t frame = 0;
  bool visible = true;
  bool gone = false;  ///< A player whose own node is gone stops at its next advance.
  Sheet sheet;

  constexpr std::int32_t sprite() const { return sheet.first_sprite + frame; }
  friend constexpr bool operator==(const Node&, const Node&) = default;
};

/// A part of a Character. Its `sheet` is one of the blob's, from `BankView::sheet`.
struct Part : Node {
  float offset_x = 0, offset_y = 0;  ///< Moves the picture, and not the children.
  float skew = 0;                    ///< Radians by which the y axis turns further than the x axis.
  float z_index = 0;
  Color self_color;  ///< Tints the picture, and not the children.
  bool flip_h = false, flip_v = false;

  friend constexpr bool operator==(const Part&, const Part&) = default;
};

enum class Channel : std::uint8_t { x, y, scale_x, scale_y, red, green, blue, opacity, angle, alpha, frame, visible };
inline constexpr unsigned channel_count = 12;

/// A set of channels, one bit each.
using Channels = std::uint32_t;

template <class... Each>
constexpr Channels bits(Each... channel) {
  return ((1U << static_cast<unsigned>(channel)) | ...);
}

inline constexpr Channels color_channels = bits(Channel::red, Channel::green, Channel::blue, Channel::opacity);
inline constexpr Channels discrete_channels = bits(Channel::frame, Channel::visible);
inline constexpr Channels continuous_channels = bits(Channel::frame) - 1;

}  // namespace anim
