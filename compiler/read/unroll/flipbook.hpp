// Frames shown one after another, as Aseprite's tags and Godot's SpriteFrames are.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "read/tree.hpp"
#include "read/unroll/budget.hpp"

namespace animc {

struct Flipbook {
  std::span<const double> lengths;  ///< Of each frame, in beats. Not empty.
  double beats_per_second = 1000;
  std::size_t first_frame = 0;  ///< The index that the first of `lengths` has in the sheet.
  bool backwards = false;
  bool ping_pong = false;    ///< End frames are not doubled at a turn.
  std::uint32_t passes = 0;  ///< One way each. 0 loops for ever.
};

/// The fields of a clip that plays `book` on a sprite track. The last is `tracks`.
std::vector<Member> flipbook_fields(const Flipbook& book, std::uint32_t offset, Tree& tree, UnrollBudget& budget);

}  // namespace animc
