#pragma once

#include "sample/tracks.hpp"

namespace anim::detail {

/// Samples clips in two steps: it locates the keys of many tracks at once, and then reads them clip by clip.
///
/// `read` is all that a caller needs. One that knows what is coming first calls `prepare` for those clips and then
/// `locate`, so that short clips still fill the vectors and one's latency hides behind another's.
class Sampler {
 public:
  static constexpr std::size_t max_lookups = 64;

  Sampler() {}  // NOLINT(modernize-use-equals-default): `Sampler{}` must not clear the arrays

  /// `position` is in 0..duration. A clip that does not fit is left for `read` to locate.
  void prepare(Clip clip, std::int64_t position) {
    const schema::ClipRecord& record = record_of(clip);
    const schema::Batch* batch = first_batch(record);
    if (count_ == 0) {
      curves_ = &preamble_of(record);
      wide_ = ClipAccess::wide(clip);
    }
    const std::uint32_t lanes = lanes_ + batch->lane_count();
    if (record.batch_count() != 1 || curves_ != &preamble_of(record) || count_ == max_lookups ||
        lanes > Located::max_lanes) [[unlikely]]
      return;
    lookups_[count_++] = {&record, batch, position, std::exchange(lanes_, lanes)};
  }

  std::uint32_t prepared_count() const { return count_; }
  /// Whether it is time to read what has been prepared.
  bool is_full() const { return lanes_ > Located::max_lanes / 2 || count_ > max_lookups / 2; }
  void locate() { locate({lookups_, count_}, lanes_, wide_, found_); }
  void clear() { count_ = lanes_ = 0; }

  /// Has `read` look for its clip only among some of those that were prepared.
  void focus(std::uint32_t first, std::uint32_t end) { focus_ = {lookups_ + first, lookups_ + end}; }

  /// The writer also has `wants(batch)`, which may say that none of a batch's tracks is needed.
  template <class Writer>
  void read(Clip clip, Moment moment, Writer& writer) {
    const schema::ClipRecord& record = record_of(clip);
    const Lookup* prepared = find(record, moment.position);
    const schema::Batch* batch = first_batch(record);
    for (std::uint32_t left = record.batch_count(); left > 0; --left, batch = next_batch(*batch)) {
      if (prepared == nullptr) {
        if (!writer.wants(*batch)) continue;
        lone_lookup_ = {&record, batch, moment.position, 0};
        locate({&lone_lookup_, 1}, batch->lane_count(), ClipAccess::wide(clip), lone_found_);
      }
      read_batch(prepared != nullptr ? *prepared : lone_lookup_, prepared != nullptr ? found_ : lone_found_,
                 moment.is_later_pass, writer);
    }
    read_cycles(record, moment.position, writer);
  }

 private:
  const Lookup* find(const schema::ClipRecord& record, std::int64_t position) const {
    for (const Lookup& lookup : focus_) {
      if (lookup.clip == &record && lookup.position == position) return &lookup;
    }
    return nullptr;
  }

  static void locate(std::span<const Lookup> lookups, std::size_t lanes, [[maybe_unused]] bool wide, Located& found) {
    if (lanes == 0) return;
#ifdef ANIM_HAS_AVX2
    if (wide) return locate_avx2(lookups, lanes, found);
#endif
    locate_baseline(lookups, lanes, found);
  }

  const schema::Preamble* curves_ = nullptr;
  std::span<const Lookup> focus_;
  std::uint32_t count_ = 0, lanes_ = 0;
  bool wide_ = false;
  Lookup lookups_[max_lookups], lone_lookup_;
  Located found_, lone_found_;
};

}  // namespace anim::detail
