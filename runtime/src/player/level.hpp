// How the runtime reaches a player's state, and the own slots or a layer within it.
#pragma once

#include "anim/player.hpp"
#include "blob/catalog.hpp"
#include "mix/outputs.hpp"

namespace anim::detail {

/// Another player has been given this one's memory, so this one lets go of all that lay in it.
void give_up_room(PlayerState& state);

inline bool has_lost_room(const PlayerState& state) {
  return state.outputs.room != nullptr && state.outputs.room->owner != &state;
}

/// The own slots, at level 0, or a layer. A handler may move the room or remove a layer, so this keeps no address in
/// it.
struct Level {
  PlayerState& state;
  std::uint32_t index;

  bool exists() const { return index <= state.layer_count; }
  bool is_layer() const { return index != 0; }
  Outputs outputs() const { return Outputs(state.outputs); }

  LayerState& layer() const { return outputs().layer(index); }
  Playback& playback() const { return is_layer() ? layer().playback : state.playback; }
  Playback* operator->() const { return &playback(); }
  Name name() const { return is_layer() ? Name({layer().name.data(), layer().name_size}, layer().hash) : Name{}; }

  /// Every slot that there is room for: the playing ones, the old ones, the spent ones, and then the free ones.
  std::span<Slot> storage() const {
    if (!state.has_slots_in_room) [[likely]]
      return playback().built_in_slots;
    return outputs().slots(index);
  }
  std::span<Slot> slots() const { return storage().first(playback().slot_count); }
  std::span<Slot> old_slots() const { return storage().subspan(playback().slot_count, playback().old_count); }
  std::span<Slot> all_slots() const {
    const Playback& counts = playback();
    return storage().first(std::size_t{counts.slot_count} + counts.old_count + counts.spent_count);
  }

  /// Whether it has a slot or a fade.
  bool gives_pose() const { return playback().slot_count != 0 || playback().fading; }
};

/// Calls `visit(Level)` for the own slots, and then for each layer from the bottom.
template <class Visit>
void for_each_level(PlayerState& state, Visit visit) {
  for (std::uint32_t index = 0; index <= state.layer_count; ++index) visit(Level{state, index});
}

/// The level that a Player's or a Layer's calls go to, and why they are refused if they are.
struct Addressed {
  Level level;
  Error error;
  bool exists;  ///< False for a layer that is not there. `level` then means nothing.
};

struct PlayerAccess {
  /// For a caller that sees to `has_lost_room` itself.
  static PlayerState& unchecked_state(Player& player) { return player.state_; }

  static PlayerState& state(const Player& player) {
    auto& state = const_cast<PlayerState&>(player.state_);
    if (state.fault == Error::none && has_lost_room(state)) [[unlikely]]
      give_up_room(state);
    return state;
  }

  static Player& player(PlayerState& state) {
    static_assert(std::is_standard_layout_v<PlayerBase>);
    return static_cast<Player&>(reinterpret_cast<PlayerBase&>(state));
  }

  /// A Layer's layer is made if it is not there, as after a `restore` that has removed it.
  static Addressed level(const Controls& controls) { return address(controls, true); }
  /// For a getter, which makes nothing.
  static Addressed find_level(const Controls& controls) { return address(controls, false); }
  static Addressed layer_level(const Layer& layer, bool makes_it);

 private:
  static Addressed address(const Controls& controls, bool makes_layer) {
    if (controls.is_layer_) return layer_level(static_cast<const Layer&>(controls), makes_layer);
    PlayerState& own = state(static_cast<const Player&>(controls));
    return {{own, 0}, own.fault, true};
  }
};

inline PlayerState& state_of(const Player& player) { return PlayerAccess::state(player); }

inline Rig rig_of(const PlayerState& state) {
  const RoomHeader* room = state.outputs.room;
  return room != nullptr && room->rig != nullptr ? room->rig->rig : Rig{};
}

/// The player's library, and then its rig's blob.
inline Catalog catalog_of(const PlayerState& state) { return {state.library, ClipAccess::bank(rig_of(state))}; }

/// The pose is no longer what the last write gave.
inline void note_new_pose(PlayerState& state) { state.is_direct = state.is_one_node = state.is_current = false; }
/// What was worked out about the next event or ending no longer holds.
inline void note_new_timing(PlayerState& state) { state.playback.quiet_until = -max_ticks; }
inline void note_change(PlayerState& state) {
  note_new_pose(state);
  note_new_timing(state);
}

}  // namespace anim::detail
