// The route from a recipe to the nodes, stage by stage.
#include "mix/strip.hpp"

namespace anim::detail {
namespace {

/// A blend's base is kept only while some blend animates its channel.
void forget_unused_bases(const Outputs& outputs) {
  bool is_any_left = false;
  for (std::uint32_t index = 0; index < outputs.size(); ++index) {
    BlendBase* base = outputs.blend_base(index);
    if (base == nullptr) continue;
    base->channels = std::exchange(base->used, 0);
    is_any_left |= base->channels != 0;
  }
  outputs.room()->has_blend_bases = is_any_left;
}

void lay_layers_over(const Strip& strip, Recipe layers, Rows& pose) {
  // From here to the store, `written` has the channels that some layer covers.
  for (std::uint32_t index = 0; index < strip.size; ++index) strip.outputs[strip.first + index].marks.written = 0;
  for (const Stack& layer : layers) mix_layer(strip, layer, pose);
}

}  // namespace

Outcome mix_and_store(const Outputs& outputs, Recipe recipe, Sampler& sampler) {
  Outcome outcome;
  const Stack& own = recipe.front();
  const bool may_hold = outputs.set().holds || recipe.size() > 1 || own.has(Role::added) || own.has(Role::old_added);
  bool holds = false;
  for (std::uint32_t end = outputs.size(); end > 0;) {
    const std::uint32_t size = std::min(end, Strip::max_size);
    end -= size;
    const Strip strip{outputs, sampler, outcome, end, size};
    Rows pose;
    std::array<std::uint16_t, Strip::max_size> was_held;
    for (std::uint32_t index = 0; may_hold && index < size; ++index) was_held[index] = outputs[end + index].marks.held;
    mix_own_slots(strip, own, pose);
    if (recipe.size() > 1) lay_layers_over(strip, recipe.subspan(1), pose);
    store_rows(strip, pose);
    for (std::uint32_t index = 0; may_hold && index < size; ++index) {
      const std::uint16_t held = outputs[end + index].marks.held;
      holds |= held != 0;
      outcome.has_parting_write |= (was_held[index] & ~held) != 0;
    }
  }
  outputs.set().holds = holds;
  if (outputs.room() != nullptr && outputs.room()->has_blend_bases) forget_unused_bases(outputs);
  return outcome;
}

}  // namespace anim::detail
