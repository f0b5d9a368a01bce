#pragma once

#include "player/level.hpp"

namespace anim::detail {

/// Works out the weight that a layer's mask gives each output.
void weigh_mask(Level level);

}  // namespace anim::detail
