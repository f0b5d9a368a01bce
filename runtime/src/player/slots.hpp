// A level's ordered list of slots, and the clip that waits for its base slot.
#pragma once

#include "player/slot_time.hpp"

namespace anim::detail {

constexpr std::uint32_t slot_key(Name name) { return static_cast<std::uint32_t>(name.hash() ^ name.hash() >> 32); }
inline constexpr std::uint32_t base_key = slot_key(base_slot);

// These look among the playing slots, and give null if there is none.

inline Slot* find_slot(Level level, std::uint32_t key) {
  const std::span<Slot> slots = level.slots();
  const auto found = std::ranges::find(slots, key, &Slot::name);
  return found != slots.end() ? &*found : nullptr;
}
inline Slot* primary_slot(Level level) {
  Slot* base = find_slot(level, base_key);
  return base != nullptr || level->slot_count == 0 ? base : level.slots().data();
}
/// A handler may change anything, so a slot is followed across one by its serial, and never by its address.
Slot* slot_with_serial(Level level, std::uint32_t serial);

std::uint32_t next_serial(PlayerState& state);
/// What the player plays for a clip.
Clip program_for(const PlayerState& state, Clip clip);

/// Makes a free slot the `index`th playing one, for `start_slot` to fill.
Slot& insert_slot(Level level, std::size_t index);
/// Gives a slot another program, and notes what kind it is.
void set_program(Level level, Slot& slot, Clip program);
/// Starts a slot afresh with what the options say, but for their times: its time is the clock's.
void start_slot(Level level, Slot& slot, Clip program, std::uint32_t key, const PlayOptions& options);
/// Applies the options' weight, loop, speed, direction, `additive`, `hold` and `on_end`, and keeps the slot's position.
void configure_slot(Level level, Slot& slot, const PlayOptions& options);
/// These two keep the slot's position.
void set_speed(Level level, Slot& slot, double speed);
void set_loop(Level level, Slot& slot, Loop loop);
/// Moves the slot, and not the clock, so that the slot is at one of the game's times when the clock reads `clock`.
void move_slot_to(Level level, Slot& slot, std::int64_t clock, Time time);
/// Sets the clock so that the primary slot, if there is one that moves, is at `time`.
void set_clock(Level level, Slot* primary, Time time);

/// Removes any slot, with its `on_end` callback.
void drop_slot(Level level, Slot& slot);
/// Takes a finished slot off the list, and keeps it on its last pose.
void spend_slot(Level level, Slot& slot);
void drop_spent_slots(Level level);
/// Forgets what was to follow the base slot: the queued clip, and the option `out`.
void clear_queue(Level level);

}  // namespace anim::detail
