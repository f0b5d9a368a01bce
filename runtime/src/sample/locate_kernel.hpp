// The search branches on no key's time and on no ease. A key's mark, which layout.hpp defines, gives its curve and
// where its value lies.
//
// The work goes in three short loops over all the lanes and not in one long one, which lets the processor overlap
// their latencies.
#pragma once

#include "blob/batch.hpp"
#include "hints.hpp"
#include "sample/locate.hpp"
#include "simd.hpp"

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

  /// Two keys of each lane, and the row with their marks.
  void step(Ints first_time, Ints second_time, const std::int32_t* marks) {
    const Ints first = first_time + not_time_, second = second_time + not_time_;
    last_ = xsimd::max(last_, xsimd::max(as_indices(first), as_indices(second)));
    next_ = xsimd::min(next_, xsimd::min(as_indices(first), as_indices(second)));
    mark_ =
        select_negative(second, load_high_halves(marks), select_negative(first, Ints::load_unaligned(marks), mark_));
  }

  Ints elapsed() const { return ~std::bit_cast<Ints>(last_); }
  Ints length() const { return std::bit_cast<Ints>(next_ - last_); }
  Ints mark() const { return mark_; }

 private:
  Ints not_time_;
  Indices last_, next_;
  Ints mark_;
};

inline std::int32_t grid_time(const Lookup& lookup) {
  return static_cast<std::int32_t>(lookup.position >> lookup.clip->time_shift());
}

/// What all the vectors of a batch are searched for.
struct Query {
  Ints time, end;
  Indices last_word;
  bool at_end;
};

/// Searches one vector of a group that has `lanes` lanes, into the lanes from `out` on. Gives the end of its rows.
inline const std::int32_t* search_vector(const Query& query, const std::int32_t* heads, std::size_t lanes,
                                         std::uint32_t steps, std::size_t out, Segments& segments, Located& found) {
  const Ints head = Ints::load_unaligned(heads), field(schema::mark_field_mask);
  LaneSearch search(query.time, query.end, head & field);
  const std::int32_t* rows = heads + lanes;
  for (; steps > 0; --steps, rows += lanes * (schema::keys_per_step + 1)) {
    search.step(Ints::load_unaligned(rows), Ints::load_unaligned(rows + lanes), rows + lanes * schema::keys_per_step);
  }
  Ints offset = (search.mark() >> schema::mark_offset_shift) & field, elapsed = search.elapsed();
  // The key at the clip's end has no mark, and its value follows the last marked one's.
  if (query.at_end) [[unlikely]] {
    offset += (head >> schema::mark_offset_shift) & field;
    elapsed = Ints(0);
  }
  const Indices word = (as_indices(head) >> schema::mark_bits) + as_indices(offset);
  xsimd::min(word, query.last_word).store_unaligned(found.words + out);
  elapsed.store_unaligned(segments.elapsed + out);
  search.length().store_unaligned(segments.length + out);
  search.mark().store_unaligned(segments.curve + out);
  return rows;
}

inline void search_lanes(const Lookup& lookup, Segments& segments, Located& found) {
  const std::int32_t time = grid_time(lookup);
  const Query query{Ints(time), Ints(lookup.clip->end_time()), Indices(lookup.batch->last_word()),
                    time == lookup.clip->end_time()};
  const std::int32_t* group = timeline_of(*lookup.batch);
  const auto search_group = [&](std::size_t out, std::size_t lanes) {
    const auto steps = static_cast<std::uint32_t>(*group);
    const std::int32_t* heads = group + 1;
    for (std::size_t lane = 0; lane < (Ints::size == schema::group_lanes ? 1 : lanes); lane += Ints::size) {
      group = search_vector(query, heads + lane, lanes, steps, out + lane, segments, found) - lane;
    }
  };
  std::size_t out = lookup.first_lane, left = lookup.batch->lane_count();
  if constexpr (Ints::size == schema::group_lanes) {  // Worth a copy whose rows have a constant size.
    for (; left > schema::group_lanes; left -= schema::group_lanes, out += schema::group_lanes)
      search_group(out, schema::group_lanes);
    if (left > 0) [[likely]]
      search_group(out, left);
  } else {
    for (std::size_t lanes = 0; left > 0; left -= lanes, out += lanes)
      search_group(out, lanes = left < schema::group_lanes ? left : schema::group_lanes);
  }
}

inline void search_shared(const Lookup& lookup, Segments& segments, Located& found) {
  const std::size_t lane = lookup.first_lane;
  const std::int32_t time = grid_time(lookup);
  const std::uint32_t keys = lookup.batch->shared_keys();
  const std::int32_t* times = timeline_of(*lookup.batch);
  std::uint32_t key = 0;
  for (std::uint32_t count = keys; count > 1; count -= count / 2) key += times[key + count / 2] <= time ? count / 2 : 0;
  const bool is_last = key + 1 == keys;
  // Whole vectors, so that the next loop's loads can be served straight from these stores.
  const Ints start(times[key]);
  Indices(key).store_unaligned(found.words + lane);
  (is_last ? Ints(0) : (Ints(time) - start) & Ints(schema::never)).store_unaligned(segments.elapsed + lane);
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
    const Ints index = (xsimd::to_int(xsimd::to_float(curve) * Floats(pieces)) + piece) & ~exact;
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
    if (lookup.batch->shared_keys() == 0) [[likely]] {
      search_lanes(lookup, segments, found);
    } else {
      search_shared(lookup, segments, found);
    }
  }
  ease_lanes(lanes, preamble_of(*lookups.front().clip), segments, found);
}

}  // namespace ANIM_ISA
}  // namespace anim::detail
