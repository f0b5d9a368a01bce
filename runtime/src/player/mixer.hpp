// Writes the pose of any number of slots, layers and a fade.
#pragma once

#include "anim/detail/player_state.hpp"

namespace anim::detail {

/// What a write also keeps as the frozen start of a fade.
enum class Freeze : std::uint8_t { nothing, whole_pose, old_pose };

class Sampler;
struct Lookup;

void write_mixed(PlayerState& state, Sampler& sampler);
void write_mixed(PlayerState& state, Freeze freeze);
/// For Plan::own_mean, whose clips were prepared with their weights, up to `end`.
void write_own_mean(const Binding& node, Sampler& sampler, const Lookup* end);

/// Drops the fading slots, and forgets where the fade started.
void end_fade(PlayerState& state);
/// If no additive slot is left, the next one will start from what the nodes show by then.
void release_rest_pose(PlayerState& state);

}  // namespace anim::detail
