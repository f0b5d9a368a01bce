// Samples clips. It gathers the work of several calls and does it in stages, so that short clips still fill the vectors
// and one's latency hides behind another's.
#pragma once

#include "sample/batch.hpp"
#include "sample/destination.hpp"
#include "sample/locate.hpp"

namespace anim::detail {

/// `Destination` is ToNodes or ToMix. Clips are written in the order they were added, by the time `flush` returns.
template <class Destination>
class Sampler {
 public:
  Sampler() {}  // NOLINT(modernize-use-equals-default): `Sampler{}` must not clear the arrays

  /// `position` is in 0..duration.
  void add(Clip clip, std::int64_t position, const Destination& destination) {
    const schema::ClipRecord& record = record_of(clip);
    const schema::Preamble* curves = &preamble_of(record);
    if (curves != curves_) flush();
    curves_ = curves;
    wide_ = ClipAccess::wide(clip);
    const auto time = static_cast<std::int32_t>(position >> record.time_shift());
    const auto end = static_cast<std::int32_t>(record.duration() >> record.time_shift());
    const schema::Batch* batch = first_batch(record);
    std::uint32_t left = record.batch_count();
    bool is_first = true;
    do {
      const std::uint32_t lanes = left > 0 ? lane_count(*batch) : 0;
      if (job_count_ == max_jobs || lanes_ + lanes > schema::max_batch_tracks) flush();
      jobs_[job_count_++] = {destination, &record, left > 0 ? batch : nullptr,
                             std::exchange(is_first, false) ? position : -1};
      if (left == 0) break;
      lookups_[lookup_count_++] = {batch, time, end};
      lanes_ += lanes;
      batch = next_batch(*batch);
    } while (--left > 0);
  }

  void flush() {
    if (job_count_ != 0) run();
  }

 private:
  static constexpr std::uint32_t max_jobs = 32;

  struct Job {
    Destination destination;
    const schema::ClipRecord* clip;
    const schema::Batch* batch;   ///< Null for a clip without keys.
    std::int64_t cycle_position;  ///< Below 0 unless this job is the one that writes the clip's cycles.
  };

  void run();

  const schema::Preamble* curves_ = nullptr;
  std::uint32_t job_count_ = 0, lookup_count_ = 0, lanes_ = 0;
  bool wide_ = false;
  Lookup lookups_[max_jobs];
  Job jobs_[max_jobs];
};

}  // namespace anim::detail
