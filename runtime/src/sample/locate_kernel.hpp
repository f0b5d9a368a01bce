// Nothing here branches on a time or on an ease. The work goes in three short loops over all the lanes and not in one
// long one, which lets the processor overlap their latencies.
#pragma once

#include "hints.hpp"
#include "sample/batch.hpp"
#include "sample/locate.hpp"
#include "sample/wide.hpp"

namespace anim::detail {
inline namespace ANIM_ISA {

/// Each lane's segment.
struct Segments {
  alignas(Ints) std::int32_t elapsed[Located::capacity];
  alignas(Ints) std::int32_t length[Located::capacity];
  alignas(Ints) std::int32_t curve[Located::capacity];
};

inline Indices as_indices(Ints numbers) { return std::bit_cast<Indices>(numbers); }

/// Searches a vector of lanes at once. key - time - 1 is negative for the keys passed, so as an unsigned number it is
/// greatest for the last of those, and least for the first key ahead.
class LaneSearch {
 public:
  LaneSearch(Ints time, Ints end, Ints first_mark)
      : not_time_(~time), last_(as_indices(not_time_)), next_(as_indices(end + not_time_)), mark_(first_mark) {}

  void pass(Ints key_time, Ints key_mark) {
    const Ints distance = key_time + not_time_;
    last_ = xsimd::max(last_, as_indices(distance));
    next_ = xsimd::min(next_, as_indices(distance));
    mark_ = select_negative(distance, key_mark, mark_);
  }

  Ints elapsed() const { return ~std::bit_cast<Ints>(last_); }
  Ints length() const { return std::bit_cast<Ints>(next_ - last_); }
  Ints mark() const { return mark_; }

 private:
  Ints not_time_;
  Indices last_, next_;
  Ints mark_;
};

/// Searches one vector of a group that has `lanes` lanes, into the lanes from `out` on. Gives the end of its rows.
inline const std::int32_t* search_vector(const Lookup& lookup, const std::int32_t* heads, std::size_t lanes,
                                         std::uint32_t steps, std::size_t out, Segments& segments, Located& found) {
  const Ints head = Ints::load_unaligned(heads), field(schema::mark_field_mask);
  LaneSearch search(Ints(lookup.time), Ints(lookup.clip->end_time()), head & field);
  const std::int32_t* rows = heads + lanes;
  for (; steps > 0; --steps, rows += lanes * (schema::keys_per_step + 1)) {
    const std::int32_t* marks = rows + lanes * schema::keys_per_step;
    search.pass(Ints::load_unaligned(rows), Ints::load_unaligned(marks));
    search.pass(Ints::load_unaligned(rows + lanes), load_high_halves(marks));
  }
  Ints offset = (search.mark() >> schema::mark_offset_shift) & field, elapsed = search.elapsed();
  if (lookup.time == lookup.clip->end_time()) [[unlikely]] {
    offset += (head >> schema::mark_offset_shift) & field;
    elapsed = Ints(0);
  }
  const Indices word = (as_indices(head) >> schema::mark_bits) + as_indices(offset);
  xsimd::min(word, Indices(lookup.batch->last_word())).store_unaligned(found.words + out);
  elapsed.store_unaligned(segments.elapsed + out);
  search.length().store_unaligned(segments.length + out);
  search.mark().store_unaligned(segments.curve + out);
  return rows;
}

inline void search_lanes(const Lookup& lookup, Segments& segments, Located& found) {
  const std::int32_t* group = timeline_of(*lookup.batch);
  const auto search_group = [&](std::size_t out, std::size_t lanes) {
    const auto steps = static_cast<std::uint32_t>(*group);
    const std::int32_t* heads = group + 1;
    for (std::size_t lane = 0; lane < (Ints::size == schema::group_lanes ? 1 : lanes); lane += Ints::size) {
      group = search_vector(lookup, heads + lane, lanes, steps, out + lane, segments, found) - lane;
    }
  };
  std::size_t out = lookup.first_lane, left = lookup.batch->lane_count();
  if constexpr (Ints::size == schema::group_lanes) {  // Worth a copy whose rows have a constant size.
    for (; left > schema::group_lanes; left -= schema::group_lanes, out += schema::group_lanes)
      search_group(out, schema::group_lanes);
    if (left > 0) search_group(out, left);
  } else {
    for (std::size_t lanes = 0; left > 0; left -= lanes, out += lanes)
      search_group(out, lanes = left < schema::group_lanes ? left : schema::group_lanes);
  }
}

inline void search_shared(const Lookup& lookup, Segments& segments, Located& found) {
  const std::size_t lane = lookup.first_lane;
  const std::uint32_t keys = lookup.batch->shared_keys();
  const std::int32_t* times = timeline_of(*lookup.batch);
  std::uint32_t key = 0;
  for (std::uint32_t count = keys; count > 1; count -= count / 2)
    key += times[key + count / 2] <= lookup.time ? count / 2 : 0;
  const bool is_last = key + 1 == keys;
  // Whole vectors, so that the next loop's loads can be served straight from these stores.
  const Ints start(times[key]);
  Indices(key).store_unaligned(found.words + lane);
  (is_last ? Ints(0) : (Ints(lookup.time) - start) & Ints(schema::never)).store_unaligned(segments.elapsed + lane);
  (Ints(times[is_last ? key : key + 1]) - start).store_unaligned(segments.length + lane);
  Ints(reinterpret_cast<const std::uint16_t*>(times + keys)[key]).store_unaligned(segments.curve + lane);
}

/// Every ease is 44 cubics of equal width. Progress is exactly 0 at a key's time, and a linear one is not rounded
/// twice.
inline void ease_lanes(std::size_t lanes, const schema::Preamble& curves, const Segments& segments, Located& found) {
  constexpr auto pieces = static_cast<float>(schema::pieces_per_curve);
  alignas(Floats) std::uint32_t piece_starts[Located::capacity];
  alignas(Floats) float within_piece[Located::capacity];
  const Indices last_piece(curves.piece_count() - 1);
  for (std::size_t lane = 0; lane < lanes; lane += Floats::size) {
    const Ints elapsed = Ints::load_aligned(segments.elapsed + lane);
    const Ints curve = Ints::load_aligned(segments.curve + lane) & Ints(schema::max_curves - 1);
    const Floats length = xsimd::max(xsimd::to_float(Ints::load_aligned(segments.length + lane)), Floats(1.0F));
    const Floats linear = xsimd::to_float(elapsed) / length;
    const Floats scaled = xsimd::min(linear * Floats(pieces), Floats(pieces - 0x1p-18F));
    const Ints piece = xsimd::to_int(scaled);
    const auto exact = std::bit_cast<Ints>((curve == Ints(schema::linear_curve)) | (elapsed == Ints(0)));
    // The linear curve's first piece is the identity.
    const Ints index = (curve * Ints(schema::pieces_per_curve) + piece) & ~exact;
    (xsimd::min(std::bit_cast<Indices>(index), last_piece) << 2).store_aligned(piece_starts + lane);
    xsimd::select(std::bit_cast<Floats::batch_bool_type>(exact), xsimd::min(linear, Floats(1.0F)),
                  scaled - xsimd::to_float(piece))
        .store_aligned(within_piece + lane);
  }
  for (std::size_t lane = 0; lane < lanes; lane += Floats::size) {
    const auto [c0, c1, c2, c3] = gather_cubics(pieces_of(curves), piece_starts + lane);
    const Floats u = Floats::load_aligned(within_piece + lane);
    ((c0 + c1 * u) + (c2 + c3 * u) * (u * u)).store_aligned(found.progress + lane);
  }
}

inline void locate(std::span<const Lookup> lookups, std::size_t lanes, Located& found) {
  Segments segments;
  const std::size_t last_vector = (lanes - 1) / Ints::size * Ints::size;
  Ints(0).store_aligned(segments.elapsed + last_vector);
  Ints(0).store_aligned(segments.length + last_vector);
  Ints(0).store_aligned(segments.curve + last_vector);
  for (const Lookup& lookup : lookups) {
    lookup.batch->shared_keys() == 0 ? search_lanes(lookup, segments, found) : search_shared(lookup, segments, found);
  }
  ease_lanes(lanes, preamble_of(*lookups.front().clip), segments, found);
}

}  // namespace ANIM_ISA
}  // namespace anim::detail
