// A player never allocates, so whatever does not fit in the Player itself lives in memory that the game gives it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "anim/detail/player_state.hpp"

namespace anim {

/// How much a player has room for. `BankView::needs`, `anim::needs` and `Rig::needs` work out all but the slots, the
/// callbacks and the layers, which are the game's to choose.
struct Capacity {
  static constexpr std::uint32_t built_in_slots = detail::built_in_slot_count;
  static constexpr std::uint32_t built_in_callbacks = detail::built_in_listener_count;
  static constexpr std::uint32_t max_slots = 255, max_callbacks = 65'535;
  /// For the slots of the player and of all its layers together.
  static constexpr std::uint32_t max_slots_in_all = 256;
  /// For the targets and the values together, and for the parameters, and for the windows.
  static constexpr std::uint32_t max_outputs = 65'534;

  /// The targets that it binds, and no fewer than any clip that it plays has. With 0 all targets are skipped.
  std::uint32_t targets = 0;
  /// The different value, bool and enum names that are in use at one time.
  std::uint32_t values = 0;
  /// Of the player, and of each layer.
  std::uint32_t slots = built_in_slots;
  /// Listeners and waiting `on_end` callbacks, together.
  std::uint32_t callbacks = built_in_callbacks;
  std::uint32_t layers = 0;
  /// The different parameters of the blends that it plays.
  std::uint32_t parameters = 0;
  /// The most points of any one blend.
  std::uint32_t points = 0;
  /// The most windows that any one clip has open at a time.
  std::uint32_t windows = 0;

  /// The memory that `Player::reserve` needs for this. It may have any alignment.
  constexpr std::size_t bytes() const;
  friend constexpr bool operator==(const Capacity&, const Capacity&) = default;
};

namespace detail {

struct RigState;

/// The start of a room. Nothing else in a room points into it, so its bytes can be moved.
struct RoomHeader {
  PlayerState* owner = nullptr;
  RigState* rig = nullptr;
  Capacity capacity;
  std::uint16_t output_count = 0;  ///< Not counting the own node.
  std::uint16_t value_count = 0, parameter_count = 0;
  bool has_blend_bases = false;
  std::uint32_t window_count = 0;
  std::uint32_t layers_start = 0;  ///< Saves working out the first half of the layout again.
};

/// Where each table of a room starts. Each follows the one above, and those that every frame reads come first.
class RoomLayout {
 public:
  using Size = std::uint64_t;
  static constexpr Size alignment = 8;

  constexpr RoomLayout(const Capacity& capacity, bool has_rig) : capacity_(capacity), has_rig_(has_rig) {
    const Size values = after(links(), sizeof(std::uint16_t), slot_count() * output_count());
    layers_ = after(values, sizeof(ValueRecord), capacity_.values);
  }
  explicit RoomLayout(const RoomHeader& room)
      : capacity_(room.capacity), has_rig_(room.rig != nullptr), layers_(room.layers_start) {}

  /// The own node is output 0, but lies in the Player.
  constexpr Size output_count() const { return Size{capacity_.targets} + capacity_.values + 1; }
  /// The own slots are level 0, and the layers follow.
  constexpr Size level_count() const { return Size{capacity_.layers} + 1; }
  constexpr Size slots_per_level() const {
    return capacity_.slots < Capacity::built_in_slots ? Capacity::built_in_slots : capacity_.slots;
  }
  constexpr Size slot_count() const { return level_count() * slots_per_level(); }
  constexpr Size blend_size() const {
    return capacity_.points == 0 ? 0 : sizeof(BlendState) + Size{capacity_.points} * sizeof(PointWeight);
  }
  /// A part has a rest pose, so on a rig only the values need one.
  constexpr Size base_count() const {
    if (capacity_.points == 0) return 0;
    return has_rig_ ? capacity_.values : output_count();
  }
  /// A log may still owe the exits of as many windows as can be open.
  constexpr Size window_count() const { return 2 * slot_count() * capacity_.windows; }
  constexpr bool has_slots() const { return capacity_.slots > Capacity::built_in_slots; }
  constexpr bool has_listeners() const { return capacity_.callbacks > Capacity::built_in_callbacks; }

  constexpr Size outputs() const { return aligned(sizeof(RoomHeader)); }
  constexpr Size slots() const { return after(outputs(), sizeof(Output), output_count() - 1); }
  constexpr Size links() const { return after(slots(), sizeof(Slot), has_slots() ? slot_count() : 0); }
  constexpr Size values() const { return layers_ - capacity_.values * Size{sizeof(ValueRecord)}; }
  constexpr Size layers() const { return layers_; }
  constexpr Size parameters() const { return after(layers(), sizeof(LayerState), capacity_.layers); }
  constexpr Size blends() const { return after(parameters(), sizeof(Parameter), capacity_.parameters); }
  constexpr Size mask_weights() const { return blends() + slot_count() * blend_size(); }
  constexpr Size memories() const { return after(mask_weights(), sizeof(float), capacity_.layers * output_count()); }
  constexpr Size hashes() const { return after(memories(), sizeof(Memory), output_count() - 1); }
  constexpr Size by_hash() const { return after(hashes(), sizeof(std::uint64_t), output_count() - 1); }
  constexpr Size bases() const { return after(by_hash(), sizeof(std::uint16_t), output_count() - 1); }
  constexpr Size frozen_layers() const { return after(bases(), sizeof(BlendBase), base_count()); }
  constexpr Size windows() const {
    return after(frozen_layers(), sizeof(FrozenLayer), capacity_.layers * output_count());
  }
  constexpr Size listeners() const { return after(windows(), sizeof(OpenWindow), window_count()); }
  constexpr Size end() const { return after(listeners(), sizeof(Listener), has_listeners() ? capacity_.callbacks : 0); }

  static constexpr Size aligned(Size size) { return (size + alignment - 1) / alignment * alignment; }
  static constexpr Size after(Size start, Size item_size, Size count) {
    return start + (item_size % alignment == 0 ? count * item_size : aligned(count * item_size));
  }
  /// The memory for tables that end at `end`, from an address of any alignment.
  static constexpr std::size_t bytes_for(Size end) {
    return end + alignment < SIZE_MAX ? static_cast<std::size_t>(end + alignment - 1) : SIZE_MAX;
  }

 private:
  const Capacity& capacity_;
  bool has_rig_;
  Size layers_ = 0;
};

/// Tells the player of a Room that the Room is going.
void leave_room(RoomHeader& room);

}  // namespace detail

constexpr std::size_t Capacity::bytes() const {
  return detail::RoomLayout::bytes_for(detail::RoomLayout(*this, false).end());
}

/// Memory for one player with a capacity known at compile time: `anim::Room<anim::Capacity{.targets = 6}>`. It refuses
/// a second player while the first is alive.
template <Capacity capacity>
struct Room {
  Room() { ::new (memory) detail::RoomHeader; }
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() { detail::leave_room(header()); }

  detail::RoomHeader& header() { return *std::launder(reinterpret_cast<detail::RoomHeader*>(memory)); }

  alignas(detail::RoomLayout::alignment) std::byte memory[capacity.bytes()];
};

}  // namespace anim
