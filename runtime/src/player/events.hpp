// Fires a player's events. A handler may change anything, so slots are followed by serial, never by address.
#pragma once

#include <array>
#include <optional>

#include "anim/player.hpp"
#include "player/slots.hpp"

namespace anim::detail {

/// Calls that fire events are refused this deep inside handlers, so that a handler that restarts its own clip ends.
inline constexpr unsigned max_handler_depth = 16;

/// The slots that were playing when a call began. Those that handlers start are not among them.
class SlotSerials {
 public:
  explicit SlotSerials(const PlayerState& state) : count_(state.slot_count) {
    for (std::size_t index = 0; index < count_; ++index) serials_[index] = slots(state)[index].serial;
  }
  const std::uint16_t* begin() const { return serials_.data(); }
  const std::uint16_t* end() const { return serials_.data() + count_; }

 private:
  std::size_t count_;
  std::array<std::uint16_t, Capacity::max_slots> serials_;
};

/// Whether a queued clip cuts a looping base slot off at the end of its pass.
enum class AtSeam : std::uint8_t { go_on, hand_over };

/// Fires one slot's events between two of its times, (from, to]. Gives the pass after which it was cut off, if it was.
std::optional<std::int64_t> fire_events(Player& player, PlayerState& state, std::uint16_t serial, std::int64_t from,
                                        std::int64_t to, AtSeam at_seam);

/// Fires the events at 0 of a slot that has just started, if its time is exactly 0.
void fire_start(Player& player, PlayerState& state, std::uint16_t serial);

/// A reading of the clock before which no event fires and no slot ends.
std::int64_t quiet_until(PlayerState& state);

}  // namespace anim::detail
