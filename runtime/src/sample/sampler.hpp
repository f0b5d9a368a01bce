#pragma once

#include "sample/tracks.hpp"

namespace anim::detail {

/// Whether a clip is one batch that always gives the same channels, to the own node alone. Those of crowds mostly are.
inline bool is_for_one_node(const schema::ClipRecord& clip) {
  return (clip.target_count() | clip.value_count() | (clip.batch_count() - 1) | first_batch(clip)->single_count()) == 0;
}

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

  /// `position` is in 0..duration. It gives false for a clip that does not fit, which is left for `read` to locate.
  bool prepare(Clip clip, std::int64_t position) {
    const schema::ClipRecord& record = record_of(clip);
    const schema::Batch* batch = first_batch(record);
    const std::uint32_t lanes = lanes_ + batch->lane_count();
    if (curves_ != &preamble_of(record)) [[unlikely]] {
      if (count_ != 0) return false;
      curves_ = &preamble_of(record);
      wide_ = ClipAccess::wide(clip);
    }
    if (record.batch_count() != 1 || count_ == max_lookups || lanes > Located::max_lanes) [[unlikely]]
      return false;
    lookups_[count_++] = {&record, batch, position, std::exchange(lanes_, lanes)};
    return true;
  }

  /// Whether it is time to read what has been prepared.
  bool is_full() const { return lanes_ > Located::max_lanes / 2 || count_ > max_lookups / 2; }
  void locate();
  void clear() { count_ = lanes_ = 0; }

  /// The writer also has `wants(batch)`, which may say that none of a batch's tracks is needed.
  template <class Writer>
  void read(Clip clip, Moment moment, std::uint32_t ticket, const Writer& writer) {
    const schema::ClipRecord& record = record_of(clip);
    const Lookup* lookup = lookups_ + ticket;
    const Located* found = &found_;
    if (!is_prepared(record, moment.position, ticket)) {
      lone_lookup_ = {&record, nullptr, moment.position, 0};
      batches_left_ = record.batch_count();
      lookup = locate_next(clip, writer);
      found = &lone_found_;
    }
    for (; lookup != nullptr; lookup = batches_left_ != 0 ? locate_next(clip, writer) : nullptr) {
      read_batch(*lookup, *found, moment.is_later_pass, writer);
    }
    read_cycles(record, moment.position, writer);
  }

  /// `read` for a clip that `is_for_one_node`. The writer needs only `part` and `cycle`.
  template <class Writer>
  void read_one_node(Clip clip, std::int64_t position, std::uint32_t ticket, const Writer& writer) {
    const schema::ClipRecord& record = record_of(clip);
    const bool is_located = is_prepared(record, position, ticket);
    if (!is_located) {
      lone_lookup_ = {&record, first_batch(record), position, 0};
      locate_alone(ClipAccess::wide(clip));
    }
    read_own_node(is_located ? lookups_[ticket] : lone_lookup_, is_located ? found_ : lone_found_, writer);
  }

  /// What was prepared with a ticket, and what `locate` has found for all of them.
  const Lookup& prepared(std::uint32_t ticket) const { return lookups_[ticket]; }
  const Located& found() const { return found_; }

 private:
  bool is_prepared(const schema::ClipRecord& clip, std::int64_t position, std::uint32_t ticket) const {
    return ticket < count_ && lookups_[ticket].clip == &clip && lookups_[ticket].position == position;
  }

  /// Locates the next batch of a clip that was not prepared. Null if the writer wants no more of them.
  template <class Writer>
  ANIM_NOINLINE const Lookup* locate_next(Clip clip, const Writer& writer) {
    for (const schema::Batch*& batch = lone_lookup_.batch; batches_left_ != 0;) {
      --batches_left_;
      batch = batch == nullptr ? first_batch(record_of(clip)) : next_batch(*batch);
      if (!writer.wants(*batch)) continue;
      locate_alone(ClipAccess::wide(clip));
      return &lone_lookup_;
    }
    return nullptr;
  }
  void locate_alone(bool wide);

  const schema::Preamble* curves_ = nullptr;
  std::uint32_t count_ = 0, lanes_ = 0, batches_left_ = 0;
  bool wide_ = false;
  Lookup lookups_[max_lookups], lone_lookup_;
  Located found_, lone_found_;
};

}  // namespace anim::detail
