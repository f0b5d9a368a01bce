// The weighted mean of poses.
#pragma once

#include "anim/pose.hpp"
#include "sample/wide.hpp"

namespace anim::detail {

/// All bits set in the lanes of the four channels from `first` on that are in the set.
inline Quad::batch_bool_type lanes_in(Channels channels, unsigned first) {
  const QuadInts lane_bits{1 << first, 2 << first, 4 << first, 8 << first};
  return std::bit_cast<Quad::batch_bool_type>((QuadInts(static_cast<std::int32_t>(channels)) & lane_bits) == lane_bits);
}

inline Quad quad_at(const std::array<float, channel_count>& numbers, unsigned first) {
  return Quad::load_unaligned(&numbers[first]);
}

/// Exactly `from` at share 0 and where the two are equal, and exactly `to` at share 1 from 0.
inline Quad move_towards(Quad from, Quad to, Quad share) { return from + (to * share - from * share); }

inline void copy_discrete(const Pose& from, Channels which, Pose& to) {
  if ((which & bits(Channel::visible)) != 0) to.set(Channel::visible, from[Channel::visible]);
  if ((which & bits(Channel::frame)) == 0) return;
  to.set(Channel::frame, from[Channel::frame]);
  to.label = from.label;
  to.label_size = from.label_size;
}

/// A running mean, so that a channel that only one pose has keeps that pose's bits.
struct Blend {
  Pose mean;
  /// For a continuous channel the sum so far, and for a discrete one the heaviest.
  std::array<float, channel_count> weights{};

  void clear() { mean.channels = 0; }
  /// `weight` is above 0.
  void add(const Pose& pose, float weight);
};

/// Holds every number to the finite floats, NaN too.
void make_finite(Pose& pose);

}  // namespace anim::detail
