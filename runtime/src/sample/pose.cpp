#include "anim/pose.hpp"

#include <algorithm>

#include "hints.hpp"
#include "sample/blend.hpp"
#include "sample/node_channels.hpp"

namespace anim {

bool detail::Blend::add(Channel channel, float number, float weight, Kind kind) {
  if ((bits(channel) & discrete_channels) != 0) return offer(channel, number, weight);
  add({Quad(number), Quad(number), Quad(number)}, bits(channel), weight, kind);
  return true;
}

Pose mix(std::span<const WeightedPose> poses) {
  using detail::quad_at;
  detail::Blend blend;
  for (const auto [pose, given] : poses) {
    if (!(given > 0)) continue;
    const float weight = std::max(given, detail::least_weight);
    const detail::Numbers& numbers = pose->numbers;
    blend.add({quad_at(numbers, 0), quad_at(numbers, 4), quad_at(numbers, 8)}, pose->channels & continuous_channels,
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
  for (Channels rest = left & (transform | color_channels); rest != 0; rest &= rest - 1)
    put(static_cast<Channel>(std::countr_zero(rest)));
  put(Channel::angle);
  put(Channel::alpha);
  put(Channel::frame);
  put(Channel::visible);
}

}  // namespace anim
