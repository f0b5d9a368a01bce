// Writes a player's pose the cheapest way that its slots and nodes allow.
#pragma once

#include "player/slots.hpp"

namespace anim::detail {

void write_planned(PlayerState& state);

/// The path that most frames of most players take: one clip straight into one Node.
inline void write_pose(PlayerState& state) {
  if (state.plan != Plan::one_node) return write_planned(state);
  const Slot& slot = slots(state).front();
  Node* node = state.node.plain_node();
  sample_into_nodes(slot.clip, position_at(slot, state.clock), {&node, 0}, nullptr);
}

}  // namespace anim::detail
