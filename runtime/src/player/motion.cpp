#include "player/motion.hpp"

#include "player/fades.hpp"

namespace anim::detail {
namespace {

struct Way {
  double x = 0, y = 0;

  friend Way operator+(Way a, Way b) { return {a.x + b.x, a.y + b.y}; }
  friend Way operator-(Way a, Way b) { return {a.x - b.x, a.y - b.y}; }
  friend Way operator*(Way way, double factor) { return {way.x * factor, way.y * factor}; }
};

/// Where a clip's motion tracks stand at a position.
Way motion_at(Clip clip, std::int64_t position) {
  const std::uint32_t program = details_of(clip).motion_program();
  if (program == 0) return {};
  Pose pose;
  ClipAccess::beside(clip, program).sample(Ticks{position}, {&pose, 1});
  return {pose[Channel::x], pose[Channel::y]};
}

Way motion_at(Level own, const Slot& slot, std::int64_t position) {
  if (slot.reverse) position = pass_length(slot) - position;
  if (!slot.is_blend) return motion_at(slot.program, position);
  Way sum;
  double total = 0;
  for_each_point(slot.program, own.outputs().blend(slot.seat), position,
                 [&](Clip clip, std::int64_t at, const schema::Point& /*point*/, float weight) {
                   sum = sum + motion_at(clip, at) * weight;
                   total += weight;
                 });
  return sum * (1 / total);
}

/// Each pass of a loop adds its end less its start.
Way way_of(Level own, const Slot& slot, std::int64_t from, std::int64_t to) {
  const Ticks duration{pass_length(slot)};
  const Playhead start = playhead(Ticks{from}, duration, slot.loop), end = playhead(Ticks{to}, duration, slot.loop);
  const Way way = motion_at(own, slot, end.position.count()) - motion_at(own, slot, start.position.count());
  if (slot.loop != Loop::loop || start.pass == end.pass) return way;
  return way + (motion_at(own, slot, duration.count()) - motion_at(own, slot, 0)) *
                   static_cast<double>(end.pass - start.pass);
}

/// How much of a slot's way counts among those on its side of a fade.
double share_of(const Slot& slot, std::span<const Slot> side) {
  if (!slot.has_motion || !(slot.weight > 0)) return 0;
  if (slot.additive) return slot.weight;
  double total = 0;
  for (const Slot& other : side) total += other.has_motion && !other.additive ? other.weight : 0;
  return slot.weight / total;
}

double new_side_share(const Playback& playback) { return playback.fading ? fade_progress(playback) : 1; }

void add(PlayerState& state, Way way) {
  const auto sum = [](float before, double more) {
    constexpr double largest = std::numeric_limits<float>::max();
    return is_finite(more) ? static_cast<float>(std::clamp(before + more, -largest, largest)) : before;
  };
  state.motion_x = sum(state.motion_x, way.x);
  state.motion_y = sum(state.motion_y, way.y);
}

}  // namespace

bool has_motion(PlayerState& state) {
  return std::ranges::any_of(Level{state, 0}.all_slots(), [](const Slot& slot) -> bool { return slot.has_motion; });
}

void measure_motion(PlayerState& state, std::int64_t before) {
  const Level own{state, 0};
  const auto way_of_side = [&](std::span<const Slot> side) {
    Way sum;
    for (const Slot& slot : side) {
      const double share = share_of(slot, side);
      if (share > 0) sum = sum + way_of(own, slot, time_at(slot, before), time_at(slot, own->clock)) * share;
    }
    return sum;
  };
  state.motion_x = state.motion_y = 0;
  if (!has_motion(state)) return;
  const double share = new_side_share(state.playback);
  add(state, way_of_side(own.slots()) * share + way_of_side(own.old_slots()) * (1 - share));
}

void add_motion(PlayerState& state, const Slot& slot, std::int64_t from, std::int64_t to) {
  const Level own{state, 0};
  const double share = share_of(slot, own.slots()) * new_side_share(state.playback);
  if (share > 0) add(state, way_of(own, slot, from, to) * share);
}

}  // namespace anim::detail
