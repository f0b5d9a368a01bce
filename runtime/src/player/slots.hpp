// A player's ordered list of slots, and how a slot's time follows the clock.
#pragma once

#include <span>

#include "anim/options.hpp"
#include "anim/timeline.hpp"
#include "blob/access.hpp"
#include "player/room.hpp"

namespace anim::detail {

constexpr std::uint32_t slot_key(Name name) { return static_cast<std::uint32_t>(name.hash() ^ name.hash() >> 32); }
inline constexpr std::uint32_t base_key = slot_key(base_slot);

/// Every slot that there is room for: the playing ones, then the fading ones, then the free ones.
inline std::span<Slot> slot_storage(PlayerState& state) {
  return state.room != nullptr ? state.room->slots : std::span<Slot>(state.built_in_slots);
}
inline std::span<Slot> slots(PlayerState& state) { return {slot_storage(state).data(), state.slot_count}; }
inline std::span<Slot> old_slots(PlayerState& state) {
  return {slot_storage(state).data() + state.slot_count, state.old_slot_count};
}
inline std::span<Slot> all_slots(PlayerState& state) {
  return {slot_storage(state).data(), std::size_t{state.slot_count} + state.old_slot_count};
}
inline std::span<const Slot> slots(const PlayerState& state) { return slots(const_cast<PlayerState&>(state)); }
inline std::span<const Slot> all_slots(const PlayerState& state) { return all_slots(const_cast<PlayerState&>(state)); }

/// Whether it can be a speed or a weight.
constexpr bool is_rate(double number) { return number >= 0 && is_finite(number); }

/// As integers, which takes one branch and not two.
constexpr bool is_one(double rate) { return std::bit_cast<std::uint64_t>(rate) == std::bit_cast<std::uint64_t>(1.0); }

/// Exact at rate 1, and to the nearest tick otherwise.
inline std::int64_t scaled(std::int64_t ticks, double rate) {
  return is_one(rate) ? ticks : nearest_tick(static_cast<double>(ticks) * rate);
}

inline std::int64_t time_at(const Slot& slot, std::int64_t clock) {
  return saturate(scaled(clock - slot.offset, slot.speed) + slot.trim);
}

std::int64_t any_position_at(const Slot& slot, std::int64_t clock);

inline std::int64_t position_at(const Slot& slot, std::int64_t clock) {
  const std::int64_t time = clock - slot.offset;
  const bool is_plain_loop = slot.loop == Loop::loop && !slot.reverse && is_one(slot.speed) && slot.trim == 0;
  if (!is_plain_loop || static_cast<std::uint64_t>(time) > max_ticks) [[unlikely]]
    return any_position_at(slot, clock);
  return time % record_of(slot.clip).duration();
}

/// How long the clock runs from the slot's offset until its time is `time`. The slot's speed is above 0.
inline std::int64_t clock_span(const Slot& slot, std::int64_t time) {
  return slot.speed == 1 ? saturate(time) : nearest_tick(static_cast<double>(time) / slot.speed);
}

/// Sets the slot's trim so that its time is now `time` exactly, where rounding at its speed has just missed it.
void trim_to(Slot& slot, std::int64_t clock, std::int64_t time);

/// The slots or the clock have changed, so what was worked out from them no longer holds.
inline void invalidate(PlayerState& state) {
  state.plan = Plan::stale;
  state.quiet_until = -max_ticks;
}

/// Sets the clock so that the primary slot, if there is one that moves, is at `time`.
inline void set_clock(PlayerState& state, Slot* primary, Time time) {
  const std::int64_t ticks = time.ticks() < 0 ? 0 : time.ticks();
  state.clock = ticks;
  state.quiet_until = -max_ticks;
  if (primary == nullptr || !(primary->speed > 0)) return;
  state.clock = saturate(primary->offset + clock_span(*primary, ticks));
  primary->trim = 0;
  if (primary->speed != 1) trim_to(*primary, state.clock, ticks);
}

Slot* find_slot(PlayerState& state, std::uint32_t key);
Slot* slot_with_serial(PlayerState& state, std::uint16_t serial);
Slot* primary_slot(PlayerState& state);
inline const Slot* find_slot(const PlayerState& state, std::uint32_t key) {
  return find_slot(const_cast<PlayerState&>(state), key);
}
inline const Slot* primary_slot(const PlayerState& state) { return primary_slot(const_cast<PlayerState&>(state)); }

/// Sees that a slot is free, if need be by freezing the old pose of a fade. False if all are playing.
bool make_room_for_slot(PlayerState& state);
/// Makes a free slot the `index`th playing one. Its contents are for the caller to set.
Slot& insert_slot(PlayerState& state, std::size_t index);
/// Gives a slot a new clip and a new serial, with its time at 0 when the clock is.
void start_slot(PlayerState& state, Slot& slot, Clip clip, std::uint32_t key);
/// Sets what the options say of weight, loop, speed, direction, layering and `on_end`.
void configure_slot(PlayerState& state, Slot& slot, const PlayOptions& options);
/// Removes a playing or fading slot, with its `on_end` callback.
void drop_slot(PlayerState& state, Slot& slot);
/// Removes the playing and fading slots, the queued clip and the fade.
void drop_all_slots(PlayerState& state);

}  // namespace anim::detail
