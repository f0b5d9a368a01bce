#include "anim/pose.hpp"

#include <limits>
#include <utility>

#include "sample/blend.hpp"
#include "sample/node_channels.hpp"

namespace anim {
namespace detail {

void Blend::add(const Pose& pose, float weight) {
  if (mean.channels == 0) {
    mean = pose;
    weights.fill(weight);
    return;
  }
  for (unsigned first = 0; first < channel_count; first += 4) {
    const auto added = lanes_in(pose.channels & continuous_channels, first);
    const auto known = lanes_in(mean.channels, first);
    const Quad from = quad_at(mean.numbers, first), to = quad_at(pose.numbers, first), sum = quad_at(weights, first);
    const Quad total = xsimd::select(known, sum, Quad(0.0F)) + Quad(weight);
    const Quad moved = xsimd::select(known, move_towards(from, to, Quad(weight) / total), to);
    xsimd::select(added, moved, from).store_unaligned(&mean.numbers[first]);
    xsimd::select(added, total, sum).store_unaligned(&weights[first]);
  }
  Channels heavier = 0;
  for (const Channel channel : {Channel::frame, Channel::visible}) {
    float& heaviest = weights[static_cast<unsigned>(channel)];
    if (!pose.has(channel) || (mean.has(channel) && heaviest >= weight)) continue;
    heaviest = weight;
    heavier |= bits(channel);
  }
  copy_discrete(pose, heavier, mean);
  mean.channels |= pose.channels;
}

void make_finite(Pose& pose) {
  const Quad largest(std::numeric_limits<float>::max());
  for (unsigned first = 0; first < channel_count; first += 4) {
    const Quad numbers = quad_at(pose.numbers, first);
    xsimd::min(xsimd::select(numbers > -largest, numbers, -largest), largest).store_unaligned(&pose.numbers[first]);
  }
}

}  // namespace detail

Pose mix(std::span<const WeightedPose> poses) {
  detail::Blend blend;
  for (const auto [pose, weight] : poses) {
    if (weight > 0) blend.add(*pose, weight);
  }
  detail::make_finite(blend.mean);
  return blend.mean;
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
