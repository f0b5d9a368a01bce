// What a character keeps after its room: its RigState, and then a table of each kind with an entry for each part.
#pragma once

#include "player/level.hpp"

namespace anim::detail {

/// What a part hands down to its children, besides its transform.
struct Inherited {
  std::array<float, 4> tint;  ///< Red, green, blue and alpha, each from 0 to 1.
  std::int32_t z;
  bool visible;
};

class RigTables {
 public:
  /// Up to this many parts, what they inherit is worked out on the stack.
  static constexpr std::size_t parts_on_stack = 128;

  static constexpr RoomLayout::Size bytes(RoomLayout::Size parts) {
    return sizeof(RigState) + parts * (sizeof(Part) + sizeof(Transform) + sizeof(std::uint16_t)) +
           (parts > parts_on_stack ? parts * sizeof(Inherited) : 0);
  }

  explicit RigTables(const RoomHeader& room) : state_(*room.rig), size_(std::size_t{room.capacity.targets} + 1) {}

  RigState& state() const { return state_; }
  /// The parts that there is room for.
  std::size_t size() const { return size_; }
  Part* parts() const { return state_.parts(); }
  Transform* world() const { return reinterpret_cast<Transform*>(parts() + size_); }
  /// Null if the stack has room for them.
  Inherited* inherited() const {
    return size_ > parts_on_stack ? reinterpret_cast<Inherited*>(world() + size_) : nullptr;
  }
  /// The parts from back to front, as they were last drawn.
  std::uint16_t* order() const {
    return inherited() != nullptr ? reinterpret_cast<std::uint16_t*>(inherited() + size_)
                                  : reinterpret_cast<std::uint16_t*>(world() + size_);
  }

 private:
  RigState& state_;
  std::size_t size_;
};

/// Nothing for a character that has no rig.
inline std::optional<RigTables> tables_of(const Player& character) {
  const RoomHeader* room = state_of(character).outputs.room;
  return room != nullptr && room->rig != nullptr ? std::optional(RigTables(*room)) : std::nullopt;
}

}  // namespace anim::detail
