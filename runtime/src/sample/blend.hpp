// The weighted mean of poses.
#pragma once

#include <limits>

#include "anim/pose.hpp"
#include "sample/wide.hpp"

namespace anim::detail {

/// Beyond the real channels, marks a value that also goes to its node's attribute.
inline constexpr Channels attribute_bit = 1U << channel_count;

/// All bits set in the lanes of the four channels from `first` on that are in the set.
inline Quad::batch_bool_type lanes_in(Channels channels, unsigned first) {
  const QuadInts lane_bits{1 << first, 2 << first, 4 << first, 8 << first};
  return std::bit_cast<Quad::batch_bool_type>((QuadInts(static_cast<std::int32_t>(channels)) & lane_bits) == lane_bits);
}

using Numbers = std::array<float, channel_count>;

inline Quad quad_at(const Numbers& numbers, unsigned first) { return Quad::load_unaligned(&numbers[first]); }

/// Exactly `from` at share 0 and where the two are equal, and exactly `to` at share 1 from 0.
inline Quad move_towards(Quad from, Quad to, Quad share) { return from + (to * share - from * share); }

inline void copy_discrete(const Pose& from, Channels which, Pose& to) {
  if ((which & bits(Channel::visible)) != 0) to.set(Channel::visible, from[Channel::visible]);
  if ((which & bits(Channel::frame)) == 0) return;
  to.set(Channel::frame, from[Channel::frame]);
  to.label = from.label;
  to.label_size = from.label_size;
}

/// A pose that channels are mixed into, one weight at a time. Its numbers and weights start at 0.
///
/// With weights it is a running mean, so a channel that only one clip has keeps that clip's bits. For a continuous
/// channel `weights` has the sum so far, and for a discrete one the heaviest. Without weights it is a weighted sum.
struct Blend {
  Pose& pose;
  Numbers* weights;
  float weight;

  /// Mixes in those of four continuous channels that are in `channels`. The caller marks them in the pose.
  void add(unsigned first, Quad numbers, Channels channels) const {
    const Quad added = Quad(weight) & std::bit_cast<Quad>(lanes_in(channels, first));
    const Quad so_far = quad_at(pose.numbers, first);
    if (weights == nullptr) return (so_far + numbers * added).store_unaligned(&pose.numbers[first]);
    const Quad total = quad_at(*weights, first) + added;
    const Quad share = added / xsimd::max(total, Quad(std::numeric_limits<float>::denorm_min()));
    total.store_unaligned(&(*weights)[first]);
    move_towards(so_far, numbers, share).store_unaligned(&pose.numbers[first]);
  }

  /// Mixes in and marks any one channel. False for a discrete one that a heavier or earlier clip keeps.
  bool add(Channel channel, float number) const;
};

/// Holds every number to the finite floats, NaN too.
inline void make_finite(Pose& pose) {
  const Quad largest(std::numeric_limits<float>::max());
  const auto hold = [&](unsigned first) {
    const Quad numbers = quad_at(pose.numbers, first);
    xsimd::min(xsimd::select(numbers > -largest, numbers, -largest), largest).store_unaligned(&pose.numbers[first]);
  };
  hold(0);
  hold(4);
  hold(8);
}

}  // namespace anim::detail
