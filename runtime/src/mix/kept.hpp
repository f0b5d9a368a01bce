// Keeps channels of a row from one write to the next, and brings them back.
#pragma once

#include "anim/detail/output.hpp"
#include "mix/row.hpp"

namespace anim::detail {

inline Numbers numbers_of(const Kept& kept) {
  return {Float4::load_unaligned(kept.numbers.data()), from_color(kept.color), load_pair(&kept.numbers[4])};
}

/// Keeps those of the row's channels that are among `which`, with colours rounded as a node would show them.
inline void keep(const Row& row, Channels which, Kept& kept) {
  which &= row.channels;
  if ((which & transform_channels) != 0) {
    xsimd::select(lanes_in(which), finite(row.numbers[0]), Float4::load_unaligned(kept.numbers.data()))
        .store_unaligned(kept.numbers.data());
  }
  if ((which & bits(Channel::angle)) != 0) kept.numbers[4] = lane(finite(row.numbers[2]), 0);
  if ((which & (color_channels | discrete_channels | bits(Channel::alpha))) == 0) return;
  if ((which & bits(Channel::alpha)) != 0) kept.numbers[5] = lane(finite(row.numbers[2]), 1);
  if ((which & color_channels) != 0) {
    kept.color = clamp_to_color(xsimd::select(lanes_in(which >> 4), row.numbers[1], from_color(kept.color)));
  }
  if ((which & bits(Channel::visible)) != 0) kept.visible = row.visible ? 1 : 0;
  if ((which & bits(Channel::frame)) == 0) return;
  kept.frame = std::clamp(row.frame, -(1 << 30), (1 << 30) - 1);
  if (row.has_label()) std::memcpy(&kept.numbers[4], &row.label_blob, sizeof(void*));
}

/// Some channels that were kept of a node or a value.
inline Row recall(const Kept& kept, Channels which, bool is_value) {
  Row row = empty_row();
  if (which == 0) return row;
  row.set(which & continuous_channels, numbers_of(kept));
  row.mark((which & discrete_channels) | (is_value ? is_value_row : 0));
  row.visible = kept.visible != 0;
  row.frame = kept.frame;
  if (row.has_label()) std::memcpy(&row.label_blob, &kept.numbers[4], sizeof(void*));
  return row;
}

// The same for a layer's frozen part. The row has what each channel adds to its share of the value below.

inline Numbers numbers_of(const std::array<float, 10>& numbers) {
  return {Float4::load_unaligned(numbers.data()), Float4::load_unaligned(&numbers[4]), load_pair(&numbers[8])};
}

void keep(const Row& row, const Numbers& shares, FrozenLayer& frozen);
Row recall(const FrozenLayer& frozen);

}  // namespace anim::detail
