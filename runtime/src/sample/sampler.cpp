#include "sample/sampler.hpp"

#include <algorithm>

#include "anim/timeline.hpp"

#ifdef ANIM_HAS_AVX2
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#endif

namespace anim {

bool detail::has_wide_vectors() {
#ifdef ANIM_HAS_AVX2
  constexpr unsigned os_saves_state = 1U << 27, avx = 1U << 28, avx2 = 1U << 5, vector_state = 6;
  const auto cpuid = [](unsigned leaf) {
    std::array<unsigned, 4> words{};
#ifdef _MSC_VER
    __cpuidex(reinterpret_cast<int*>(words.data()), static_cast<int>(leaf), 0);
#else
    __cpuid_count(leaf, 0, words[0], words[1], words[2], words[3]);
#endif
    return words;
  };
  if (cpuid(0)[0] < 7 || (cpuid(1)[2] & (os_saves_state | avx)) != (os_saves_state | avx)) return false;
#ifdef _MSC_VER
  const auto saved = _xgetbv(0);
#else
  unsigned saved = 0;
  __asm__("xgetbv" : "=a"(saved) : "c"(0) : "edx");
#endif
  return (saved & vector_state) == vector_state && (cpuid(7)[1] & avx2) != 0;
#else
  return false;
#endif
}

void detail::resolve_label(Clip clip, Pose& value) {
  if (!value.has(Channel::frame)) return;
  const auto symbol = static_cast<std::uint32_t>(std::clamp(value[Channel::frame], 0.0F, 0x1p31F));
  const std::string_view text = symbol_name(blob_of(record_of(clip)), symbol).text();
  value.label = text.data();
  value.label_size = static_cast<std::uint32_t>(text.size());
}

void Clip::sample(Time position, std::span<Pose> nodes, std::span<Pose> values, std::int32_t frames) const {
  Pose discarded;
  const auto cleared = [&discarded](std::span<Pose> poses) {
    for (Pose& pose : poses) pose.channels = 0;
    return detail::PoseTable{nullptr, poses.data(), static_cast<std::uint32_t>(poses.size()), &discarded};
  };
  const detail::PoseTable node_table = cleared(nodes), value_table = cleared(values);
  if (!*this) return;
  detail::sample_into_poses(*this, playhead(position, duration(), Loop::once).position.count(), node_table, value_table,
                            [frames](std::uint32_t) { return frames; });
  for (Pose& value : values) value.channels &= ~detail::attribute_bit;
}

}  // namespace anim
