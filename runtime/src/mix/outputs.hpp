// A player's outputs are its own node, which is number 0, and then its targets and values in the order that they came.
#pragma once

#include "anim/capacity.hpp"
#include "anim/character.hpp"
#include "blob/art.hpp"

namespace anim::detail {

/// Stands for an output that the player does not have.
inline constexpr std::uint16_t unlinked = 0xffff;

/// How a reload reaches the code in rig/, which only a game with characters links.
struct RigCalls {
  bool (*fits)(const PlayerState& state, Rig rig);
  void (*change)(PlayerState& state, Rig rig);
};

/// What a character keeps after its room. Its parts follow, and then what rig/ works out from them.
struct RigState {
  Rig rig;
  const RigCalls* calls;
  Placement placement;
  Transform placed;  ///< The placement's.

  Part* parts() { return reinterpret_cast<Part*>(this + 1); }
};

inline RoomLayout layout_of(const RoomHeader& room) {
  static_assert(sizeof(ValueRecord) % RoomLayout::alignment == 0);
  return RoomLayout(room);
}

template <class Item>
Item* table_at(RoomHeader& room, RoomLayout::Size offset) {
  return reinterpret_cast<Item*>(reinterpret_cast<std::byte*>(&room) + offset);
}

/// A view of the tables that have something for each output. Only the first few calls work without a room.
class Outputs {
 public:
  explicit Outputs(OutputSet& set) : set_(&set), room_(set.room) {}

  OutputSet& set() const { return *set_; }
  RoomHeader* room() const { return room_; }
  RigState* rig() const { return room_ != nullptr ? room_->rig : nullptr; }
  std::uint32_t size() const { return room_ != nullptr ? room_->output_count + 1U : 1; }
  Output& operator[](std::uint32_t index) const { return index == 0 ? set_->own : in_room()[index - 1]; }
  Memory& memory(std::uint32_t index) const;
  std::span<ValueRecord> values() const;
  bool has_values() const { return room_ != nullptr && room_->value_count != 0; }
  /// Null for a node.
  ValueRecord* value(const Output& output) const {
    return output.value != 0 ? values().data() + output.value - 1 : nullptr;
  }

  /// What it is found by: the hash of a target's, part's or value's name, and 0 for the own node.
  std::uint64_t key(std::uint32_t index) const { return index == 0 ? 0 : keys()[index - 1]; }
  /// These give `unlinked` if there is no such output.
  std::uint16_t find(std::uint64_t key, bool is_value) const;
  /// By a name that clips use, which on a rig need not be the part's own.
  std::uint16_t find_target(std::uint64_t target) const;
  std::uint16_t find_value(const ValueNames& names) const;
  /// The output that stands for one of a program's.
  std::uint16_t find_output(const schema::ClipRecord& program, std::uint32_t output) const;

  Output* in_room() const { return table_at<Output>(*room_, layout().outputs()); }
  std::uint64_t* keys() const;
  /// The outputs after the own node, in order of key, with nodes before values.
  std::span<std::uint16_t> by_key() const;
  std::uint16_t* place_by_key(std::uint64_t key, bool is_value) const;

  /// One for each output or, on a rig, for each value. There are none in a room with no blend.
  std::span<BlendBase> blend_bases() const;
  /// Null if the room has none for this output.
  BlendBase* blend_base(std::uint32_t index) const;
  // These take a level: 0 is the own slots, and the layers count from 1.
  FrozenLayer* frozen_layer(std::uint32_t level) const;
  float* mask_weights(std::uint32_t level) const;
  LayerState& layer(std::uint32_t level) const { return table_at<LayerState>(*room_, layout().layers())[level - 1]; }
  /// Only in a room that has more slots than a Playback does.
  std::span<Slot> slots(std::uint32_t level) const;

  /// The outputs that there is room for.
  std::size_t row_size() const { return static_cast<std::size_t>(layout().output_count()); }
  std::uint16_t* link_row(std::uint32_t seat) const {
    return table_at<std::uint16_t>(*room_, layout().links()) + seat * row_size();
  }
  BlendState& blend(std::uint32_t seat) const;

  /// The index of the part that an output of a character is.
  std::size_t part_index(const Output& output) const {
    return static_cast<std::size_t>(static_cast<Part*>(output.node.as()) - rig()->parts());
  }

 private:
  RoomLayout layout() const { return layout_of(*room_); }

  OutputSet* set_;
  RoomHeader* room_;
};

inline PointWeight* weights_of(BlendState& blend) { return reinterpret_cast<PointWeight*>(&blend + 1); }

inline ValueNames names_of(const ValueRecord& record) {
  return {record.blob, record.name, record.attribute, record.target};
}
inline void set_names(ValueRecord& record, const ValueNames& names) {
  record.blob = names.blob;
  record.name = names.name;
  record.attribute = names.attribute;
  record.target = names.target;
}

/// What a value stands for on a rig, if it is a property of one of its parts.
struct PartProperty {
  Property property = Property::none;
  std::optional<std::uint32_t> part;
};
PartProperty property_of(Rig rig, const ValueNames& names);
/// A property has one key under all the names of its part.
std::uint64_t key_of(const RigState* rig, const ValueNames& names);

/// Starts a write of some channels to one of the game's structs, by way of a Node in `memory`.
inline PendingWrite& start_write(void* memory, Channels changed, const Binding& node) {
  PendingWrite& write = *::new (memory) PendingWrite{{}, changed, node.object()};
  if (node.access()->is_read_first) [[unlikely]]
    node.access()->read(node.object(), write.node);
  return write;
}

/// The size of a node's sheet.
inline std::int32_t frames_of(const Binding& node) {
  if (const Node* in_place = node.as()) return in_place->sheet.frames;
  return node && node.access()->is_read_first ? node.read().sheet.frames : 0;
}

}  // namespace anim::detail
