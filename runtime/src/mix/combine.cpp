// Combines the samples of one role: into a mean, or into a sum of changes.
#include "mix/mean.hpp"
#include "mix/strip.hpp"

namespace anim::detail {
namespace {

ANIM_NOINLINE void sample_linked(const Strip& strip, const Sample& sample, Moment moment, const Rows* below,
                                 Rows& rows) {
  const Links links(strip.outputs, record_of(sample.program), sample.seat);
  if (sample.is_blend) return sample_blend(strip, sample, moment, links, below, rows);
  sample_clip(strip, sample.program, moment, sample.ticket, links, rows);
}

inline void sample_rows(const Strip& strip, const Sample& sample, Moment moment, const Rows* below, Rows& rows) {
  if (!needs_no_links(strip, sample.program)) return sample_linked(strip, sample, moment, below, rows);
  sample_own_node(strip, sample.program, moment.position, sample.ticket, rows[0]);
}

/// Mixes the samples that follow the first of their role into its rows.
ANIM_NOINLINE void add_others(const Strip& strip, std::span<const Sample> samples, const Rows* below, Rows& mean) {
  // One total serves all the channels of a row, until some sample has other channels than those before it.
  float total = samples.front().weight, heaviest = total;
  std::uint64_t uneven = 0;
  std::array<Totals, Strip::max_size> totals;
  for (const Sample& sample : samples.subspan(1)) {
    if (sample.role != samples.front().role) continue;
    Rows sampled;
    sample_rows(strip, sample, sample.moment(), below, sampled);
    const float weight = sample.weight;
    const Float4 share(weight / (total + weight));
    const Channels discrete = weight > heaviest ? discrete_channels : 0;
    for (std::size_t index = 0, size = strip.size; index < size; ++index) {
      Row& row = mean[index];
      if (!are_alike(row, sampled[index]) || (uneven != 0 && (uneven >> index & 1) != 0)) [[unlikely]] {
        if ((uneven >> index & 1) == 0) totals[index] = totals_of(row, total, heaviest);
        uneven |= std::uint64_t{1} << index;
        add_to_mean(row, totals[index], sampled[index], weight);
      } else if (row.channels != 0) [[likely]] {
        move_alike(row, sampled[index], share, row);
        if (row.has(discrete)) row.take_discrete(sampled[index], discrete);
      }
    }
    total += weight;
    heaviest = std::max(heaviest, weight);
  }
}

/// Adds weight * (now - start) to the continuous channels that both have.
void add_change(Row& change, const Row& start, const Row& now, float weight) {
  const Channels channels = now.channels & start.channels & continuous_channels;
  if (channels == 0) return;
  change.open();
  change.set(channels, make_numbers([&](unsigned at) {
               return change.numbers[at] + now.numbers[at] * Float4(weight) - start.numbers[at] * Float4(weight);
             }));
  change.mark(now.channels & (is_attribute | is_value_row));
}

}  // namespace

void mean_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& mean) {
  if (!stack.has(role)) return clear(strip, mean);
  const Sample* first = stack.samples;
  while (first->role != role) ++first;
  sample_rows(strip, *first, first->moment(), below, mean);
  if ((stack.repeated_roles & static_cast<unsigned>(role)) != 0)
    add_others(strip, {first, stack.samples + stack.sample_count}, below, mean);
}

void change_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& change) {
  bool is_first = true;
  for (const Sample& sample : std::span(stack.samples, stack.sample_count)) {
    if (sample.role != role) continue;
    Rows now, start;
    sample_rows(strip, sample, sample.moment(), below, now);
    sample_rows(strip, sample, {0, true}, below, start);
    const Float4 weight(sample.weight);
    for (std::size_t index = 0, size = strip.size; index < size; ++index) {
      const Channels channels = now[index].channels;
      if (is_first && channels == start[index].channels && (channels & continuous_channels) != 0) [[likely]] {
        const auto change_in = [&](unsigned at) {
          return now[index].numbers[at] * weight - start[index].numbers[at] * weight;
        };
        change[index].numbers = {change_in(0), (channels & color_channels) != 0 ? change_in(1) : Float4(0.0F),
                                 change_in(2)};
        change[index].channels = static_cast<std::uint16_t>(channels & ~(discrete_channels | has_modulo));
        continue;
      }
      if (is_first) change[index].channels = 0;
      add_change(change[index], start[index], now[index], sample.weight);
    }
    is_first = false;
  }
}

}  // namespace anim::detail
