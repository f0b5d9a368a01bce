#include "sample/blend.hpp"

#include "hints.hpp"

namespace anim::detail {

ANIM_NOINLINE ANIM_FLATTEN void Blend::add(Quad transform, Quad rgba, Quad angle_and_alpha, Channels channels,
                                           float weight, Kind kind) {
  const Quads numbers{transform, rgba, angle_and_alpha};
  const bool is_first = pose.channels == 0;
  pose.channels |= channels;
  const auto masked = [channels](Quad quad, unsigned first) {
    return quad & std::bit_cast<Quad>(lanes_in(channels, first));
  };
  if (is_first) {
    for_each_quad([&](unsigned first) {
      set_quad(pose.numbers, first, masked(numbers[first / 4] * Quad(kind == sum ? weight : 1), first));
      masked(Quad(weight), first).store_unaligned(&weights[first]);
    });
  } else if (kind == sum) {
    for_each_quad([&](unsigned first) {
      set_quad(pose.numbers, first, quad_at(pose.numbers, first) + numbers[first / 4] * masked(Quad(weight), first));
    });
  } else {
    for_each_quad([&](unsigned first) {
      const Quad added = masked(Quad(weight), first), total = quad_at(weights, first) + added;
      set_quad(weights, first, total);
      set_quad(pose.numbers, first,
               move_towards(quad_at(pose.numbers, first), numbers[first / 4],
                            added / xsimd::max(total, Quad(least_weight))));
    });
  }
}

bool Blend::add(Channel channel, float number, float weight, Kind kind) {
  if ((bits(channel) & discrete_channels) != 0) return offer(channel, number, weight);
  add(Quad(number), Quad(number), Quad(number), bits(channel), weight, kind);
  return true;
}

}  // namespace anim::detail
