#include "player/write_pose.hpp"

#include "hints.hpp"
#include "player/mixer.hpp"
#include "player/values.hpp"

namespace anim::detail {
namespace {

/// Fills the room's table of nodes. False if one of them is not a Node, and so cannot be written in place.
bool gather_nodes(RoomHeader& room, const Links& links) {
  for (std::size_t index = 0; index < links.targets.size(); ++index) {
    const Binding& node = output_of(*links.targets[index]).node;
    room.nodes[index] = node ? node.as() : &room.discarded_node;
    if (room.nodes[index] == nullptr) return false;
  }
  room.nodes[room.capacity.targets] = &room.discarded_node;
  return true;
}

/// One slot by itself needs no mixing.
ANIM_NOINLINE Plan make_plan(PlayerState& state) {
  if (state.slot_count != 1 || state.fading) return Plan::mixed;
  Slot& slot = slots(state).front();
  const schema::ClipRecord& clip = record_of(slot.clip);
  if (slot.additive || !(slot.weight > 0)) return Plan::mixed;
  if (state.room == nullptr ? clip.target_count() != 0 : !gather_nodes(*state.room, links_of(state, slot)))
    return Plan::mixed;
  clear_values(state);
  return state.node.as() != nullptr && clip.value_count() == 0 ? Plan::in_place : Plan::direct;
}

/// For one slot with values, or an own node that is not a Node.
ANIM_NOINLINE void write_direct(PlayerState& state) {
  Slot& slot = slots(state).front();
  Node* plain = state.node.as();
  Node copy = plain == nullptr ? state.node.read() : Node{};
  ToNodes destination{plain != nullptr ? plain : &copy, nullptr, 0, nullptr};
  std::span<MixWork*> values;
  if (state.room != nullptr) {
    values = links_of(state, slot).values;
    destination = {destination.own, state.room->nodes, state.room->capacity.targets, values.data()};
  }
  for (MixWork* value : values) value->layers[MixWork::playing].mean = {};
  Sampler<ToNodes> sampler;
  sampler.add(slot.clip, position_at(slot, state.clock), destination);
  sampler.flush();
  if (plain == nullptr) state.node.write(copy, record_of(slot.clip).own_channels());
  for (MixWork* value : values) publish(state, output_of(*value), value->layers[MixWork::playing].mean);
}

}  // namespace

void write_pose(PlayerState& state) {
  if (state.plan == Plan::stale) state.plan = make_plan(state);
  if (state.plan == Plan::mixed) return write_mixed(state);
  if (state.plan == Plan::direct) return write_direct(state);
  Sampler<ToNodes> sampler;
  add_pose(state, sampler);
  sampler.flush();
}

}  // namespace anim::detail
