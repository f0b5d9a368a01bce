#include "player/slots.hpp"

#include "player/listeners.hpp"
#include "player/mixer.hpp"

namespace anim::detail {
namespace {

/// Keeps the order of the others. Every slot keeps its row of links, so that no two ever share one.
void move_slot(Slot* from, Slot* to) {
  const Slot moved = *from;
  for (const std::ptrdiff_t step = to < from ? -1 : 1; from != to; from += step) *from = from[step];
  *to = moved;
}

}  // namespace

void trim_to(Slot& slot, std::int64_t clock, std::int64_t time) {
  slot.trim = 0;
  const std::int64_t missed = time - time_at(slot, clock);
  if (missed == static_cast<std::int32_t>(missed)) slot.trim = static_cast<std::int32_t>(missed);
}

Slot* find_slot(PlayerState& state, std::uint32_t key) {
  for (Slot& slot : slots(state)) {
    if (slot.name == key) return &slot;
  }
  return nullptr;
}

Slot* slot_with_serial(PlayerState& state, std::uint16_t serial) {
  for (Slot& slot : slots(state)) {
    if (slot.serial == serial) return &slot;
  }
  return nullptr;
}

Slot* primary_slot(PlayerState& state) {
  Slot* base = find_slot(state, base_key);
  return base != nullptr || state.slot_count == 0 ? base : slots(state).data();
}

bool make_room_for_slot(PlayerState& state) {
  if (all_slots(state).size() < slot_storage(state).size()) return true;
  if (state.old_slot_count == 0) return false;
  write_mixed(state, Freeze::old_pose);
  state.old_slot_count = 0;
  return true;
}

Slot& insert_slot(PlayerState& state, std::size_t index) {
  Slot* first = slot_storage(state).data();
  move_slot(first + all_slots(state).size(), first + index);
  ++state.slot_count;
  first[index].serial = 0;
  return first[index];
}

void start_slot(PlayerState& state, Slot& slot, Clip clip, std::uint32_t key) {
  if (slot.serial != 0) take_on_end(state, slot);
  do {
    ++state.last_serial;
  } while (state.last_serial == 0 || slot_with_serial(state, state.last_serial) != nullptr);
  slot = Slot{.clip = clip, .links = slot.links, .serial = state.last_serial, .name = key};
  invalidate(state);
}

void configure_slot(PlayerState& state, Slot& slot, const PlayOptions& options) {
  const schema::ClipRecord& clip = record_of(slot.clip);
  slot.weight = options.weight;
  slot.loop = options.loop.value_or(state.overrides_loop ? Loop{state.loop} : static_cast<Loop>(clip.loop()));
  slot.speed = options.speed.value_or(clip.speed());
  slot.chosen_loop = options.loop || state.overrides_loop;
  slot.chosen_speed = options.speed.has_value();
  slot.reverse = options.reverse;
  slot.additive = options.additive;
  if (options.on_end) set_on_end(state, slot, options.on_end);
  invalidate(state);
}

void drop_slot(PlayerState& state, Slot& slot) {
  const bool playing = &slot < slots(state).data() + state.slot_count;
  const bool was_additive = slot.additive;
  if (playing) take_on_end(state, slot);
  move_slot(&slot, &all_slots(state).back());
  --(playing ? state.slot_count : state.old_slot_count);
  if (was_additive) release_rest_pose(state);
  invalidate(state);
}

void drop_all_slots(PlayerState& state) {
  end_fade(state);
  while (state.slot_count > 0) drop_slot(state, slots(state).back());
  state.queued = {};
}

}  // namespace anim::detail
