#include "player/write_pose.hpp"

#include "player/mixer.hpp"
#include "player/samples.hpp"
#include "player/values.hpp"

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

ANIM_NOINLINE Plan make_plan(PlayerState& state) {
  if (state.fading || std::ranges::any_of(slots(state), [](const Slot& slot) -> bool { return slot.additive; }))
    return Plan::layered;
  if (state.slot_count != 1) return is_own_mean(state) ? Plan::own_mean : Plan::mean;
  Slot& slot = slots(state).front();
  if (!(slot.weight > 0)) return Plan::mean;
  const Links links = state.room != nullptr ? links_of(state, slot) : Links{};
  if (links.targets.size() != record_of(slot.clip).target_count()) return Plan::mean;
  if (state.room == nullptr) return state.node.as() != nullptr ? Plan::one_node : Plan::direct;
  if (!gather_nodes(*state.room, links)) return Plan::mean;
  clear_values(state);
  return Plan::direct;
}

ANIM_NOINLINE void write_direct(PlayerState& state, Sampler& sampler) {
  Slot& slot = slots(state).front();
  Node* plain = state.node.as();
  Node copy = plain == nullptr ? state.node.read() : Node{};
  Node* own = nullptr;
  Node** nodes = state.room != nullptr ? state.room->nodes : &own;
  nodes[0] = plain != nullptr ? plain : &copy;
  const auto values = record_of(slot.clip).value_count() != 0 ? links_of(state, slot).values : std::span<MixWork*>();
  for (MixWork* value : values) value->layers[MixWork::mean].pose.channels = 0;
  sampler.write(
      slot.clip, [&] { return position_at(slot, state.clock); }, ToNodes{nodes, values.data()});
  if (plain == nullptr) state.node.write(copy, record_of(slot.clip).own_channels());
  for (MixWork* value : values) publish(state, output_of(*value), value->layers[MixWork::mean].pose);
}

}  // namespace

ANIM_NOINLINE std::int64_t any_position_at(const Slot& slot, std::int64_t clock) {
  const Ticks duration{record_of(slot.clip).duration()};
  const Ticks position = playhead(Ticks{time_at(slot, clock)}, duration, slot.loop).position;
  return (slot.reverse ? duration - position : position).count();
}

ANIM_NOINLINE ANIM_FLATTEN void prepare_pose(PlayerState& state, Sampler& sampler) {
  for_each_sample(state, [&](const Sample& sample) { sampler.prepare(sample.slot.clip, sample.position()); });
}

ANIM_NOINLINE void write_prepared_pose(PlayerState& state, Sampler& sampler) {
  if (state.plan == Plan::stale) state.plan = make_plan(state);
  state.plan >= Plan::mean ? write_mixed(state, sampler) : write_direct(state, sampler);
}

void write_pose(PlayerState& state) {
  Sampler sampler;
  if (state.plan == Plan::one_node) {
    const Slot& slot = state.built_in_slots.front();
    Node* node = state.node.plain_node();
    return sampler.write(
        slot.clip, [&] { return position_at(slot, state.clock); }, ToNodes{&node, nullptr});
  }
  prepare_pose(state, sampler);
  sampler.locate();
  write_prepared_pose(state, sampler);
}

}  // namespace anim::detail
