// The stages of a write. Each is a function over the rows of a strip of outputs.
#pragma once

#include "mix/kept.hpp"
#include "mix/recipe.hpp"

namespace anim::detail {

/// Neighbouring outputs that are mixed together, few enough for their rows to lie on the stack.
struct Strip {
  static constexpr std::uint32_t max_size = 40;

  const Outputs& outputs;
  Sampler& sampler;
  Outcome& outcome;
  std::uint32_t first, size;
};

/// A row for each output of a strip. They start with no value at all.
using Rows = std::array<Row, Strip::max_size>;

inline void clear(const Strip& strip, Rows& rows) {
  for (std::uint32_t index = 0; index < strip.size; ++index) rows[index].channels = 0;
}

// Sample. `below` is what lies under a layer, and null for the own slots.

/// The pose of one clip or blend.
void sample_rows(const Strip& strip, const Sample& sample, Moment moment, const Rows* below, Rows& rows);

// Combine

/// The weighted mean of a stack's samples in one role.
void mean_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& mean);
/// The weighted sum of their changes since position 0.
void change_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& change);
/// What the nodes would show without layers.
void mix_own_slots(const Strip& strip, const Stack& stack, Rows& pose);
/// Lays a layer over the pose.
void mix_layer(const Strip& strip, const Stack& stack, Rows& pose);

// Store

void store_rows(const Strip& strip, const Rows& pose);
/// One row that is not empty, into any kind of node.
void store(const Row& row, const Binding& node);

/// The changes of a stack's samples in one role, which most stacks do not have.
class Changes {
 public:
  Changes(const Strip& strip, const Stack& stack, Role role, const Rows* below) : is_any_(stack.has(role)) {
    is_any_ ? change_of(strip, stack, role, below, rows_) : static_cast<void>(rows_[0].channels = 0);
  }
  Row& operator[](std::uint32_t index) { return rows_[is_any_ ? index : 0]; }

 private:
  bool is_any_;
  Rows rows_;
};

}  // namespace anim::detail
