#pragma once

inline constexpr int screen_width = 960, screen_height = 540;

/// The art is drawn larger than it is shown, so that it stays smooth when it turns.
inline constexpr float fighter_scale = 0.6F, fan_scale = 0.5F;
