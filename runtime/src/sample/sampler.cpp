#include "sample/sampler.hpp"

#include "sample/write_batch.hpp"

namespace anim::detail {

void Sampler::prepare_batches(Clip clip, const schema::Batch* batch, std::uint32_t count, std::int64_t position) {
  const schema::ClipRecord& record = record_of(clip);
  if (count_ == 0) {
    curves_ = &preamble_of(record);
    wide_ = ClipAccess::wide(clip);
  }
  for (; count > 0; --count, batch = next_batch(*batch)) {
    if (curves_ != &preamble_of(record) || count_ == max_lookups || lanes_ + batch->lane_count() > Located::max_lanes) {
      curves_ = nullptr;
      return;
    }
    push(record, *batch, position);
  }
}

void Sampler::locate() {
  if (lanes_ == 0) return;
#ifdef ANIM_HAS_AVX2
  if (wide_) return locate_avx2({lookups_, count_}, lanes_, found_);
#endif
  locate_baseline({lookups_, count_}, lanes_, found_);
}

void Sampler::start_over(Clip clip, const schema::Batch* batch, std::uint32_t count, std::int64_t position) {
  clear();
  prepare_batches(clip, batch, count, position);
  locate();
}

void set_label(const schema::ClipRecord& clip, float symbol, Pose& pose) {
  const std::string_view label =
      symbol_name(blob_of(clip), static_cast<std::uint32_t>(clamp(symbol, 0, max_frame))).text();
  pose.label = label.data();
  pose.label_size = static_cast<std::uint32_t>(label.size());
}

}  // namespace anim::detail
