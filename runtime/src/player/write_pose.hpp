// Writes a player's pose the cheapest way that its slots and nodes allow.
#pragma once

#include "player/slots.hpp"
#include "sample/sampler.hpp"

namespace anim::detail {

Plan make_plan(PlayerState& state);

void write_pose(PlayerState& state);

// The same in two steps, so that a tick can prepare many players before it writes them.
void prepare_pose(PlayerState& state, Sampler& sampler);
void write_prepared_pose(PlayerState& state, Sampler& sampler);

}  // namespace anim::detail
