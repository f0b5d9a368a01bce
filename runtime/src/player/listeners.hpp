// A player's one table of callbacks, which are its listeners and its slots' `on_end`, and the log of the running call.
#pragma once

#include "player/level.hpp"

namespace anim::detail {

/// Calls that may report are refused this deep inside handlers, so that a handler that restarts its own clip ends.
inline constexpr unsigned max_handler_depth = 16;

/// The log that the running call was given.
struct LogCursor {
  EventLog* log;
  std::size_t player_index;
  bool has_lost = false;

  void append(const Report& report) { has_lost |= !log->append({report, player_index}); }
};

/// Gives a player a log, if there is one, for as long as this lives.
class Logging {
 public:
  Logging(PlayerState& state, EventLog* log, std::size_t player_index)
      : state_(state),
        cursor_{log, player_index},
        outer_(std::exchange(state.log, log != nullptr ? &cursor_ : state.log)) {}
  Logging(const Logging&) = delete;
  Logging& operator=(const Logging&) = delete;
  ~Logging() { state_.log = outer_; }

  /// The call's own refusal, or else that the log was full.
  Status status(Status refusal = {}) const { return refusal && cursor_.has_lost ? Error::log_full : refusal; }

 private:
  PlayerState& state_;
  LogCursor cursor_;
  LogCursor* outer_;
};

/// In the order that they were added.
std::span<Listener> listeners_of(PlayerState& state);
std::size_t free_callbacks(PlayerState& state);

// A slot's `on_end` goes by its serial.
bool has_on_end(PlayerState& state, std::uint32_t serial);
/// The caller has checked that there is room for it.
void set_on_end(PlayerState& state, std::uint32_t serial, Callback callback);
/// Removes it from the table. Empty if there is none.
Callback take_on_end(PlayerState& state, std::uint32_t serial);

/// Calls the listeners of all reports of its kind, then those of its name, and then its hook or `on_end`.
void call_listeners(PlayerState& state, const Report& report, Callback on_end = {});
/// The same, after appending it to any log.
void report(PlayerState& state, const Report& report, Callback on_end = {});

/// For a call that can only report windows.
inline Error check_may_report(const PlayerState& state) {
  if (state.handler_depth < max_handler_depth || state.fault != Error::none) [[likely]]
    return state.fault;
  const RoomHeader* room = state.outputs.room;
  return room != nullptr && room->capacity.windows != 0 ? Error::handlers_too_deep : Error::none;
}

}  // namespace anim::detail
