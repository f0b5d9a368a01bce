#pragma once

#include <algorithm>

#include "player/slots.hpp"
#include "sample/sampler.hpp"

namespace anim::detail {

/// One sampling of a slot's clip that a pose needs.
struct Sample {
  Slot& slot;
  std::int64_t clock;
  bool is_old;     ///< The slot is fading out.
  bool is_origin;  ///< An additive slot is its pose less its pose at 0, and this is the second.

  std::int64_t position() const { return is_origin ? 0 : any_position_at(slot, clock); }
};

template <class Visit>
void for_each_sample(PlayerState& state, Visit visit) {
  const Slot* first_old = old_slots(state).data();
  for (Slot& slot : all_slots(state)) {
    if (!(slot.weight > 0)) continue;
    Sample sample{slot, state.clock, false, false};
    if (&slot >= first_old) [[unlikely]] {
      sample.is_old = true;
      sample.clock = std::min(state.clock, state.fade_start + state.fade_length);  // It stays where the fade leaves it.
    }
    do {
      visit(sample);
    } while (slot.additive && !std::exchange(sample.is_origin, true));
  }
}

}  // namespace anim::detail
