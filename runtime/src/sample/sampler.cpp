#include "sample/sampler.hpp"

namespace anim::detail {
namespace {

void locate_lanes(std::span<const Lookup> lookups, std::size_t lanes, [[maybe_unused]] bool wide, Located& found) {
  if (lanes == 0) return;
#ifdef ANIM_HAS_AVX2
  if (wide) return locate_avx2(lookups, lanes, found);
#endif
  locate_baseline(lookups, lanes, found);
}

/// At position 0 each lane is at its first key, which its head names. Every additive slot asks for that in each frame.
void locate_start(const schema::Batch& batch, Located& found) {
  const auto* group = reinterpret_cast<const std::uint32_t*>(timeline_of(batch));
  const Index4 last_word(batch.last_word());
  for (std::size_t first = 0, count = batch.lane_count(); first < count; first += schema::group_lanes) {
    const std::size_t lanes = std::min<std::size_t>(count - first, schema::group_lanes), steps = *group;
    const auto start_four = [&](std::uint32_t lane) {
      xsimd::min(Index4::load_unaligned(group + 1 + lane) >> schema::mark_bits, last_word)
          .store_aligned(found.words + first + lane);
      Float4(0.0F).store_aligned(found.progress + first + lane);
    };
    start_four(0);
    start_four(4);
    group += 1 + lanes * (1 + steps * (schema::keys_per_step + 1));
  }
}

}  // namespace

void Sampler::locate() { locate_lanes({lookups_, count_}, lanes_, wide_, found_); }

void Sampler::locate_alone(bool wide) {
  const schema::Batch& batch = *lone_lookup_.batch;
  if (lone_lookup_.position == 0 && batch.shared_keys() == 0) return locate_start(batch, lone_found_);
  locate_lanes({&lone_lookup_, 1}, batch.lane_count(), wide, lone_found_);
}

}  // namespace anim::detail
