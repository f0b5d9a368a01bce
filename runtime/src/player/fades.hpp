// Starts and ends a level's fade.
#pragma once

#include "player/slots.hpp"

namespace anim::detail {

/// From 0 to 1. Only the fade's very end rounds to 1.
inline float fade_progress(const Playback& playback) {
  const std::int64_t elapsed = std::max<std::int64_t>(playback.clock - playback.fade_start, 0);
  if (elapsed >= playback.fade_length) return 1;
  return std::min(static_cast<float>(static_cast<double>(elapsed) / static_cast<double>(playback.fade_length)),
                  0x1.fffffep-1F);
}

/// Starts a fade from the level's present pose, frozen. The playing slots stay, as its new side.
void fade_from_frozen_pose(Level level, std::int64_t start, std::int64_t length);
/// Starts a fade now whose old side is all that is playing, and leaves the level with no slot and one free.
void fade_from_slots(Level level, std::int64_t length);
/// Drops the old and spent slots, and forgets what was frozen.
void end_fade(Level level);

/// Sees that a slot is free, if need be by freezing a fade. False if all are playing.
bool make_room_for_slot(Level level);
/// Drops the playing slots and what was to follow them.
void drop_playing_slots(Level level);
/// Drops those and the fade, zeroes the clock and unpauses it.
void reset(Level level);

}  // namespace anim::detail
