// The weighted mean of poses.
#pragma once

#include <limits>

#include "anim/pose.hpp"
#include "hints.hpp"
#include "sample/wide.hpp"

namespace anim::detail {

/// Beyond the real channels, marks a value that also goes to its node's attribute.
inline constexpr Channels attribute_bit = 1U << channel_count;

/// Lighter weights above 0 count as this, because games often run with subnormal numbers flushed to 0.
inline constexpr float least_weight = std::numeric_limits<float>::min();

/// All bits set in the lanes of the four channels from `first` on that are in the set.
inline Quad::batch_bool_type lanes_in(Channels channels, unsigned first) {
  alignas(Quad) static constexpr auto masks = [] {
    std::array<std::int32_t, std::size_t{16} * 4> table{};
    for (unsigned index = 0; index < table.size(); ++index) table[index] = (index / 4 >> index % 4 & 1) != 0 ? -1 : 0;
    return table;
  }();
  return std::bit_cast<Quad::batch_bool_type>(QuadInts::load_aligned(&masks[(channels >> first & 15) * 4]));
}

/// Calls `action(first)` for each group of continuous channels: two of four, and one of two.
template <class Action>
void for_each_quad(Action action) {
  action(0U);
  action(4U);
  action(8U);
}

using Quads = std::array<Quad, channel_count / 4>;
using Numbers = std::array<float, channel_count>;

// The last group leaves the discrete channels alone. They are written one by one, and a load that spans two recent
// stores must wait for both to finish.
inline Quad quad_at(const Numbers& numbers, unsigned first) {
  return first < 8 ? Quad::load_unaligned(&numbers[first]) : load_pair(&numbers[first]);
}
inline void set_quad(Numbers& numbers, unsigned first, Quad quad) {
  first < 8 ? quad.store_unaligned(&numbers[first]) : store_pair(quad, numbers[first], numbers[first + 1]);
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

/// A pose that channels are mixed into, one clip at a time. Clearing its `channels` empties it.
struct Blend {
  /// The mean is a running one, so a channel that only one clip has keeps that clip's bits.
  enum Kind : std::uint8_t { mean, sum };

  Pose pose;
  Numbers weights{};  ///< For a continuous channel the total so far, and for a discrete one the heaviest.

  /// Mixes in some continuous channels.
  void add(Quad transform, Quad rgba, Quad angle_and_alpha, Channels channels, float weight, Kind kind);

  /// Sets a discrete channel, unless a heavier clip or an earlier one as heavy has.
  bool offer(Channel channel, float number, float weight) {
    if (pose.channels == 0) pose.numbers = weights = {};
    float& heaviest = weights[static_cast<unsigned>(channel)];
    if (!(weight > heaviest)) return false;
    heaviest = weight;
    pose.set(channel, number);
    return true;
  }

  /// Either of those, for any one channel.
  bool add(Channel channel, float number, float weight, Kind kind);
};

/// Held to the finite floats, NaN too.
inline Quad finite(Quad numbers) {
  const Quad largest(std::numeric_limits<float>::max());
  return xsimd::min(at_least(numbers, -largest), largest);
}

ANIM_FLATTEN inline void make_finite(Pose& pose) {
  for_each_quad([&](unsigned first) { set_quad(pose.numbers, first, finite(quad_at(pose.numbers, first))); });
}

}  // namespace anim::detail
