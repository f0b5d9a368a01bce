#include <algorithm>

#include "anim/timeline.hpp"
#include "sample/sampler.hpp"

namespace anim {

void Clip::sample(Time position, std::span<Pose> nodes, std::span<Pose> values, std::int32_t frames) const {
  std::ranges::fill(nodes, Pose{});
  std::ranges::fill(values, Pose{});
  if (!*this) return;
  Pose discarded;
  const detail::ToMix::Plain plain{nodes, values, frames, &discarded};
  detail::Sampler<detail::ToMix> sampler;
  sampler.add(*this, playhead(position, duration(), Loop::once).position.count(),
              {.plain = &plain, .target_count = static_cast<std::uint32_t>(target_count())});
  sampler.flush();
  for (Pose& value : values) value.channels &= ~detail::attribute_bit;
}

}  // namespace anim
