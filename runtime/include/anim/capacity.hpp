// A player never allocates, so whatever does not fit in the Player itself lives in memory that the game gives it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace anim {

struct Capacity {
  static constexpr std::uint32_t built_in_slots = 4, built_in_callbacks = 6;
  static constexpr std::uint32_t max_slots = 255, max_callbacks = 65'535;

  /// The targets that it binds, and no fewer than any clip that it plays has. With 0 all targets are skipped.
  std::uint32_t targets = 0;
  /// The different value, bool and enum names in the clips that it plays between two calls of `stop()`.
  std::uint32_t values = 0;
  std::uint32_t slots = built_in_slots;
  /// Listeners and waiting `on_end` callbacks, together.
  std::uint32_t callbacks = built_in_callbacks;

  /// The memory that `Player::reserve` needs for this. It may have any alignment.
  constexpr std::size_t bytes() const {
    const std::size_t outputs = std::size_t{targets} + values;
    const std::size_t slot_count = slots < built_in_slots ? built_in_slots : slots;
    const std::size_t callback_count = callbacks < built_in_callbacks ? built_in_callbacks : callbacks;
    return fixed_bytes + outputs * output_bytes + (slot_count + 1) * (outputs + 1) * sizeof(void*) +
           slot_count * slot_bytes + callback_count * callback_bytes;
  }

  static constexpr std::size_t fixed_bytes = 896, output_bytes = 656, slot_bytes = 40, callback_bytes = 32;
};

/// Memory for one player with a capacity known at compile time: `anim::Room<anim::Capacity{.targets = 6}>`.
template <Capacity capacity>
struct Room {
  Room() = default;
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() = default;

  std::byte memory[capacity.bytes()];
};

}  // namespace anim
