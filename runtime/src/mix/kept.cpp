#include "mix/kept.hpp"

namespace anim::detail {
namespace {

void store_numbers(const Numbers& numbers, std::array<float, 10>& to) {
  finite(numbers[0]).store_unaligned(to.data());
  finite(numbers[1]).store_unaligned(&to[4]);
  store_pair(finite(numbers[2]), to[8], to[9]);
}

}  // namespace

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
