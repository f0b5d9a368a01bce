#include "anim/pose.hpp"

#include <limits>
#include <utility>

#include "sample/blend.hpp"
#include "sample/node_channels.hpp"

namespace anim {

bool detail::Blend::add(Channel channel, float number) const {
  const auto index = static_cast<unsigned>(channel);
  if ((bits(channel) & continuous_channels) != 0) {
    add(index / 4 * 4, Quad(number), bits(channel));
  } else {
    if (weights != nullptr && weight <= (*weights)[index]) return false;
    if (weights != nullptr) (*weights)[index] = weight;
    pose.numbers[index] = number;
  }
  pose.channels |= bits(channel);
  return true;
}

Pose mix(std::span<const WeightedPose> poses) {
  Pose mean;
  detail::Numbers weights{};
  for (const auto [pose, weight] : poses) {
    const detail::Blend blend{mean, &weights, weight};
    for (unsigned index = 0; index < channel_count && weight > 0; ++index) {
      const auto channel = static_cast<Channel>(index);
      if (pose->has(channel) && blend.add(channel, (*pose)[channel]) && channel == Channel::frame) {
        detail::copy_discrete(*pose, bits(channel), mean);
      }
    }
  }
  detail::make_finite(mean);
  return mean;
}

void apply(const Pose& pose, Node& node) {
  Channels channels = pose.channels;
  if ((channels & color_channels) == color_channels) {
    node.color = detail::to_color(detail::quad_at(pose.numbers, static_cast<unsigned>(Channel::red)));
    channels &= ~color_channels;
  }
  [&]<unsigned... Each>(std::integer_sequence<unsigned, Each...>) {
    (((channels >> Each & 1) != 0 ? detail::store(node, Channel{Each}, pose.numbers[Each]) : void()), ...);
  }
  (std::make_integer_sequence<unsigned, channel_count>{});
}

}  // namespace anim
