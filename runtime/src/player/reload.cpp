// Moves a running player from one blob to another.
#include "anim/player.hpp"
#include "player/mixer.hpp"
#include "player/saved_output.hpp"
#include "player/slots.hpp"

namespace anim {
namespace detail {
namespace {

Status reload_from(PlayerState& state, const Catalog& catalog) {
  for (Output& output : outputs(state)) restore_output(save_output(output), catalog, output);
  keep_outputs(state, [](const Output& output) { return !output.is_value || !output.name.empty(); });

  Status status;
  const auto successor = [&](Clip old) {
    const Clip clip = catalog.clip(old.name().hash());
    const Error error = clip ? make_room_for(state, clip) : Error::none;
    if (error == Error::none) return clip;
    status = error;
    return Clip{};
  };
  if (state.queued) state.queued = successor(state.queued);
  for (std::size_t index = all_slots(state).size(); index-- > 0;) {
    Slot& slot = all_slots(state)[index];
    if (const Clip clip = successor(slot.clip)) {
      // What the slot took from its clip follows the clip; what the game chose stays.
      if (!slot.chosen_loop) slot.loop = clip.loop();
      if (!slot.chosen_speed) slot.speed = clip.speed();
      slot.clip = clip;
    } else {
      if (index < state.slot_count && slot.name == base_key) state.queued = {};
      drop_slot(state, slot);
    }
  }
  if (state.slot_count == 0) end_fade(state);
  invalidate(state);
  return status;
}

}  // namespace
}  // namespace detail

Status Player::reload(BankView bank) { return detail::reload_from(state_, detail::Catalog(bank)); }

Status Player::reload() {
  return state_.library != nullptr ? detail::reload_from(state_, detail::Catalog(*state_.library)) : Error::no_library;
}

}  // namespace anim
