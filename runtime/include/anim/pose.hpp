// Poses in the caller's memory, and the pure functions that mix and apply them.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "anim/node.hpp"

namespace anim {

/// What a value, bool or enum track holds.
struct Value {
  enum class Kind : std::uint8_t { none, number, boolean, label };
  Kind kind = Kind::none;
  float number = 0;        ///< 0 or 1 for a boolean.
  std::string_view label;  ///< Lies in the blob.
};

/// The channels that a clip gives one node, as reals that are not yet rounded or clamped. It may hold a Value instead.
struct Pose {
  std::array<float, channel_count> numbers{};
  Channels channels = 0;  ///< The numbers that are set. The others must still be finite.
  std::uint32_t label_size = 0;
  const char* label = nullptr;

  constexpr bool has(Channel channel) const { return (channels & bits(channel)) != 0; }
  constexpr float operator[](Channel channel) const { return numbers[static_cast<unsigned>(channel)]; }
  constexpr void set(Channel channel, float number) {
    numbers[static_cast<unsigned>(channel)] = number;
    channels |= bits(channel);
  }

  /// For a pose that a value, bool or enum track filled.
  constexpr Value value() const {
    if (has(Channel::x)) return {Value::Kind::number, (*this)[Channel::x], {}};
    if (has(Channel::visible)) return {Value::Kind::boolean, (*this)[Channel::visible], {}};
    if (has(Channel::frame)) return {Value::Kind::label, 0, {label, label_size}};
    return {};
  }
};

struct WeightedPose {
  const Pose* pose;
  float weight;
};

/// Each channel is the weighted mean of the poses with weight > 0 that have it. Frames, switches and labels come from
/// the heaviest of those, the earlier on a tie.
Pose mix(std::span<const WeightedPose> poses);

/// Writes the pose's channels to the node: alpha clamped, colours rounded and clamped, the frame held to the sheet.
void apply(const Pose& pose, Node& node);

}  // namespace anim
