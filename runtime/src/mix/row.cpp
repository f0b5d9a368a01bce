#include "mix/row.hpp"

namespace anim::detail {

void Row::set(Channels which, const Numbers& to) {
  open();
  numbers = select(which, to, numbers);
  mark(which);
}

void Row::set(Channel channel, float number) {
  if (channel == Channel::visible) return set_visible(number > 0);
  if (channel == Channel::frame) return set_frame(to_index(number));
  set(bits(channel), same_numbers(number));
}

void Row::take_discrete(const Row& other, Channels which) {
  which &= other.channels;
  if ((which & bits(Channel::visible)) != 0) set_visible(other.visible);
  if ((which & bits(Channel::frame)) == 0) return;
  other.has_label() ? set_label(other.label_blob, other.frame) : set_frame(other.frame);
}

void Row::take_flags(const Row& other) {
  mark(other.channels & (is_attribute | is_value_row));
  if (other.has(has_modulo) && !has(has_modulo)) set_modulo(other.modulo);
}

void Row::take(const Row& other, Channels which) {
  which &= other.channels & node_channels;
  if (which == 0) return;
  set(which & continuous_channels, other.numbers);
  if ((which & discrete_channels) != 0) take_discrete(other, which);
  take_flags(other);
}

void Row::add(const Row& change) {
  if (change.channels == 0) return;
  numbers = sum(numbers, change.numbers);
  take_flags(change);
}

void move_towards(Row& from, const Row& to, float share) {
  from.take_flags(to);
  Numbers target = select(to.channels, to.numbers, from.numbers);
  const Channel channel = turning_channel(from);
  const bool turns = from.has(has_modulo) && to.has(bits(channel));
  if (turns) turn_towards(target, from.numbers, channel, from.modulo);
  from.numbers = move_towards(from.numbers, target, share);
  if (turns) reduce(from.numbers, channel, from.modulo);
}

void store(const Row& row, Node& node) {
  if (row.channels != 0) store(row, row.channels, node);
}

void store(Channel channel, float number, Node& node) {
  Row row = empty_row();
  row.set(channel, number);
  store(row, node);
}

}  // namespace anim::detail
