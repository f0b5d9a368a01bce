#pragma once

#include "hints.hpp"
#include "sample/batch.hpp"
#include "sample/destination.hpp"
#include "sample/locate.hpp"

namespace anim::detail {

/// Interpolates a batch's tracks and writes them. write_batch.hpp defines it, for each kind of destination.
template <class Destination>
void write_batch(const Lookup& lookup, const Located& found, Destination to);

/// Samples clips in two stages: it locates the keys of many tracks at once, and then writes them clip by clip.
///
/// `write` is all that a caller needs. One that knows what is coming first calls `prepare` for those clips, in the same
/// order, so that short clips still fill the vectors and one's latency hides behind another's.
class Sampler {
 public:
  Sampler() {}  // NOLINT(modernize-use-equals-default): `Sampler{}` must not clear the arrays

  /// Whether it is time to write what has been prepared.
  bool is_full() const { return lanes_ > schema::max_batch_tracks || count_ > max_lookups / 2; }

  /// `position` is in 0..duration. Whatever does not fit is left for `write` to locate.
  void prepare(Clip clip, std::int64_t position) {
    const schema::ClipRecord& record = record_of(clip);
    if (record.batch_count() == 1 && &preamble_of(record) == curves_ && !is_full()) {
      push(record, *first_batch(record), position);
    } else {
      prepare_batches(clip, first_batch(record), record.batch_count(), position);
    }
  }

  /// Ends the preparing.
  void locate();

  /// `position()` is called only if the clip was not prepared.
  template <class Position, class Destination>
  void write(Clip clip, Position position, const Destination& to) {
    const schema::Batch* batch = first_batch(record_of(clip));
    for (std::uint32_t left = record_of(clip).batch_count();; batch = next_batch(*batch)) {
      if (next_ == count_) start_over(clip, batch, left, position());
      write_batch(lookups_[next_++], found_, to);
      if (--left == 0) break;
    }
  }

  /// Makes room to prepare more, once all that was prepared has been written.
  void clear() { count_ = next_ = lanes_ = 0; }

 private:
  static constexpr std::uint32_t max_lookups = 64;

  void push(const schema::ClipRecord& record, const schema::Batch& batch, std::int64_t position) {
    lookups_[count_++] = {&record, &batch, position, static_cast<std::int32_t>(position >> record.time_shift()),
                          lanes_};
    lanes_ += batch.lane_count();
  }
  void prepare_batches(Clip clip, const schema::Batch* batch, std::uint32_t count, std::int64_t position);
  void start_over(Clip clip, const schema::Batch* batch, std::uint32_t count, std::int64_t position);

  const schema::Preamble* curves_ = nullptr;  ///< Null once a batch has been left out, so that no later one gets in.
  std::uint32_t count_ = 0, next_ = 0, lanes_ = 0;
  bool wide_ = false;
  Lookup lookups_[max_lookups];
  Located found_;
};

}  // namespace anim::detail
