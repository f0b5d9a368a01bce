#pragma once

#include "player/room.hpp"

namespace anim::detail {

/// Makes a pose the value's own until the next write, and sets its attribute if a track asks for that.
void publish(const PlayerState& state, Output& output, const Pose& pose);
void clear_values(PlayerState& state);

}  // namespace anim::detail
