// The table of windows that a player has reported as entered. Every enter and exit goes through it, so they pair up.
#pragma once

#include "player/slots.hpp"

namespace anim::detail {

std::span<OpenWindow> open_windows(PlayerState& state);

/// Reports that a slot has entered or left a window of a clip, unless that is known already.
void enter_window(Level level, const Slot& slot, Clip clip, std::uint32_t index);
void exit_window(Level level, const Slot& slot, Clip clip, std::uint32_t index);

/// Enters the windows that a slot is inside at one of its times, for a slot that an advance has started there.
void enter_windows_at(Level level, std::uint32_t serial, std::int64_t time);

/// Reports the difference between the table and where the slots are now, exits first. It leaves out the slots that an
/// advance has yet to walk through.
void report_window_changes(PlayerState& state);

/// Appends the changes that the listeners have heard and no log has had to the running call's log, exits first.
void log_window_changes(PlayerState& state);

/// Points an entry at the window of its name in another clip. False if that has none.
bool move_window_to(OpenWindow& window, Clip clip);

}  // namespace anim::detail
