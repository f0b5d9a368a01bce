#include "player/write_pose.hpp"

#include "player/mixer.hpp"
#include "player/samples.hpp"
#include "player/values.hpp"

namespace anim::detail {
namespace {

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
      slot.clip, [&] { return any_position_at(slot, state.clock); }, ToNodes{nodes, values.data()});
  if (plain == nullptr) state.node.write(copy, record_of(slot.clip).own_channels());
  for (MixWork* value : values) publish(state, output_of(*value), value->layers[MixWork::mean].pose);
}

}  // namespace

ANIM_NOINLINE std::int64_t any_position_at(const Slot& slot, std::int64_t clock) {
  const Ticks duration{record_of(slot.clip).duration()};
  const Ticks position = playhead(Ticks{time_at(slot, clock)}, duration, slot.loop).position;
  return (slot.reverse ? duration - position : position).count();
}

ANIM_NOINLINE void prepare_pose(PlayerState& state, Sampler& sampler) {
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
    return sampler.write_one_batch(slot.clip, position_at(slot, state.clock), state.node.plain_node());
  }
  prepare_pose(state, sampler);
  sampler.locate();
  write_prepared_pose(state, sampler);
}

}  // namespace anim::detail
