// Writes a player's pose the cheapest way that its slots and nodes allow.
#pragma once

#include "player/slots.hpp"
#include "sample/sampler.hpp"

namespace anim::detail {

void prepare_any_pose(PlayerState& state, Sampler& sampler);
void write_any_pose(PlayerState& state, Sampler& sampler);

// The two steps of a write, so that a tick can prepare many players before it writes them. Inline is the path that
// most frames of most players take: one clip straight into one Node.

inline void prepare_pose(PlayerState& state, Sampler& sampler) {
  if (state.plan != Plan::one_node) return prepare_any_pose(state, sampler);
  const Slot& slot = state.built_in_slots.front();
  sampler.prepare(slot.clip, position_at(slot, state.clock));
}

inline void write_prepared_pose(PlayerState& state, Sampler& sampler) {
  if (state.plan != Plan::one_node) return write_any_pose(state, sampler);
  const Slot& slot = state.built_in_slots.front();
  Node* node = state.node.plain_node();
  sampler.write(
      slot.clip, [&] { return position_at(slot, state.clock); }, ToNodes{&node, nullptr});
}

void write_pose(PlayerState& state);

}  // namespace anim::detail
