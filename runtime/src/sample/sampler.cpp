#include "sample/sampler.hpp"

#include "sample/node_channels.hpp"

namespace anim::detail {

void Sampler::prepare_batches(Clip clip, const schema::Batch* batch, std::size_t count, std::int64_t position) {
  const schema::ClipRecord& record = record_of(clip);
  if (end_ == lookups_) {
    curves_ = &preamble_of(record);
    wide_ = ClipAccess::wide(clip);
  }
  for (; count > 0; --count, batch = next_batch(*batch)) {
    if (curves_ != &preamble_of(record) || end_ == lookups_ + max_lookups ||
        lanes_ + batch->lane_count() > Located::max_lanes) {
      curves_ = nullptr;
      return;
    }
    push(record, *batch, position, nullptr, 1);
  }
}

void Sampler::locate() {
  if (lanes_ == 0) return;
#ifdef ANIM_HAS_AVX2
  if (wide_) return locate_avx2({lookups_, end_}, lanes_, found_);
#endif
  locate_baseline({lookups_, end_}, lanes_, found_);
}

void Sampler::write_own_nodes(const Lookup* mark) {
  if (next_ != mark) write_batches(std::exchange(next_, mark), mark, found_, ToNodes{nullptr, nullptr});
}

const Lookup* Sampler::take(Progress& progress) {
  const std::size_t count = std::min(progress.left, static_cast<std::size_t>(end_ - next_));
  progress = {next_batch(*next_[count - 1].batch), progress.left - count};
  return std::exchange(next_, next_ + count);
}

void Sampler::start_over(Clip clip, const Progress& progress, std::int64_t position) {
  clear();
  prepare_batches(clip, progress.batch, progress.left, position);
  locate();
}

void set_label(const schema::ClipRecord& clip, float symbol, Pose& pose) {
  const std::string_view label =
      symbol_name(blob_of(clip), static_cast<std::uint32_t>(clamp(symbol, 0, max_frame))).text();
  pose.label = label.data();
  pose.label_size = static_cast<std::uint32_t>(label.size());
}

}  // namespace anim::detail
