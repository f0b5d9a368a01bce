// A player's one table of callbacks: event listeners, `finished` listeners, and the slots' `on_end`.
#pragma once

#include "anim/player.hpp"
#include "player/room.hpp"

namespace anim::detail {

/// The table up to its last used entry. Entries before that may be unused.
inline std::span<Listener> listeners(PlayerState& state) {
  return {state.room != nullptr ? state.room->listeners.data() : state.built_in_listeners.data(), state.listener_count};
}

/// How many callbacks could be added, once the `on_end` of `replaced` or, if that is null, of all slots is gone.
std::size_t free_callbacks(PlayerState& state, const Slot* replaced);
/// There is room for it.
void set_on_end(PlayerState& state, const Slot& slot, Callback callback);
/// Removes it from the table. Empty if the slot has none.
Callback take_on_end(PlayerState& state, const Slot& slot);

/// Calls the listeners of all events, then those of its name, then its hook.
void dispatch_event(PlayerState& state, const Event& event);
/// Calls the `finished` listeners, then `on_end`.
void dispatch_finished(PlayerState& state, const Event& event, Callback on_end);

}  // namespace anim::detail
