// A Player's data. It is here only so that games can keep players by value; nothing in it is API.
#pragma once

#include <array>
#include <cstdint>

#include "anim/detail/output.hpp"
#include "anim/detail/playback.hpp"
#include "anim/event.hpp"
#include "anim/status.hpp"

namespace anim {
class Library;
}

namespace anim::detail {

inline constexpr std::uint32_t built_in_listener_count = 6;

struct Listener {
  std::uint64_t topic = 0;
  std::uint64_t id = 0;  ///< A later listener has a greater one.
  Callback callback;
};

struct RoomHeader;
struct LogCursor;

/// The own node, and the room that has the other outputs.
struct OutputSet {
  Memory own_memory;
  /// Some output has held or covered channels, so even an idle player has something to write.
  bool holds = false;
  Output own;
  RoomHeader* room = nullptr;
};

/// What a frame reads lies together, from `outputs.own` to the first slot.
struct PlayerState {
  OutputSet outputs;
  /// A lone clip goes straight into Nodes. Only a full write sets this, and any change clears it.
  bool is_direct = false;
  /// The same for a clip that writes only the own node, of any type. Such clips are written in runs.
  bool is_one_node = false;
  /// The last write is what the slots give now, so `restore` can write it again. For that, a second write of the same
  /// state must change nothing.
  bool is_current = false;
  /// A quiet advance has more to do than to move one clock: there are layers or motion.
  bool has_extras = false;
  /// There are reports that no log has had.
  bool owes_log = false;
  bool has_slots_in_room = false;
  std::uint8_t layer_count = 0;
  std::uint8_t handler_depth = 0;
  /// Why every call is refused, if it is.
  Error fault = Error::none;
  Playback playback;

  const Library* library = nullptr;
  LogCursor* log = nullptr;  ///< Only during a call that was given a log.
  float motion_x = 0, motion_y = 0;
  std::uint64_t last_listener = 0;
  std::uint32_t last_serial = 0;
  std::uint16_t listener_count = 0;
  bool is_writing_again = false;  ///< The last write changed a sheet.
  bool has_listeners_in_room = false;
  bool has_fixed_room = false;  ///< The room is a Room, which knows when the player goes.
  std::array<Listener, built_in_listener_count> built_in_listeners{};
};

struct PlayerBase {
  PlayerState state_;
};

}  // namespace anim::detail
