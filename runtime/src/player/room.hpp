// Changes to the tables in a player's room: adding and removing outputs, and moving to other memory.
#pragma once

#include "player/level.hpp"

namespace anim::detail {

/// Within the limits of anim::Capacity, or else what it has too much of.
Error check_limits(const Capacity& capacity);
/// Whether all that the player has now fits, but for its targets and what its clips need.
Error check_fits(PlayerState& state, const Capacity& capacity);
/// Whether the memory shares a byte with the `size` bytes of the player's present room.
bool overlaps_room(const PlayerState& state, std::size_t size, std::span<const std::byte> memory);

RoomHeader* aligned_room(std::byte* memory);
/// Moves the player to a room that `check_fits` has passed. `rig` lies after that room, if it is a character's.
void move_to_room(PlayerState& state, Capacity capacity, RoomHeader* memory, RigState* rig);

/// Adds an empty layer that there is room for, above the others.
void add_layer(PlayerState& state, Name name);
/// Gives each of a level's slots its seat.
void seat_slots(Level level);

/// Appends a copy of one output to another table, or to the same one further up. The own node stays number 0.
void copy_output(const Outputs& from, std::uint32_t index, const Outputs& to, std::uint32_t layer_count);
/// Adds a node's output that there is room for.
std::uint16_t add_target(PlayerState& state, std::uint64_t key, Binding node);
/// Gives `unlinked` if it is new and there is no room for it.
std::uint16_t find_or_add_value(PlayerState& state, const ValueNames& names);
/// The same for a value of which only the key is known.
std::uint16_t find_or_add_nameless_value(PlayerState& state, std::uint64_t key);
/// Forgets the outputs for which `keep(index)` is false. The others may get new indices.
void keep_outputs(PlayerState& state, Function<bool, std::uint32_t> keep);
/// Forgets the values that hold nothing and that no clip of the player's needs, nor any of `wanted`.
void drop_unused_values(PlayerState& state, std::span<const Clip> wanted);
/// The outputs or their nodes have changed, so what was looked up in them no longer holds.
void note_new_outputs(PlayerState& state);

/// Visits the values of a program that the player needs room for.
void for_each_value(const Outputs& outputs, Clip program, Function<void, const ValueNames&> visit);
/// What the room lacks for a program, but for its values.
Error check_room_for(const PlayerState& state, Clip program);
/// Adds the programs' values, or as many as fit.
Error add_values(PlayerState& state, std::span<const Clip> programs);
/// Both of those. If it fails, the game can see no change.
Error make_room_for(PlayerState& state, std::span<const Clip> programs);

/// Fills a slot's row of links.
void link(const Outputs& outputs, Slot& slot);

}  // namespace anim::detail
