// What one write mixes: a flat list of clips at positions, and how they combine. It says nothing of clocks.
#pragma once

#include "mix/outputs.hpp"
#include "sample/sampler.hpp"

namespace anim::detail {

/// How a sample joins its level's pose. They are bits, so that a level can say which it has.
enum class Role : std::uint8_t {
  mean = 1,
  added = 2,  ///< Its change since position 0 lies on top of the mean, and is taken off when it goes.
  old_mean = 4,
  old_added = 8,
  left = 16,        ///< It is additive and is finishing, so it leaves its change on the nodes for good.
  spent_mean = 32,  ///< It finished in a fade, and still gives the channels that the mean lacks.
  spent_left = 64,  ///< The same for a change.
};

/// One slot's clip at a position.
struct Sample {
  Clip program;
  std::int64_t position;
  float weight;         ///< Above 0.
  std::uint8_t seat;    ///< Which links and BlendState in the room are its own.
  std::uint8_t ticket;  ///< From the Sampler. For a blend it is that of its first point.
  Role role;
  bool is_later_pass : 1;
  bool is_blend : 1;

  Moment moment() const { return {position, is_later_pass}; }
};

/// The own slots or a layer.
struct Stack {
  const Sample* samples;
  std::uint16_t sample_count;
  std::uint8_t level;                  ///< 0 for the own slots.
  std::uint8_t roles, repeated_roles;  ///< Those that at least one sample has, and at least two.
  float progress;                      ///< Of its fade. Only the very end is 1.
  float strength;
  bool gives_pose;  ///< It has a slot or a fade.
  bool is_fading;
  bool is_fade_new;  ///< This is the fade's first write, which freezes the old side's bools and enums.
  bool is_masked;
  bool freezes;  ///< Its whole pose becomes the frozen start of the next fade.

  bool has(Role role) const { return (roles & static_cast<unsigned>(role)) != 0; }
};

/// The own slots first, and then the layers that give a pose, from the bottom.
using Recipe = std::span<const Stack>;

/// What a write has met on its way.
struct Outcome {
  bool has_closed_track = false;   ///< Some track wrote nothing.
  bool has_parting_write = false;  ///< It put something back, which a second write would not touch.
  bool has_changed_sheet = false;
  bool holds = false;  ///< Some output has held channels.
};

/// Where a blend's point stands when the blend is at `position`. All points are at the same fraction of their clips.
inline std::int64_t point_position(std::int64_t position, std::int64_t blend_duration, std::int64_t point_duration) {
  const double scale = static_cast<double>(point_duration) / static_cast<double>(blend_duration);
  return std::min(nearest_tick(static_cast<double>(position) * scale), point_duration);
}

/// Calls `visit(Clip, position, const schema::Point&, weight)` for the points of a blend that have a weight above 0.
template <class Visit>
void for_each_point(Clip program, BlendState& blend, std::int64_t position, Visit visit) {
  for (const PointWeight& weight : std::span(weights_of(blend), static_cast<std::size_t>(blend.weight_count))) {
    const schema::Point& point = blend.points[weight.point];
    const Clip clip = ClipAccess::beside(program, point.program());
    visit(clip, point_position(position, record_of(program).duration(), record_of(clip).duration()), point,
          weight.weight);
  }
}

/// Samples a recipe, combines it and stores the result. Every write takes this route, but for a lone clip's.
void mix_and_store(const Outputs& outputs, Recipe recipe, Sampler& sampler, Outcome& outcome);

}  // namespace anim::detail
