// Keeps channels of a row from one write to the next, and brings them back.
#pragma once

#include "anim/detail/output.hpp"
#include "mix/row.hpp"

namespace anim::detail {

/// Keeps those of the row's channels that are among `which`, with colours rounded as a node would show them.
void keep_any(const Row& row, Channels which, Kept& kept);

/// The same. Most clips animate a position, a scale and an angle, which need no more than two stores.
inline void keep(const Row& row, Channels which, Kept& kept) {
  if ((which & row.channels & node_channels) != limb_channels) return keep_any(row, which, kept);
  row.numbers[0].store_unaligned(kept.numbers.data());
  kept.numbers[4] = lane(row.numbers[2], 0);  // The angle follows the four of the transform.
}

/// Some channels that were kept of a node or a value, as finite numbers.
Row recall(const Kept& kept, Channels which, bool is_value);

// The same for a layer's frozen part. The row has what each channel adds to its share of the value below.

inline Numbers numbers_of(const std::array<float, 10>& numbers) {
  return {Float4::load_unaligned(numbers.data()), Float4::load_unaligned(&numbers[4]), load_pair(&numbers[8])};
}

void keep(const Row& row, const Numbers& shares, FrozenLayer& frozen);
Row recall(const FrozenLayer& frozen);

}  // namespace anim::detail
