#pragma once

#include "mix/outputs.hpp"

namespace anim::detail {

/// Leads from the outputs of one slot's program to the player's. The room has a row of links for each seat. Whatever
/// lies past its end, because the program has more outputs than the player, is looked up each time.
class Links {
 public:
  Links(const Outputs& outputs, const schema::ClipRecord& program, std::uint32_t seat)
      : outputs_(outputs), program_(program) {
    if (outputs.room() == nullptr || output_count(program) == 1) return;
    row_ = outputs.link_row(seat);
    row_size_ = quick_size_ = static_cast<std::uint32_t>(outputs.row_size());
  }

  /// The links of one of a blend's points. `to_blend` leads from its outputs to the blend's.
  Links of_point(const schema::ClipRecord& point, const std::uint32_t* to_blend) const {
    Links links = *this;
    // Both are in order of name, so a point that has all the blend's outputs has them in the same places.
    if (point.target_count() == program_.target_count() && point.value_count() == program_.value_count()) return links;
    links.to_blend_ = to_blend;
    links.quick_size_ = 1;
    return links;
  }

  /// A view that is small enough for registers.
  class Quick {
   public:
    Quick(const Links& links) : row_(links.row_), size_(links.quick_size_), links_(&links) {}
    /// An output of the player, or `unlinked`.
    std::uint32_t operator[](std::uint32_t output) const {
      if (output < size_) [[likely]]
        return row_[output];
      return links_->look_up(output);
    }

   private:
    const std::uint16_t* row_;
    std::uint32_t size_;
    const Links* links_;
  };

 private:
  static constexpr std::uint16_t own_node = 0;

  std::uint32_t look_up(std::uint32_t output) const;

  const Outputs& outputs_;
  const schema::ClipRecord& program_;
  const std::uint16_t* row_ = &own_node;
  const std::uint32_t* to_blend_ = nullptr;
  std::uint32_t row_size_ = 1, quick_size_ = 1;
};

}  // namespace anim::detail
