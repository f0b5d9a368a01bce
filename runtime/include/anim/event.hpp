// What a player tells the game: by calling its listeners, or by appending to its log.
#pragma once

#include <cstddef>
#include <span>

#include "anim/clip.hpp"
#include "anim/function.hpp"

namespace anim {

class Player;

/// An event that fired, a clip that finished, or a window that was entered or left.
///
/// For a finish, `name` is empty and `at` is the clip's duration. For a window, `name` and `data` are the window's, and
/// `at` is where it starts.
struct Report : ClipEvent {
  enum class Kind : std::uint8_t { event, finished, enter, exit };

  Clip clip;
  float weight = 1;  ///< Of the clip's slot.
  Kind kind = Kind::event;
  Name layer;  ///< Empty for the player's own slots. Its text lies in the player's room.
};

/// What a listener, hook or `on_end` callback is told.
struct Event : Report {
  Player& player;
};

using Callback = Function<void, const Event&>;

/// Listeners of this name hear every event.
inline constexpr Name any_event = "event";

struct LoggedEvent : Report {
  std::size_t index = 0;  ///< The player's place among those that were advanced.
};

/// Collects reports in the game's buffer, for a game that polls instead of listening. A player keeps no pointer to it.
class EventLog {
 public:
  explicit EventLog(std::span<LoggedEvent> buffer) : buffer_(buffer) {}

  const LoggedEvent* begin() const { return buffer_.data(); }
  const LoggedEvent* end() const { return buffer_.data() + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  /// How many reports did not fit since the last `clear`.
  std::size_t lost() const { return lost_; }
  void clear() { size_ = lost_ = 0; }

  /// False if the buffer is full.
  bool append(const LoggedEvent& event) {
    if (size_ == buffer_.size()) {
      ++lost_;
      return false;
    }
    buffer_[size_++] = event;
    return true;
  }

 private:
  std::span<LoggedEvent> buffer_;
  std::size_t size_ = 0, lost_ = 0;
};

}  // namespace anim
