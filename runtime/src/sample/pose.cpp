#include "anim/pose.hpp"

#include <algorithm>

#include "hints.hpp"
#include "sample/blend.hpp"
#include "sample/node_channels.hpp"

namespace anim {

ANIM_NOINLINE void detail::store_any(Node& node, Channel channel, float number) { store(node, channel, number); }

Pose mix(std::span<const WeightedPose> poses) {
  using detail::quad_at;
  detail::Blend blend;
  for (const auto [pose, given] : poses) {
    if (!(given > 0)) continue;
    const float weight = std::max(given, detail::least_weight);
    const detail::Numbers& numbers = pose->numbers;
    blend.add(quad_at(numbers, 0), quad_at(numbers, 4), quad_at(numbers, 8), pose->channels & continuous_channels,
              weight, detail::Blend::mean);
    for (const Channel channel : {Channel::frame, Channel::visible}) {
      if (pose->has(channel) && blend.offer(channel, (*pose)[channel], weight))
        detail::copy_discrete(*pose, bits(channel), blend.pose);
    }
  }
  detail::make_finite(blend.pose);
  return blend.pose;
}

ANIM_FLATTEN void apply(const Pose& pose, Node& node) {
  constexpr Channels transform = bits(Channel::x, Channel::y, Channel::scale_x, Channel::scale_y);
  Channels left = pose.channels;
  if ((left & transform) == transform) {
    detail::store_transform(node, detail::quad_at(pose.numbers, static_cast<unsigned>(Channel::x)));
    left &= ~transform;
  }
  if ((left & color_channels) == color_channels) {
    node.color = detail::clamp_to_color(detail::quad_at(pose.numbers, static_cast<unsigned>(Channel::red)));
    left &= ~color_channels;
  }
  const auto put = [&](Channel channel) {
    if ((left & bits(channel)) != 0) detail::store(node, channel, pose[channel]);
  };
  put(Channel::angle);
  put(Channel::alpha);
  put(Channel::frame);
  for (left &= transform | color_channels | bits(Channel::visible); left != 0; left &= left - 1) {
    const auto channel = static_cast<Channel>(std::countr_zero(left));
    detail::store_any(node, channel, pose[channel]);
  }
}

}  // namespace anim
