#pragma once

#include "sample/tracks.hpp"

namespace anim::detail {

/// Samples clips in two steps: it locates the keys of many tracks at once, and then reads them clip by clip.
///
/// `read` is all that a caller needs. One that knows what is coming first calls `prepare` for those clips and then
/// `locate`, so that short clips still fill the vectors and one's latency hides behind another's.
class Sampler {
 public:
  static constexpr std::uint32_t max_lookups = 64, unprepared = max_lookups;

  Sampler() {}  // NOLINT(modernize-use-equals-default): `Sampler{}` must not clear the arrays

  /// The ticket that the next `prepare` gives its clip. The tickets of clips that are prepared in a row count up.
  std::uint32_t next_ticket() const { return count_; }

  /// `position` is in 0..duration. A clip that does not fit is left for `read` to locate, whatever its ticket.
  void prepare(Clip clip, std::int64_t position) {
    const schema::ClipRecord& record = record_of(clip);
    const schema::Batch* batch = first_batch(record);
    const std::uint32_t lanes = lanes_ + batch->lane_count();
    if (curves_ != &preamble_of(record)) [[unlikely]] {
      if (count_ != 0) return;
      curves_ = &preamble_of(record);
      wide_ = ClipAccess::wide(clip);
    }
    if (count_ == max_lookups || lanes > Located::max_lanes) [[unlikely]]
      return;
    lookups_[count_++] = {&record, batch, position, std::exchange(lanes_, lanes)};
  }

  /// Whether it is time to read what has been prepared.
  bool is_full() const { return lanes_ > Located::max_lanes / 2 || count_ > max_lookups / 2; }
  void locate();
  void clear() { count_ = lanes_ = 0; }

  /// The writer also has `wants(batch)`, which may say that none of a batch's tracks is needed.
  template <class Writer>
  void read(Clip clip, Moment moment, std::uint32_t ticket, const Writer& writer) {
    const schema::ClipRecord& record = record_of(clip);
    const schema::Batch* batch = first_batch(record);
    bool is_located =
        ticket < count_ && lookups_[ticket].batch == batch && lookups_[ticket].position == moment.position;
    for (std::uint32_t left = record.batch_count();; batch = next_batch(*batch), is_located = false) {
      if (is_located || writer.wants(*batch)) {
        if (!is_located) locate_alone(clip, *batch, moment.position);
        read_batch(is_located ? lookups_[ticket] : lone_lookup_, is_located ? found_ : lone_found_,
                   moment.is_later_pass, writer);
      }
      if (--left == 0) break;
    }
    read_cycles(record, moment.position, writer);
  }

 private:
  void locate_alone(Clip clip, const schema::Batch& batch, std::int64_t position);

  const schema::Preamble* curves_ = nullptr;
  std::uint32_t count_ = 0, lanes_ = 0;
  bool wide_ = false;
  Lookup lookups_[max_lookups], lone_lookup_;
  Located found_, lone_found_;
};

}  // namespace anim::detail
