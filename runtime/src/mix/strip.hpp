// The stages of a write. Each is a function over the rows of a strip of outputs.
#pragma once

#include "mix/kept.hpp"
#include "mix/links.hpp"
#include "mix/recipe.hpp"
#include "mix/subject.hpp"

namespace anim::detail {

/// Neighbouring outputs that are mixed together, few enough for their rows to lie on the stack.
struct Strip {
  static constexpr std::uint32_t max_size = 40;

  const Outputs& outputs;
  Sampler& sampler;
  Outcome& outcome;
  std::uint32_t first, size;

  Subject subject(std::size_t index) const { return {outputs, first + static_cast<std::uint32_t>(index)}; }
};

/// A row for each output of a strip, and one more for whatever lies outside it. They start with no value at all.
using Rows = std::array<Row, Strip::max_size + 1>;

inline void clear(const Strip& strip, Rows& rows) {
  for (Row& row : std::span(rows).first(strip.size)) row.channels = 0;
}

/// Calls `visit(index in the strip, Output&)`. The own node lies in the Player, and the others in a row in the room.
template <class Visit>
void for_each_output(const Strip& strip, Visit visit) {
  Output* output = &strip.outputs[strip.first];
  Output* next = strip.size > 1 ? &strip.outputs[strip.first + 1] : nullptr;
  for (std::size_t index = 0, size = strip.size;; output = next++) {
    visit(index, *output);
    if (++index == size) return;
  }
}

/// The Memory of each output of a strip.
class Memories {
 public:
  explicit Memories(const Strip& strip)
      : first_(&strip.outputs.memory(strip.first)),
        others_(strip.size > 1 ? &strip.outputs.memory(strip.first + 1) : nullptr) {}
  Memory& operator[](std::size_t index) const { return index == 0 ? *first_ : others_[index - 1]; }

 private:
  Memory *first_, *others_;
};

// Sample. `below` is what lies under a layer, and null for the own slots.

void sample_clip(const Strip& strip, Clip clip, Moment moment, std::uint32_t ticket, const Links& links, Rows& rows);

inline bool needs_no_links(const Strip& strip, Clip clip) {
  return strip.first + strip.size == 1 && !has_details(record_of(clip)) && is_for_one_node(record_of(clip));
}
/// `sample_clip` where that holds.
void sample_own_node(const Strip& strip, Clip clip, std::int64_t position, std::uint32_t ticket, Row& row);
void sample_blend(const Strip& strip, const Sample& sample, Moment moment, const Links& links, const Rows* below,
                  Rows& rows);

// Combine

/// The weighted mean of a stack's samples in one role.
void mean_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& mean);
/// The weighted sum of their changes since position 0. The stack has that role.
void change_of(const Strip& strip, const Stack& stack, Role role, const Rows* below, Rows& change);
/// What the nodes would show without layers.
void mix_own_slots(const Strip& strip, const Stack& stack, Rows& pose);
/// Lays the layers over the pose, from the bottom.
void mix_layers(const Strip& strip, Recipe layers, Rows& pose);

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
  Row& operator[](std::size_t index) { return rows_[is_any_ ? index : 0]; }

 private:
  bool is_any_;
  Rows rows_;
};

}  // namespace anim::detail
