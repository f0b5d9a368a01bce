// The sampler's first half: for each track, find the two keys around a time and ease between them.
#pragma once

#include "layout.hpp"
#include "x86.hpp"

namespace anim::detail {

/// A batch to search at a position.
struct Lookup {
  const schema::ClipRecord* clip;
  const schema::Batch* batch;
  std::int64_t position;
  std::uint32_t first_lane;  ///< Where its results go in Located.
};

/// What was found in each lane.
struct Located {
  static constexpr std::size_t max_lanes = 2 * schema::max_batch_tracks, capacity = max_lanes + schema::group_lanes;

  alignas(32) std::uint32_t words[capacity];  ///< Where the earlier key's value starts or, if shared, its row.
  alignas(32) float progress[capacity];       ///< The eased way to the later key.
};

// locate_kernel.hpp defines this once, and is compiled for each instruction set. The batches are from one blob, and
// have `lanes` lanes in all: at least 1 and at most `max_lanes`.
void locate_baseline(std::span<const Lookup> lookups, std::size_t lanes, Located& found);
void locate_avx2(std::span<const Lookup> lookups, std::size_t lanes, Located& found);

}  // namespace anim::detail
