#pragma once

#include <algorithm>

#include "hints.hpp"
#include "sample/batch.hpp"
#include "sample/destination.hpp"
#include "sample/locate.hpp"

namespace anim::detail {

// Interpolate the tracks of some batches, and write them. write_batch.hpp has the logic of both.
void write_batches(const Lookup* first, const Lookup* end, const Located& found, const ToNodes& to);
void write_batches(const Lookup* first, const Lookup* end, const Located& found, const ToMix& to);

/// Turns an enum track's number into its label.
void set_label(const schema::ClipRecord& clip, float symbol, Pose& pose);

/// Samples clips in two stages: it locates the keys of many tracks at once, and then writes them clip by clip.
///
/// `write` is all that a caller needs. One that knows what is coming first calls `prepare` for those clips, in the same
/// order, so that short clips still fill the vectors and one's latency hides behind another's.
class Sampler {
 public:
  static constexpr std::uint32_t max_lookups = 64;

  Sampler() {}  // NOLINT(modernize-use-equals-default): `Sampler{}` must not clear the arrays

  /// Whether it is time to write what has been prepared.
  bool is_full() const { return lanes_ > schema::max_batch_tracks || end_ > lookups_ + max_lookups / 2; }
  /// Marks the present place in the queue, for `write_own_nodes`.
  const Lookup* mark() const { return end_; }

  /// `position` is in 0..duration. Whatever does not fit is left for `write` to locate.
  void prepare(Clip clip, std::int64_t position) {
    prepare_batches(clip, first_batch(record_of(clip)), record_of(clip).batch_count(), position);
  }

  /// The quick way, for a sampler that is not full and a clip of one batch. It does nothing if it gives false. A clip
  /// with a node or a weight has no targets or values, and is for `write_own_nodes` or `write_own_mix`.
  bool prepare_whole(Clip clip, std::int64_t position, Node* node, float weight) {
    const schema::ClipRecord& record = record_of(clip);
    if (record.batch_count() != 1 || &preamble_of(record) != curves_) [[unlikely]]
      return false;
    push(record, *first_batch(record), position, node, weight);
    return true;
  }

  /// Ends the preparing.
  void locate();

  /// `position()` is called only if the clip was not prepared whole.
  template <class Position, class Destination>
  void write(Clip clip, Position position, const Destination& to) {
    Progress progress{first_batch(record_of(clip)), record_of(clip).batch_count()};
    do {
      if (next_ == end_) [[unlikely]]
        start_over(clip, progress, position());
      const Lookup* first = take(progress);
      write_batches(first, next_, found_, to);
    } while (progress.left != 0);
  }

  /// All the stages, on a fresh sampler, for a clip of one batch that has no targets or values.
  void write_one_batch(Clip clip, std::int64_t position, Node* node) {
    wide_ = ClipAccess::wide(clip);
    push(record_of(clip), *first_batch(record_of(clip)), position, node, 1);
    locate();
    write_batches(lookups_, end_, found_, ToNodes{nullptr, nullptr});
  }

  /// Writes the clips up to a mark, which were all prepared with their nodes.
  void write_own_nodes(const Lookup* mark);

  /// Mixes the clips up to a mark, which were all prepared with their weights.
  void write_own_mix(const Lookup* mark, const ToMix& to) {
    write_batches(std::exchange(next_, mark), mark, found_, to);
  }

  /// Makes room to prepare more, once all that was prepared has been written.
  void clear() {
    next_ = end_ = lookups_;
    lanes_ = 0;
  }

  /// Whether a batch was left out. No later one gets in until `clear`.
  bool has_overflowed() const { return curves_ == nullptr && end_ != lookups_; }

 private:
  /// The batches of a clip that are still to be written.
  struct Progress {
    const schema::Batch* batch;
    std::size_t left;
  };

  /// Moves past as many of them as are prepared, and gives the first.
  const Lookup* take(Progress& progress);
  void push(const schema::ClipRecord& record, const schema::Batch& batch, std::int64_t position, Node* node,
            float weight) {
    const std::uint32_t lane = lanes_;
    lanes_ = lane + batch.lane_count();
    *end_++ = {&record, &batch, node, position, weight, lane};
  }
  void prepare_batches(Clip clip, const schema::Batch* batch, std::size_t count, std::int64_t position);
  void start_over(Clip clip, const Progress& progress, std::int64_t position);

  const schema::Preamble* curves_ = nullptr;
  const Lookup* next_ = lookups_;
  Lookup* end_ = lookups_;
  std::uint32_t lanes_ = 0;
  bool wide_ = false;
  Lookup lookups_[max_lookups];
  Located found_;
};

}  // namespace anim::detail
