// The sampler's first half: for each track of a batch, find the two keys around a time and ease between them.
// Nothing branches on the time or on the ease.
#pragma once

#include "sample/batch.hpp"
#include "sample/wide.hpp"

namespace anim::detail {
inline namespace ANIM_ISA {

/// Two neighbouring keys of a track, and the eased way from the first to the second.
template <class Word>
struct Segment {
  const Word* from;
  const Word* to;
  float progress;
};

/// All the eases of a blob, each as 44 cubics of equal width.
class CurveTable {
 public:
  explicit CurveTable(const schema::Preamble& preamble)
      : pieces_(pieces_of(preamble)), last_piece_(preamble.piece_count() - 1) {}

  /// Exactly 0 where `elapsed` is, so that a key's value is exact at its time.
  Floats ease(Ints curve, Ints elapsed, Ints length) const {
    constexpr auto pieces = static_cast<float>(schema::pieces_per_curve);
    const Floats linear = xsimd::to_float(elapsed) / xsimd::max(xsimd::to_float(length), Floats(1.0F));
    const Floats scaled = xsimd::min(linear * Floats(pieces), Floats(pieces - 0x1p-18F));
    const Ints piece = xsimd::to_int(scaled);
    const Floats u = scaled - xsimd::to_float(piece);

    alignas(Floats) std::uint32_t starts[Floats::size];
    const auto index = std::bit_cast<Indices>(curve * Ints(schema::pieces_per_curve) + piece);
    (xsimd::min(index, Indices(last_piece_)) << 2).store_aligned(starts);
    const auto [c0, c1, c2, c3] = gather_cubics(pieces_, starts);
    const Floats eased = (c0 + c1 * u) + (c2 + c3 * u) * (u * u);

    const auto exact = (curve == Ints(schema::linear_curve)) | (elapsed == Ints(0));
    return xsimd::select(std::bit_cast<Floats::batch_bool_type>(exact), linear, eased);
  }

 private:
  const float* pieces_;
  std::uint32_t last_piece_;
};

/// Tracks with key times of their own: a group of them is searched at once, one track in each lane.
class LaneSegments {
 public:
  /// The searches' results. They are kept apart so that the cursor into them can stay in registers.
  struct Found {
    alignas(Floats) std::uint32_t words[schema::max_batch_tracks];
    alignas(Floats) float progress[schema::max_batch_tracks];
  };

  LaneSegments(const schema::Batch& batch, const CurveTable& curves, std::int32_t time, std::int32_t end, Found& found)
      : found_(found), floats_(floats_of(batch)), colors_(colors_of(batch)) {
    const Indices last_word((batch.size() - batch.floats()) / 4 - schema::float_reach);
    const std::int32_t* group = timeline_of(batch);
    for (std::uint32_t first = 0; first < batch.track_count(); first += schema::group_lanes) {
      const std::size_t lanes = lanes_from(batch, first);
      const auto steps = static_cast<std::uint32_t>(*group++);
      for (std::size_t lane = 0; lane < (Ints::size == schema::group_lanes ? 1 : lanes); lane += Ints::size) {
        Search search(time, end, Ints::load_unaligned(group + lane));
        const std::int32_t* rows = group + lanes + lane;
        for (std::uint32_t step = 0; step < steps; ++step, rows += lanes * (schema::keys_per_step + 1)) {
          const Ints packed_curves = Ints::load_unaligned(rows + lanes * schema::keys_per_step);
          search.pass(Ints::load_unaligned(rows), packed_curves);
          search.pass(Ints::load_unaligned(rows + lanes), packed_curves >> schema::curve_bits);
          search.pass(Ints::load_unaligned(rows + lanes * 2), packed_curves >> 2 * schema::curve_bits);
        }
        xsimd::min(search.word(steps), last_word).store_aligned(found.words + first + lane);
        search.progress(curves).store_aligned(found.progress + first + lane);
      }
      group += lanes * (1 + steps * std::size_t{schema::keys_per_step + 1});
    }
  }

  Segment<float> next_floats(std::uint32_t width) { return next(floats_, width); }
  Segment<std::uint32_t> next_color() { return next(colors_, 1); }

 private:
  /// Goes through the keys in order, and keeps the last one that is not ahead of the time and the first one that is.
  class Search {
   public:
    Search(std::int32_t time, std::int32_t end, Ints head)
        : time_(time), clip_end_(end), at_end_(time == end), head_(head), curve_(head) {}

    void pass(Ints key_time, Ints key_curve) {
      const auto ahead = key_time > time_;
      start_ = xsimd::select(ahead, start_, key_time);
      curve_ = xsimd::select(ahead, curve_, key_curve);
      end_ = xsimd::select(was_ahead_, end_, key_time);
      minus_keys_ahead_ += std::bit_cast<Ints>(ahead);
      was_ahead_ = ahead;
    }

    Indices word(std::uint32_t steps) const {
      const Ints key = minus_keys_ahead_ + Ints(static_cast<std::int32_t>(steps * schema::keys_per_step + at_end_));
      const auto head = std::bit_cast<Indices>(head_);
      const Indices stride = (head >> schema::head_stride_shift) & Indices(schema::head_stride_mask);
      return (head >> schema::head_base_shift) + std::bit_cast<Indices>(key) * stride;
    }

    Floats progress(const CurveTable& curves) const {
      const Ints end = xsimd::select(was_ahead_, xsimd::min(end_, clip_end_), clip_end_);
      const Ints elapsed = (time_ - start_) & Ints(at_end_ ? 0 : schema::never);
      return curves.ease(curve_ & Ints(schema::max_curves - 1), elapsed, end - start_);
    }

   private:
    Ints time_, clip_end_;
    bool at_end_;
    Ints head_, curve_, start_ = Ints(0), end_ = Ints(0), minus_keys_ahead_ = Ints(0);
    Ints::batch_bool_type was_ahead_ = Ints(0) > Ints(0);
  };

  template <class Word>
  Segment<Word> next(const Word* words, std::uint32_t width) {
    const Word* from = words + found_.words[track_];
    return {from, from + width, found_.progress[track_++]};
  }

  const Found& found_;
  const float* floats_;
  const std::uint32_t* colors_;
  std::size_t track_ = 0;
};

/// Tracks that share their key times and eases: one search finds the two rows that hold all their values.
class RowSegments {
 public:
  RowSegments(const schema::Batch& batch, const CurveTable& curves, std::int32_t time) {
    const std::int32_t* times = timeline_of(batch);
    std::size_t key = 0;
    for (std::size_t count = batch.shared_keys(); count > 1; count -= count / 2) {
      key += times[key + count / 2] <= time ? count / 2 : 0;
    }
    const std::size_t next = key + 1 < batch.shared_keys() ? key + 1 : key;
    const std::uint16_t curve = reinterpret_cast<const std::uint16_t*>(times + batch.shared_keys())[key];
    const Ints start(times[key]);
    alignas(Floats) float progress[Floats::size];
    curves.ease(Ints(curve), (Ints(time) - start) & Ints(next == key ? 0 : schema::never), Ints(times[next]) - start)
        .store_aligned(progress);
    floats_ = {floats_of(batch) + key * batch.row_floats(), floats_of(batch) + next * batch.row_floats(), progress[0]};
    colors_ = {colors_of(batch) + key * batch.row_colors(), colors_of(batch) + next * batch.row_colors(), progress[0]};
  }

  Segment<float> next_floats(std::uint32_t width) { return next(floats_, width); }
  Segment<std::uint32_t> next_color() { return next(colors_, 1); }

 private:
  template <class Word>
  static Segment<Word> next(Segment<Word>& row, std::uint32_t width) {
    const Segment<Word> segment = row;
    row.from += width;
    row.to += width;
    return segment;
  }

  Segment<float> floats_{};
  Segment<std::uint32_t> colors_{};
};

}  // namespace ANIM_ISA
}  // namespace anim::detail
