// Reads the segments that were located for a batch, track by track, and interpolates them.
#pragma once

#include <utility>

#include "blob/batch.hpp"
#include "sample/locate.hpp"
#include "sample/node_channels.hpp"

namespace anim::detail {

/// Two neighbouring keys of a track, and the eased way from the first to the second.
template <class Word>
struct Segment {
  const Word* from;
  const Word* to;
  float progress;
};

template <class Real>
Real lerp(Real from, Real to, Real progress) {
  return from + (to - from) * progress;
}

/// The segments of tracks with lanes of their own, one after another.
class LaneSegments {
 public:
  LaneSegments(const Lookup& lookup, const Located& found)
      : floats_(floats_of(*lookup.batch)), colors_(colors_of(*lookup.batch)), found_(found), lane_(lookup.first_lane) {}

  Segment<float> next_floats(std::uint32_t width) { return next(floats_, width); }
  Segment<std::uint32_t> next_color() { return next(colors_, 1); }

  /// A position track and a scale track.
  Float4 next_transform() {
    const Float4 progress = load_pair(&found_.progress[lane_]);
    const Float4 position = Float4::load_unaligned(next_floats(2).from),
                 scale = Float4::load_unaligned(next_floats(2).from);
    return lerp(join_pairs(position, scale), join_high_pairs(position, scale), xsimd::zip_lo(progress, progress));
  }

 private:
  template <class Word>
  Segment<Word> next(const Word* words, std::uint32_t width) {
    const Word* from = words + found_.words[lane_];
    return {from, from + width, found_.progress[lane_++]};
  }

  const float* floats_;
  const std::uint32_t* colors_;
  const Located& found_;
  std::size_t lane_;
};

/// The segments of tracks that share their keys, which lie side by side in two rows.
class RowSegments {
 public:
  RowSegments(const Lookup& lookup, const Located& found) : progress_(found.progress[lookup.first_lane]) {
    const schema::Batch& batch = *lookup.batch;
    const std::size_t key = found.words[lookup.first_lane], next = key + 1 < batch.shared_keys() ? key + 1 : key;
    floats_ = {floats_of(batch) + key * batch.row_floats(), floats_of(batch) + next * batch.row_floats()};
    colors_ = {colors_of(batch) + key * batch.row_colors(), colors_of(batch) + next * batch.row_colors()};
  }

  Segment<float> next_floats(std::uint32_t width) {
    const std::size_t column = std::exchange(column_, column_ + width);
    return {floats_[0] + column, floats_[1] + column, progress_};
  }
  Segment<std::uint32_t> next_color() { return {colors_[0]++, colors_[1]++, progress_}; }

  Float4 next_transform() {
    const Segment<float> segment = next_floats(4);
    return lerp(Float4::load_unaligned(segment.from), Float4::load_unaligned(segment.to), Float4(progress_));
  }

 private:
  std::array<const float*, 2> floats_{};
  std::array<const std::uint32_t*, 2> colors_{};
  std::size_t column_ = 0;
  float progress_;
};

inline float scalar(const Segment<float>& segment) { return lerp(*segment.from, *segment.to, segment.progress); }

/// In the low two lanes.
inline Float4 pair(const Segment<float>& segment) {
  return lerp(load_pair(segment.from), load_pair(segment.to), Float4(segment.progress));
}

inline Float4 color(const Segment<std::uint32_t>& segment) {
  return lerp(widen_bytes(*segment.from), widen_bytes(*segment.to), Float4(segment.progress));
}

inline float spline(const Segment<float>& segment) {
  constexpr float largest = std::numeric_limits<float>::max();
  const float* c = segment.from;
  const float u = segment.progress;
  return clamp(2 * (c[0] + u * (c[1] + u * (c[2] + u * c[3]))), -largest, largest);
}

}  // namespace anim::detail
