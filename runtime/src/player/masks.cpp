#include "player/masks.hpp"

namespace anim::detail {
namespace {

/// A player keeps only the hashes of its targets. Their names lie in the mask's blob, or in that of a clip that has
/// them.
std::string_view target_name(Level level, std::uint64_t hash) {
  const auto text_in = [hash](const schema::Blob& blob) {
    return symbol_name(blob, find_symbol(blob, hash).value_or(0)).text();
  };
  std::string_view text = text_in(*level.layer().mask.blob());
  for (const Slot& slot : level.all_slots()) text = text.empty() ? text_in(blob_of(slot.program)) : text;
  return text;
}

/// A part goes by its own name or by one that clips use for it, whichever the longer entry covers.
void weigh_parts(const Outputs& outputs, Mask mask, float* weights) {
  const Rig rig = outputs.rig()->rig;
  for (std::uint32_t index = 0; index < outputs.size(); ++index) {
    if (outputs[index].value == 0)
      weights[index] = mask.match(rig.part_at(outputs.part_index(outputs[index])).text()).weight;
  }
  for (const schema::PartName& target : target_names_of(rig)) {
    const Name name = symbol_name(ClipAccess::blob(rig), target.name()), part = rig.part_at(target.part());
    const std::uint16_t index = name != part ? outputs.find_target(name.hash()) : unlinked;
    if (index == unlinked) continue;
    if (const Mask::Match match = mask.match(name.text()); match.length > mask.match(part.text()).length)
      weights[index] = match.weight;
  }
}

}  // namespace

void weigh_mask(Level level) {
  const Outputs outputs = level.outputs();
  const Mask mask = level.layer().mask;
  float* weights = outputs.mask_weights(level.index);
  if (outputs.rig() != nullptr) {
    weigh_parts(outputs, mask, weights);
  } else {
    for (std::uint32_t index = 0; index < outputs.size(); ++index) {
      if (outputs[index].value == 0) weights[index] = mask.match(target_name(level, outputs.key(index))).weight;
    }
  }
  for (const ValueRecord& record : outputs.values()) {
    if (record.blob == nullptr) continue;
    const Name target = symbol_name(*record.blob, record.target);
    const std::uint16_t part = outputs.rig() != nullptr ? outputs.find_target(target.hash()) : unlinked;
    weights[record.output] = part != unlinked ? weights[part] : mask.match(target.text()).weight;
  }
  level.layer().has_mask_weights = true;
}

}  // namespace anim::detail
