#pragma once

#include "rig/memory.hpp"

namespace anim::detail {

/// The solve stage: works out every part's world transform from the placement and the parts.
void solve_world(const RigTables& tables);

}  // namespace anim::detail
