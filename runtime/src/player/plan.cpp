// Chooses the cheapest way to write a pose.
#include <algorithm>

#include "player/values.hpp"
#include "player/write_pose.hpp"

namespace anim::detail {
namespace {

/// Fills the room's table of nodes. False if one of them is not a Node, and so cannot be written in place.
bool gather_nodes(RoomHeader& room, const Links& links) {
  for (std::size_t index = 0; index < links.targets.size(); ++index) {
    const Binding& node = output_of(*links.targets[index]).node;
    room.nodes[1 + index] = node ? node.as() : &room.discarded_node;
    if (room.nodes[1 + index] == nullptr) return false;
  }
  return true;
}

bool is_own_mean(PlayerState& state) {
  bool has_weight = false;
  for (const Slot& slot : slots(state)) {
    const schema::ClipRecord& clip = record_of(slot.clip);
    if (clip.batch_count() != 1 || first_batch(clip)->lane_count() > channel_count ||
        &preamble_of(clip) != &preamble_of(record_of(slots(state).front().clip)))
      return false;
    has_weight |= slot.weight > 0;
  }
  return has_weight && state.room == nullptr;
}

}  // namespace

Plan make_plan(PlayerState& state) {
  if (state.fading || std::ranges::any_of(slots(state), [](const Slot& slot) -> bool { return slot.additive; }))
    return Plan::layered;
  if (state.slot_count != 1) return is_own_mean(state) ? Plan::own_mean : Plan::mean;
  Slot& slot = slots(state).front();
  if (!(slot.weight > 0)) return Plan::mean;
  const Links links = state.room != nullptr ? links_of(state, slot) : Links{};
  if (links.targets.size() != record_of(slot.clip).target_count()) return Plan::mean;
  if (state.room == nullptr)
    return state.node.as() != nullptr && record_of(slot.clip).batch_count() == 1 ? Plan::one_node : Plan::direct;
  if (!gather_nodes(*state.room, links)) return Plan::mean;
  clear_values(state);
  return Plan::direct;
}

}  // namespace anim::detail
