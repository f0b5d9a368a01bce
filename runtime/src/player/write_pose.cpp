#include "player/write_pose.hpp"

#include "player/mixer.hpp"
#include "player/values.hpp"

namespace anim::detail {
namespace {

/// Fills the room's table of nodes. False if one of them is not a Node, and so cannot be written in place.
bool gather_nodes(RoomHeader& room, const Links& links) {
  for (std::size_t index = 1; index < links.nodes.size(); ++index) {
    const Binding& node = output_of(*links.nodes[index]).node;
    room.nodes[index] = node ? node.as() : &room.discarded_node;
    if (room.nodes[index] == nullptr) return false;
  }
  room.nodes[links.nodes.size()] = &room.discarded_node;
  return true;
}

/// One slot by itself needs no mixing.
Plan make_plan(PlayerState& state) {
  if (state.slot_count != 1 || state.fading) return Plan::mixed;
  Slot& slot = slots(state).front();
  if (slot.additive || !(slot.weight > 0)) return Plan::mixed;
  if (state.room != nullptr && !gather_nodes(*state.room, links_of(state, slot))) return Plan::mixed;
  clear_values(state);
  const schema::ClipRecord& clip = record_of(slot.clip);
  return state.node.as() != nullptr && clip.target_count() + clip.value_count() == 0 ? Plan::one_node : Plan::direct;
}

void write_direct(PlayerState& state, Node& own) {
  Slot& slot = slots(state).front();
  const std::int64_t position = position_at(slot, state.clock);
  if (state.room == nullptr) {
    Node discarded;
    const std::array nodes{&own, &discarded};
    return sample_into_nodes(slot.clip, position, {nodes.data(), 1}, nullptr);
  }
  const Links links = links_of(state, slot);
  state.room->nodes[0] = &own;
  for (Pose* value : links.values) value->channels = 0;
  const PoseTable values{links.values.data(), nullptr, static_cast<std::uint32_t>(links.values.size()), nullptr};
  sample_into_nodes(slot.clip, position, {state.room->nodes, static_cast<std::uint32_t>(links.nodes.size())}, &values);
  for (Pose* value : links.values) {
    resolve_label(slot.clip, *value);
    publish(state, output_of(*value), *value);
  }
}

}  // namespace

void write_planned(PlayerState& state) {
  if (state.plan == Plan::stale) state.plan = make_plan(state);
  if (state.plan == Plan::mixed) return write_mixed(state);
  if (Node* plain = state.node.as()) return write_direct(state, *plain);
  Node copy = state.node.read();
  write_direct(state, copy);
  state.node.write(copy, record_of(slots(state).front().clip).own_channels());
}

}  // namespace anim::detail
