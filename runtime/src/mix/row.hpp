// A row is the channels of one output on their way from clips to a node. All mixing is the arithmetic in this file.
#pragma once

#include "blob/access.hpp"
#include "sample/node_channels.hpp"

namespace anim::detail {

inline constexpr Channels node_channels = continuous_channels | discrete_channels;

// A row's channels also carry these flags.
/// The value also goes to its node's attribute.
inline constexpr Channels is_attribute = schema::attribute_channel;
/// The node's angle or the value's number has a modulo, and mixes by the shortest arc.
inline constexpr Channels has_modulo = 1U << 13;
/// A layer covers the value.
inline constexpr Channels is_covered = 1U << 14;
inline constexpr Channels is_value_row = 1U << 15;

/// Lighter weights above 0 count as this, because games often run with subnormal numbers flushed to 0.
inline constexpr float least_weight = std::numeric_limits<float>::min();

/// The continuous channels in the order of anim::Channel, four to a vector. The last two lanes are 0.
using Numbers = std::array<Float4, 3>;

/// Gives the Numbers whose vectors are `make(0)`, `make(1)` and `make(2)`.
template <class Make>
Numbers make_numbers(Make make) {
  return {make(0U), make(1U), make(2U)};
}

inline Numbers same_numbers(float number) { return {Float4(number), Float4(number), Float4(number)}; }

inline Numbers sum(const Numbers& a, const Numbers& b) {
  return make_numbers([&](unsigned at) { return a[at] + b[at]; });
}

/// `chosen` for the continuous channels of a set, and `others` for the rest.
inline Numbers select(Channels which, const Numbers& chosen, const Numbers& others) {
  which &= continuous_channels;
  return make_numbers([&](unsigned at) { return xsimd::select(lanes_in(which >> 4 * at), chosen[at], others[at]); });
}

/// Exactly `from` at share 0 and where the two are equal, and exactly `to` at share 1 from 0.
inline Float4 move_towards(Float4 from, Float4 to, Float4 share) { return from + (to * share - from * share); }
inline Numbers move_towards(const Numbers& from, const Numbers& to, float share) {
  return make_numbers([&](unsigned at) { return move_towards(from[at], to[at], Float4(share)); });
}

/// A value's number is `x`, its boolean `visible`, and its label the symbol in `frame`.
///
/// Clearing `channels` empties a row, and nothing else of an empty row may be read. In any other, the numbers of the
/// channels that it lacks are 0.
struct Row {
  Numbers numbers;
  std::uint16_t channels;
  bool visible;
  std::int32_t frame;
  union {
    const schema::Blob* label_blob;  ///< For a label.
    float modulo;                    ///< With `has_modulo`.
  };

  bool has(Channels any) const { return (channels & any) != 0; }
  void mark(Channels more) { channels = static_cast<std::uint16_t>(channels | more); }

  /// Sets some continuous channels.
  void set(Channels which, const Numbers& to);
  /// Readies it for a discrete channel or a flag.
  void open() {
    if (channels == 0) numbers = same_numbers(0);
  }
  void set_visible(bool to) {
    open();
    visible = to;
    mark(bits(Channel::visible));
  }
  void set_frame(std::int32_t to) {
    open();
    frame = to;
    mark(bits(Channel::frame));
  }
  void set_label(const schema::Blob* blob, std::int32_t symbol) {
    set_frame(symbol);
    label_blob = blob;
    channels = static_cast<std::uint16_t>((channels | is_value_row) & ~has_modulo);
  }
  bool has_label() const { return has(bits(Channel::frame)) && has(is_value_row); }
  void set_modulo(float to) {
    if (channels == 0 || has_label()) return;
    modulo = to;
    mark(has_modulo);
  }

  /// Sets any one channel from the number that a track gives.
  void set(Channel channel, float number);

  /// Takes the frame and `visible` of another row, where it has them and they are among `which`.
  void take_discrete(const Row& other, Channels which);
  /// Takes those flags of another row that this one lacks.
  void take_flags(const Row& other);
  /// Takes those of another row's channels that are among `which`.
  void take(const Row& other, Channels which);
  /// Takes the channels that it lacks.
  void complete(const Row& other) { take(other, ~Channels{channels}); }

  /// Adds a change to continuous channels that it has.
  void add(const Row& change);
};

inline Row empty_row() { return {same_numbers(0), 0, false, 0, {nullptr}}; }

// Shortest arcs. A node's angle or a value's number is the one that turns.

/// Moves it by whole turns to the nearest of `anchor`'s.
void turn_towards(Numbers& numbers, const Numbers& anchor, Channel channel, float modulo);
/// Reduces it to the range from 0 up to the modulo.
void reduce(Numbers& numbers, Channel channel, float modulo);
inline Channel turning_channel(const Row& row) { return row.has(is_value_row) ? Channel::x : Channel::angle; }

/// Mixes the continuous channels that `to` has into `from`, which has them too. Others stay as they are.
void move_towards(Row& from, const Row& to, float share);

/// Whether they have the same channels and need no arcs, as the rows of one character's clips mostly do.
inline bool are_alike(const Row& a, const Row& b) {
  return ((a.channels ^ b.channels) | (a.channels & has_modulo)) == 0;
}

/// `move_towards` for rows that are alike and not empty, into either of them. It leaves frames and switches alone.
inline void move_alike(const Row& from, const Row& to, const Float4& share, Row& result) {
  if (from.has(color_channels)) result.numbers[1] = move_towards(from.numbers[1], to.numbers[1], share);
  result.numbers[0] = move_towards(from.numbers[0], to.numbers[0], share);
  result.numbers[2] = move_towards(from.numbers[2], to.numbers[2], share);
}

/// Clamps alpha and the colour to what a node can show.
inline void clamp_alpha_and_color(Row& row) {
  const Float4 largest(std::numeric_limits<float>::max());
  row.numbers[1] = xsimd::min(at_least(row.numbers[1], Float4(0.0F)), Float4(255.0F));
  row.numbers[2] =
      xsimd::min(at_least(row.numbers[2], xsimd::zip_lo(-largest, Float4(0.0F))), xsimd::zip_lo(largest, Float4(1.0F)));
}

/// All the channels of a node.
inline Row row_of(const Node& node) {
  return {{load_transform(node), from_color(node.color), load_pair(&node.angle)},
          node_channels,
          node.visible,
          node.frame,
          {nullptr}};
}

/// Writes a row's channels to a node: finite, with alpha clamped, the colour rounded and the frame held to the sheet.
inline void store(const Row& row, Channels channels, Node& node) {
  if ((channels & limb_channels) == limb_channels) [[likely]] {
    store_transform(node, finite(row.numbers[0]));
    node.angle = lane(finite(row.numbers[2]), 0);
    if (channels == limb_channels) [[likely]]
      return;
  } else {
    store_transform(node, xsimd::select(lanes_in(channels), finite(row.numbers[0]), load_transform(node)));
    if ((channels & bits(Channel::angle)) != 0) node.angle = lane(finite(row.numbers[2]), 0);
  }
  if ((channels & color_channels) == color_channels) {
    node.color = clamp_to_color(row.numbers[1]);
  } else if ((channels & color_channels) != 0) {
    node.color = clamp_to_color(xsimd::select(lanes_in(channels >> 4), row.numbers[1], from_color(node.color)));
  }
  if ((channels & bits(Channel::alpha)) != 0) node.alpha = clamp(lane(row.numbers[2], 1), 0, 1);
  if ((channels & bits(Channel::frame)) != 0) node.frame = within_sheet(row.frame, node.sheet);
  if ((channels & bits(Channel::visible)) != 0) node.visible = row.visible;
}
void store(const Row& row, Node& node);

/// The same for one channel.
void store(Channel channel, float number, Node& node);

}  // namespace anim::detail
