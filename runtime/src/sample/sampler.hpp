// The sampler's two entrances: straight into nodes, and into poses for mixing.
#pragma once

#include "anim/pose.hpp"
#include "blob/access.hpp"

namespace anim::detail {

/// Beyond the real channels, marks a value that also goes to its node's attribute.
inline constexpr Channels attribute_bit = 1U << channel_count;

/// Where a clip's targets or values are sampled to: an array of poses, or of pointers to them. The sampler adds to
/// their `channels`, and sends whatever is past `count` to `discarded`.
struct PoseTable {
  Pose* const* links = nullptr;
  Pose* poses = nullptr;
  std::uint32_t count = 0;
  Pose* discarded = nullptr;

  Pose& operator[](std::uint32_t index) const {
    if (index >= count) return *discarded;
    return links != nullptr ? *links[index] : poses[index];
  }
};

/// The nodes of a clip's targets, the own node first. Targets past `last` go to `nodes[last]`.
struct NodeTable {
  Node* const* nodes;
  std::uint32_t last;

  Node& operator[](std::uint32_t index) const { return *nodes[index < last ? index : last]; }
};

// The keyed tracks. kernel.hpp defines them once, and is compiled for each instruction set.
#define ANIM_DECLARE_KERNEL                                                                                           \
  void sample_nodes(const schema::ClipRecord& clip, std::int64_t position, NodeTable nodes, const PoseTable* values); \
  void sample_poses(const schema::ClipRecord& clip, std::int64_t position, const PoseTable& nodes,                    \
                    const PoseTable& values);
namespace kernel_baseline {
ANIM_DECLARE_KERNEL
}
#ifdef ANIM_HAS_AVX2
namespace kernel_avx2 {
ANIM_DECLARE_KERNEL
}
#else
namespace kernel_avx2 = kernel_baseline;
#endif
#undef ANIM_DECLARE_KERNEL

bool has_wide_vectors();

/// The frame of a sprite track without keys, on a sheet of `frames` (0 for none).
inline std::int32_t cycle_frame(const schema::Cycle& cycle, std::int64_t position, std::int64_t duration,
                                std::int32_t frames) {
  // A frame that starts between two ticks shows from the nearer one, as a key does.
  const auto frames_passed = [&cycle](std::int64_t ticks) {
    const double passed = (static_cast<double>(ticks) + 0.5) * cycle.frames_per_tick();
    return passed < 0x1p62 ? static_cast<std::int64_t>(passed) : std::int64_t{1} << 62;
  };
  std::int32_t last = frames > 0 ? frames - 1 : std::numeric_limits<std::int32_t>::max();
  if (cycle.last_frame() >= 0 && cycle.last_frame() < last) last = cycle.last_frame();
  const std::int64_t length = std::int64_t{last} - cycle.first_frame() + 1;
  const std::int64_t passed = frames_passed(position);
  if (length <= 0 || (cycle.once() != 0 && passed >= length)) return last;
  const std::int64_t step = passed % length;
  if (position == duration && step == 0 && frames_passed(position - 1) < passed) return last;
  return static_cast<std::int32_t>(cycle.first_frame() + step);
}

/// `values` may be null for a clip that has none.
inline void sample_into_nodes(Clip clip, std::int64_t position, NodeTable nodes, const PoseTable* values) {
  const schema::ClipRecord& record = record_of(clip);
  for (const schema::Cycle& cycle : cycles_of(record)) {
    Node& node = nodes[cycle.target()];
    node.frame = cycle_frame(cycle, position, record.duration(), node.sheet.frames);
  }
  if (ClipAccess::wide(clip)) return kernel_avx2::sample_nodes(record, position, nodes, values);
  kernel_baseline::sample_nodes(record, position, nodes, values);
}

/// Turns the symbol that an enum track has left in a pose into its text.
void resolve_label(Clip clip, Pose& value);

/// `frames_of(target)` gives the size of a target's sheet.
template <class FramesOf>
void sample_into_poses(Clip clip, std::int64_t position, const PoseTable& nodes, const PoseTable& values,
                       FramesOf frames_of) {
  const schema::ClipRecord& record = record_of(clip);
  if (ClipAccess::wide(clip)) {
    kernel_avx2::sample_poses(record, position, nodes, values);
  } else {
    kernel_baseline::sample_poses(record, position, nodes, values);
  }
  for (const schema::Cycle& cycle : cycles_of(record)) {
    const std::int32_t frame = cycle_frame(cycle, position, record.duration(), frames_of(cycle.target()));
    nodes[cycle.target()].set(Channel::frame, static_cast<float>(frame));
  }
  for (std::uint32_t index = 0; index < record.value_count(); ++index) resolve_label(clip, values[index]);
}

}  // namespace anim::detail
