// Writes a player's pose the cheapest way that its slots and nodes allow.
#pragma once

#include "player/slots.hpp"
#include "sample/sampler.hpp"

namespace anim::detail {

void write_pose(PlayerState& state);

/// The same under Plan::in_place, but the nodes are written only when the sampler is flushed.
inline void add_pose(PlayerState& state, Sampler<ToNodes>& sampler) {
  const Slot& slot = slots(state).front();
  ToNodes destination{state.node.plain_node(), nullptr, 0, nullptr};
  if (state.room != nullptr) {
    destination.targets = state.room->nodes;
    destination.last_target = state.room->capacity.targets;
  }
  sampler.add(slot.clip, position_at(slot, state.clock), destination);
}

}  // namespace anim::detail
