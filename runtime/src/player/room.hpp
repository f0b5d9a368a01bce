// What a player keeps in the game's memory: its targets and values by name, and each slot's links to them.
#pragma once

#include <span>

#include "anim/detail/player_state.hpp"
#include "anim/status.hpp"
#include "blob/access.hpp"
#include "sample/destination.hpp"

namespace anim::detail {

/// A named target, or a value. A link is the address of its `work`, and so of the Output itself.
struct Output {
  MixWork work;
  MixMemory memory;
  Binding node;  ///< For a target.

  Name name;  ///< A target keeps only the hash. A value's text lies in a blob.
  std::uint32_t next_in_bucket = 0;
  bool is_value = false;
  bool wrote_attribute = false;  ///< Then `value.number` is kept when the value is not, as the node keeps it.
  Value value;

  std::string_view fade_from_label;
  Name attribute;
  std::uint64_t attribute_target = 0;  ///< The hash of its name, which is 0 for the own node.
};

struct RoomHeader {
  std::span<Slot> slots;
  /// For one slot by itself: the own node, then the node of each of the clip's targets.
  Node** nodes = nullptr;
  Output* outputs = nullptr;
  std::uint32_t target_count = 0, value_count = 0;
  Capacity capacity;
  std::span<Listener> listeners;
  std::uint32_t* buckets = nullptr;  ///< 1 + the index of an output, or 0.
  /// For each slot a row: `capacity.targets` targets and `capacity.values` values.
  MixWork** links = nullptr;
  Node discarded_node;
  Output* unbound = nullptr;  ///< Stands for every target that has no node.
};

inline std::span<Output> outputs(const PlayerState& state) {
  if (state.room == nullptr) return {};
  return {state.room->outputs, std::size_t{state.room->target_count} + state.room->value_count};
}

inline Output& output_of(MixWork& link) { return reinterpret_cast<Output&>(link); }

Output* find_output(const PlayerState& state, std::uint64_t hash, bool is_value);
/// Null if it is new and there is no room for it.
Output* find_or_add_output(PlayerState& state, Name name, bool is_value);
/// Forgets the outputs that `keep` refuses, and every slot's links.
void keep_outputs(PlayerState& state, bool (*keep)(const Output&));

/// Checks that the player can play the clip, and adds its values.
Error make_room_for(PlayerState& state, Clip clip);

/// Where a slot's clip is sampled to.
struct Links {
  std::span<MixWork*> targets, values;
};
/// Looks the clip's names up, the first time. The player has a room.
Links links_of(PlayerState& state, Slot& slot);
void unlink_slots(PlayerState& state);

}  // namespace anim::detail
