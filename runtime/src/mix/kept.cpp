#include "mix/kept.hpp"

namespace anim::detail {
namespace {

void store_numbers(const Numbers& numbers, std::array<float, 10>& to) {
  finite(numbers[0]).store_unaligned(to.data());
  finite(numbers[1]).store_unaligned(&to[4]);
  store_pair(finite(numbers[2]), to[8], to[9]);
}

}  // namespace

void keep_any(const Row& row, Channels which, Kept& kept) {
  which &= row.channels;
  if ((which & node_channels) == 0) return;
  xsimd::select(lanes_in(which), row.numbers[0], Float4::load_unaligned(kept.numbers.data()))
      .store_unaligned(kept.numbers.data());
  if ((which & bits(Channel::angle)) != 0) kept.numbers[4] = lane(row.numbers[2], 0);
  if ((which & bits(Channel::alpha)) != 0) kept.numbers[5] = lane(row.numbers[2], 1);
  if ((which & color_channels) != 0) {
    kept.color = clamp_to_color(xsimd::select(lanes_in(which >> 4), row.numbers[1], from_color(kept.color)));
  }
  if ((which & bits(Channel::visible)) != 0) kept.visible = row.visible ? 1 : 0;
  if ((which & bits(Channel::frame)) == 0) return;
  kept.frame = std::clamp(row.frame, -(1 << 30), (1 << 30) - 1);
  if (row.has_label()) std::memcpy(&kept.numbers[4], &row.label_blob, sizeof(void*));
}

Row recall(const Kept& kept, Channels which, bool is_value) {
  Row row = empty_row();
  if (which == 0) return row;
  row.set(which & continuous_channels, {finite(Float4::load_unaligned(kept.numbers.data())), from_color(kept.color),
                                        finite(load_pair(&kept.numbers[4]))});
  row.mark((which & discrete_channels) | (is_value ? is_value_row : 0));
  row.visible = kept.visible != 0;
  row.frame = kept.frame;
  if (row.has_label()) std::memcpy(&row.label_blob, &kept.numbers[4], sizeof(void*));
  return row;
}

void keep(const Row& row, const Numbers& shares, FrozenLayer& frozen) {
  frozen = {};
  if (!row.has(node_channels)) return;
  frozen.channels = row.channels;
  store_numbers(select(row.channels, row.numbers, same_numbers(0)), frozen.numbers);
  store_numbers(select(row.channels, shares, same_numbers(0)), frozen.shares);
  if (row.has(bits(Channel::visible))) frozen.visible = row.visible;
  if (row.has(bits(Channel::frame))) frozen.frame = row.frame;
  if (row.has_label()) frozen.label_blob = row.label_blob;
  if (row.has(has_modulo)) frozen.modulo = row.modulo;
}

Row recall(const FrozenLayer& frozen) {
  Row row{numbers_of(frozen.numbers), frozen.channels, frozen.visible, frozen.frame, {frozen.label_blob}};
  if (row.has(has_modulo)) row.modulo = frozen.modulo;
  return row;
}

}  // namespace anim::detail
