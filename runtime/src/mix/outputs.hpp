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

inline RoomLayout layout_of(const RoomHeader& room) { return {room.capacity, room.rig != nullptr}; }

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
  Memory& memory(std::uint32_t index) const {
    return index == 0 ? set_->own_memory : table_at<Memory>(*room_, layout().memories())[index - 1];
  }
  std::span<ValueRecord> values() const {
    if (room_ == nullptr) return {};
    return {table_at<ValueRecord>(*room_, layout().values()), room_->value_count};
  }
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
  std::uint64_t* keys() const { return table_at<std::uint64_t>(*room_, layout().hashes()); }
  /// The outputs after the own node, in order of key, with nodes before values.
  std::span<std::uint16_t> by_key() const { return {table_at<std::uint16_t>(*room_, layout().by_hash()), size() - 1}; }
  std::uint16_t* place_by_key(std::uint64_t key, bool is_value) const;

  /// Null if the room has none for this output.
  BlendBase* blend_base(std::uint32_t index) const;
  // These two take a layer's level, which counts from 1.
  FrozenLayer* frozen_layer(std::uint32_t level) const {
    return table_at<FrozenLayer>(*room_, layout().frozen_layers()) + (level - 1) * row_size();
  }
  float* mask_weights(std::uint32_t level) const {
    return table_at<float>(*room_, layout().mask_weights()) + (level - 1) * row_size();
  }

  /// The outputs that there is room for.
  std::size_t row_size() const { return static_cast<std::size_t>(layout().output_count()); }
  std::uint16_t* link_row(std::uint32_t seat) const {
    return table_at<std::uint16_t>(*room_, layout().links()) + seat * row_size();
  }
  BlendState& blend(std::uint32_t seat) const {
    return *table_at<BlendState>(*room_, layout().blends() + seat * layout().blend_size());
  }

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

/// Leads from the outputs of one slot's program to the player's. The room has a row of them for each seat. Whatever
/// lies past its end, because the program has more outputs than the player, is looked up each time.
class Links {
 public:
  Links(const Outputs& outputs, const schema::ClipRecord& program, std::uint32_t seat)
      : outputs_(outputs), program_(program) {
    if (output_count(program) == 1 || outputs.room() == nullptr) return;
    row_ = outputs.link_row(seat);
    size_ = outputs.row_size();
  }

  std::uint32_t operator[](std::uint32_t output) const {
    if (output < size_) [[likely]]
      return row_[output];
    return output == 0 ? 0 : outputs_.find_output(program_, output);
  }

 private:
  const Outputs& outputs_;
  const schema::ClipRecord& program_;
  const std::uint16_t* row_ = nullptr;
  std::size_t size_ = 0;
};

/// The size of a node's sheet.
inline std::int32_t frames_of(const Binding& node) {
  if (const Node* in_place = node.as()) return in_place->sheet.frames;
  return node && node.access()->is_read_first ? node.read().sheet.frames : 0;
}

}  // namespace anim::detail
