// The route from a recipe to the nodes, stage by stage.
#include "mix/strip.hpp"

namespace anim::detail {
namespace {

/// A blend's base is kept only while some blend animates its channel.
ANIM_NOINLINE void forget_unused_bases(const Outputs& outputs) {
  Channels left = 0;
  for (BlendBase& base : outputs.blend_bases()) left |= base.channels = std::exchange(base.used, 0);
  outputs.room()->has_blend_bases = left != 0;
}

}  // namespace

void mix_and_store(const Outputs& outputs, Recipe recipe, Sampler& sampler, Outcome& outcome) {
  // Backwards, because values come after the parts whose sheets they switch.
  for (std::uint32_t end = outputs.size(); end > 0;) {
    const std::uint32_t size = std::min(end, Strip::max_size);
    end -= size;
    const Strip strip{outputs, sampler, outcome, end, size};
    Rows pose;
    mix_own_slots(strip, recipe.front(), pose);
    if (recipe.size() > 1) mix_layers(strip, recipe.subspan(1), pose);
    store_rows(strip, pose);
  }
  outputs.set().holds = outcome.holds;
  if (outputs.room() != nullptr && outputs.room()->has_blend_bases) forget_unused_bases(outputs);
}

}  // namespace anim::detail
