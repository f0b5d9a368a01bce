// Combines the samples of one role: into a mean, or into a sum of changes.
#include "mix/mean.hpp"
#include "mix/strip.hpp"

namespace anim::detail {
namespace {

Moment moment_of(const Sample& sample) { return {sample.position, sample.is_later_pass}; }

/// A running mean of strips. While they all have the same channels, one total serves every channel.
class Mean {
 public:
  Mean(const Strip& strip, Rows& rows, float weight)
      : size_(strip.size), rows_(rows), total_(weight), heaviest_(weight) {}

  void add(const Rows& sampled, float weight) {
    if (is_even_ && !has_same_channels(sampled)) {
      is_even_ = false;
      for (std::uint32_t index = 0; index < size_; ++index) totals_[index] = totals_of(rows_[index], total_, heaviest_);
    }
    if (is_even_) return add_evenly(sampled, weight);
    for (std::uint32_t index = 0; index < size_; ++index)
      add_to_mean(rows_[index], totals_[index], sampled[index], weight);
  }

 private:
  bool has_same_channels(const Rows& sampled) const {
    Channels uneven = 0;
    for (std::uint32_t index = 0; index < size_; ++index) {
      uneven |= (rows_[index].channels ^ sampled[index].channels) | (sampled[index].channels & has_modulo);
    }
    return uneven == 0;
  }

  void add_evenly(const Rows& sampled, float weight) {
    total_ += weight;
    const float share = weight / total_;
    const Channels discrete = weight > heaviest_ ? discrete_channels : 0;
    heaviest_ = std::max(heaviest_, weight);
    for (std::uint32_t index = 0; index < size_; ++index) {
      Row& row = rows_[index];
      if (row.channels == 0) continue;
      row.numbers = move_towards(row.numbers, sampled[index].numbers, share);
      if (row.has(discrete)) row.take_discrete(sampled[index], discrete);
    }
  }

  std::uint32_t size_;
  Rows& rows_;
  float total_, heaviest_;
  bool is_even_ = true;
  std::array<Totals, Strip::max_size> totals_;
};

/// Adds weight * (now - start) to the continuous channels that both have.
void add_change(Row& change, const Row& now, const Row& start, float weight) {
  const Channels channels = now.channels & start.channels & continuous_channels;
  if (channels == 0) return;
  change.open();
  const Numbers sum = make_numbers([&](unsigned at) {
    return change.numbers[at] + now.numbers[at] * Float4(weight) - start.numbers[at] * Float4(weight);
  });
  change.numbers = now.channels == start.channels ? sum : select(channels, sum, change.numbers);
  change.mark(channels | (now.channels & (is_attribute | is_value_row)));
}

}  // namespace

void mean_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& mean) {
  if (!stack.has(role)) return clear(strip, mean);
  const Sample* sample = stack.samples;
  const Sample* const end = sample + stack.sample_count;
  while (sample->role != role) ++sample;
  sample_rows(strip, *sample, moment_of(*sample), below, mean);
  Mean running(strip, mean, sample->weight);
  while (++sample != end) {
    if (sample->role != role) continue;
    Rows sampled;
    sample_rows(strip, *sample, moment_of(*sample), below, sampled);
    running.add(sampled, sample->weight);
  }
}

void change_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& change) {
  clear(strip, change);
  for (const Sample& sample : std::span(stack.samples, stack.sample_count)) {
    if (sample.role != role) continue;
    Rows now, start;
    sample_rows(strip, sample, moment_of(sample), below, now);
    sample_rows(strip, sample, {0, true}, below, start);
    for (std::uint32_t index = 0; index < strip.size; ++index)
      add_change(change[index], now[index], start[index], sample.weight);
  }
}

}  // namespace anim::detail
