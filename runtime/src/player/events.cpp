#include "player/events.hpp"

#include <algorithm>

#include "player/listeners.hpp"

namespace anim::detail {
namespace {

bool awaits_seam(const PlayerState& state, const Slot& slot) {
  return state.queued && slot.name == base_key && slot.loop != Loop::once;
}

/// The first of the slot's times after `time` at which something happens.
std::int64_t next_moment(const PlayerState& state, const Slot& slot, std::int64_t time) {
  const std::int64_t duration = record_of(slot.clip).duration();
  EventCursor cursor(slot.clip, Ticks{time}, Ticks{time}, slot.loop, slot.reverse);
  cursor.next();
  const std::int64_t event = std::min(cursor.moment().count(), max_ticks);
  if (slot.loop == Loop::once) return std::min(event, duration);
  return awaits_seam(state, slot) ? std::min(event, (std::max<std::int64_t>(time, 0) / duration + 1) * duration)
                                  : event;
}

}  // namespace

std::optional<std::int64_t> fire_events(Player& player, PlayerState& state, std::uint16_t serial, std::int64_t from,
                                        std::int64_t to, AtSeam at_seam) {
  const Slot* slot = slot_with_serial(state, serial);
  if (slot == nullptr) return {};
  const Clip clip = slot->clip;
  const std::int64_t duration = record_of(clip).duration();
  const auto cut_off = [&] { return at_seam == AtSeam::hand_over && awaits_seam(state, *slot); };
  std::int64_t pass = from < duration ? 0 : from / duration;
  EventCursor cursor(clip, Ticks{from}, Ticks{cut_off() ? std::min(to, (pass + 1) * duration) : to}, slot->loop,
                     slot->reverse);
  while (cursor.next() && !(cursor.pass() > pass && cut_off())) {
    pass = cursor.pass();
    if (slot->weight > 0) dispatch_event(state, {cursor.event(), clip, slot->weight, player});
    slot = slot_with_serial(state, serial);
    if (slot == nullptr) return {};
    // A handler has reloaded the player: the rest of the step is the new clip's.
    if (slot->clip != clip) return fire_events(player, state, serial, cursor.moment().count(), to, at_seam);
  }
  return cut_off() && to >= (pass + 1) * duration ? std::optional(pass) : std::nullopt;
}

void fire_start(Player& player, PlayerState& state, std::uint16_t serial) {
  const Slot* slot = slot_with_serial(state, serial);
  if (slot == nullptr || record_of(slot->clip).event_count() == 0 || time_at(*slot, state.clock) != 0) return;
  fire_events(player, state, serial, -1, 0, AtSeam::go_on);
}

std::int64_t quiet_until(PlayerState& state) {
  if (state.paused || state.slot_count == 0) return -max_ticks;
  std::int64_t until = max_ticks;
  for (const Slot& slot : slots(state)) {
    const std::int64_t time = time_at(slot, state.clock);
    const std::int64_t moment = next_moment(state, slot, time);
    if (moment <= time) return -max_ticks;
    if (!(slot.speed > 0)) continue;
    // Early by more than any rounding, which costs at most one needless search.
    const std::int64_t span = clock_span(slot, moment - slot.trim - 1);
    until = std::min(until, slot.offset + span - 1 - ((span < 0 ? -span : span) >> 40));
  }
  return until;
}

}  // namespace anim::detail
