#include "mix/mean.hpp"

namespace anim::detail {

Totals totals_of(const Row& mean, float total, float heaviest) {
  if (mean.channels == 0) return {same_numbers(0), 0, 0, 0};
  return {select(mean.channels, same_numbers(total), same_numbers(0)), mean.has(bits(Channel::frame)) ? heaviest : 0,
          mean.has(bits(Channel::visible)) ? heaviest : 0, lane(mean.numbers[mean.has(is_value_row) ? 0 : 2], 0)};
}

void add_to_mean(Row& mean, Totals& totals, const Row& row, float weight) {
  if (row.channels == 0) return;
  mean.open();
  const Channel channel = turning_channel(row);
  const bool had_turning = mean.has(bits(channel));
  mean.mark(row.channels & continuous_channels);
  if (row.has(bits(Channel::frame)) && weight > totals.frame) {
    totals.frame = weight;
    mean.take_discrete(row, bits(Channel::frame));
  }
  if (row.has(bits(Channel::visible)) && weight > totals.visible) {
    totals.visible = weight;
    mean.set_visible(row.visible);
  }
  mean.take_flags(row);

  Numbers numbers = row.numbers;
  const bool turns = had_turning && mean.has(has_modulo) && row.has(bits(channel));
  if (turns) [[unlikely]] {
    turn_towards(mean.numbers, same_numbers(totals.anchor), channel, mean.modulo);
    turn_towards(numbers, same_numbers(totals.anchor), channel, mean.modulo);
  } else if (!had_turning) {
    totals.anchor = lane(numbers[channel == Channel::x ? 0 : 2], 0);
  }
  const Numbers added = select(row.channels, same_numbers(weight), same_numbers(0));
  totals.weights = sum(totals.weights, added);
  mean.numbers = make_numbers([&](unsigned at) {
    return move_towards(mean.numbers[at], numbers[at],
                        added[at] / xsimd::max(totals.weights[at], Float4(least_weight)));
  });
  if (turns) [[unlikely]]
    reduce(mean.numbers, channel, mean.modulo);
}

}  // namespace anim::detail
