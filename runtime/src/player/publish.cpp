#include "player/values.hpp"

namespace anim::detail {

void publish(const PlayerState& state, Output& output, const Pose& pose) {
  const Value fresh = pose.value();
  if (fresh.kind == Value::Kind::none) {
    output.value = {.number = output.wrote_attribute ? output.value.number : 0};
    return;
  }
  output.value = fresh;
  output.wrote_attribute = (pose.channels & attribute_bit) != 0;
  if (!output.wrote_attribute) return;
  if (output.attribute_target == 0) return state.node.set_attribute(output.attribute, fresh.number);
  if (const Output* target = find_output(state, output.attribute_target, false)) {
    target->node.set_attribute(output.attribute, fresh.number);
  }
}

void clear_values(PlayerState& state) {
  if (state.room == nullptr || state.room->value_count == 0) return;
  for (Output& output : outputs(state)) publish(state, output, {});
}

}  // namespace anim::detail
