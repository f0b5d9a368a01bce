// What must hold for any sequence of calls. Each check draws one from its choices, and throws if it does not hold.
#pragma once

#include <array>

#include "choices.hpp"

namespace anim::test {

/// Any Route gives the same bits, and saves the same bytes.
void check_routes(Choices choices);
/// Reloading the same clips, moving to other room, moving the player and restoring what was just saved change nothing.
void check_upheavals(Choices choices);
void check_refusals(Choices choices);
/// After a restore, into the same player or a fresh one of a rebuilt blob, the same calls give what they first gave.
void check_replay(Choices choices);
/// Every enter gets one exit, by listeners and in the log, and `inside` agrees with both.
void check_windows_pair_up(Choices choices);
/// Whatever `set` does to the duration of a blend, every slot that plays it stays at the same fraction.
void check_set_keeps_phase(Choices choices);
/// Once its layers are stopped, a player is as if they had never shown.
void check_layers_leave_nothing(Choices choices);
/// Additive slots that never finish leave the nodes as they were.
void check_nothing_piles_up(Choices choices);
/// Crossfades, queued fades and fades out, of slots and layers, move every continuous channel smoothly.
void check_fades_never_jump(Choices choices);
/// No call does harm, whatever becomes of the player's blob, room, nodes and listeners, inside handlers too.
void check_unruly_game(Choices choices);

struct Property {
  const char* name;
  void (*check)(Choices choices);
};

inline constexpr std::array properties{Property{"routes", check_routes},
                                       Property{"upheavals", check_upheavals},
                                       Property{"refusals", check_refusals},
                                       Property{"replay", check_replay},
                                       Property{"windows", check_windows_pair_up},
                                       Property{"phase", check_set_keeps_phase},
                                       Property{"layers", check_layers_leave_nothing},
                                       Property{"piles", check_nothing_piles_up},
                                       Property{"fades", check_fades_never_jump},
                                       Property{"unruly", check_unruly_game}};

/// A blob or a saved state that was changed and given a right checksum is refused, or does no harm. False if refused.
bool check_tampered_blob(Choices choices);
bool check_tampered_state(Choices choices);
bool check_blob(std::span<const std::byte> bytes, Choices choices);

}  // namespace anim::test
