// The sampler's first half: for each track, find the two keys around a time and ease between them.
#pragma once

#include "layout.hpp"

namespace anim::detail {

/// A batch to search, at a time on its clip's grid.
struct Lookup {
  const schema::Batch* batch;
  std::int32_t time, end;
};

/// One lane for each track of the batches, in order, but only one for a batch whose tracks share their keys.
struct Located {
  static constexpr std::size_t capacity = schema::max_batch_tracks + schema::group_lanes;

  alignas(32) std::uint32_t words[capacity];  ///< Where the earlier key's value starts or, if shared, its row.
  alignas(32) float progress[capacity];       ///< The eased way to the later key.
};

inline std::uint32_t lane_count(const schema::Batch& batch) {
  return batch.shared_keys() != 0 ? 1 : batch.track_count();
}

// locate_kernel.hpp defines this once, and is compiled for each instruction set. The batches are from one blob, and
// have `lanes` lanes in all: at least 1 and at most `max_batch_tracks`.
void locate_baseline(std::span<const Lookup> lookups, std::size_t lanes, const schema::Preamble& curves,
                     Located& found);
void locate_avx2(std::span<const Lookup> lookups, std::size_t lanes, const schema::Preamble& curves, Located& found);

/// Whether `locate_avx2` is there and the processor can run it.
bool has_wide_vectors();

}  // namespace anim::detail
