// The clips that the game plays, from clips/knight.json and arena.json.
#pragma once

#include <anim/anim.hpp>
#include <array>

namespace clips {

inline constexpr anim::Name rest = "knight/RESET", idle = "knight/idle", walk = "knight/walk";
inline constexpr anim::Name attack = "knight/attack", hit = "knight/hit";
inline constexpr anim::Name sway = "fan/sway", cheer = "fan/cheer", dust = "effect/dust", spark = "effect/spark";

inline constexpr std::array all{rest, idle, walk, attack, hit, sway, cheer, dust, spark};

}  // namespace clips
