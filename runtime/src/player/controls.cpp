// The calls that adjust what is playing, and the getters for it.
#include "anim/player.hpp"
#include "player/slots.hpp"

namespace anim {

using namespace detail;

Player& Player::pause() {
  state_.paused = true;
  state_.quiet_until = -max_ticks;
  return *this;
}

Player& Player::resume() {
  state_.paused = false;
  return *this;
}

Status Player::speed(double rate) {
  if (!is_rate(rate)) return Error::bad_number;
  state_.rate = rate;
  return {};
}

Player& Player::loop(std::optional<Loop> mode) {
  state_.overrides_loop = mode.has_value();
  state_.loop = mode.value_or(Loop::once);
  for (Slot& slot : slots(state_)) {
    slot.loop = mode.value_or(slot.clip.loop());
    slot.chosen_loop = mode.has_value();
  }
  state_.quiet_until = -max_ticks;
  return *this;
}

Status Player::weight(Name slot, float weight) {
  if (!is_rate(weight)) return Error::bad_number;
  Slot* found = find_slot(state_, slot_key(slot));
  if (found == nullptr) return Error::unknown_slot;
  found->weight = weight;
  state_.plan = Plan::stale;
  return {};
}

float Player::weight(Name slot) const {
  const Slot* found = find_slot(state_, slot_key(slot));
  return found != nullptr ? found->weight : 0;
}

Ticks Player::time() const {
  const Slot* primary = primary_slot(state_);
  return Ticks{primary != nullptr ? position_at(*primary, state_.clock) : 0};
}

Clip Player::clip() const {
  const Slot* primary = primary_slot(state_);
  return primary != nullptr ? primary->clip : Clip{};
}

Clip Player::clip_at(std::size_t slot) const { return slot < slot_count() ? slots(state_)[slot].clip : Clip{}; }

}  // namespace anim
