// Where the tables of a batch lie. The sampler and the verifier agree through this.
#pragma once

#include <array>

#include "blob/access.hpp"

namespace anim::detail {

/// The coefficients of u^0 to u^3.
using Cubic = std::array<float, 4>;

inline const float* pieces_of(const schema::Preamble& preamble) { return at_byte<float>(&preamble, sizeof preamble); }

inline const schema::Batch* first_batch(const schema::ClipRecord& clip) {
  return at_byte<schema::Batch>(&clip, sizeof clip);
}

inline const schema::Batch* next_batch(const schema::Batch& batch) {
  return at_byte<schema::Batch>(&batch, static_cast<std::ptrdiff_t>(batch.size()));
}

inline std::span<const std::uint32_t> parts_of(const schema::Batch& batch) {
  return {at_byte<std::uint32_t>(&batch, sizeof batch), batch.part_count()};
}

inline std::span<const std::uint32_t> singles_of(const schema::Batch& batch) {
  return {parts_of(batch).data() + batch.part_count(), batch.single_count()};
}

/// The floats in one key of a single track.
inline std::uint32_t floats_per_key(std::uint32_t single) {
  if ((single & schema::single_is_spline) != 0) return 4;
  return (single & schema::single_is_discrete) != 0 ? 2 : 1;
}

inline const std::int32_t* timeline_of(const schema::Batch& batch) {
  return at_byte<std::int32_t>(&batch, batch.timeline());
}

inline const std::uint32_t* colors_of(const schema::Batch& batch) {
  return at_byte<std::uint32_t>(&batch, batch.colors());
}
inline const float* floats_of(const schema::Batch& batch) { return at_byte<float>(&batch, batch.floats()); }

}  // namespace anim::detail
