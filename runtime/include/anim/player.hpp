#pragma once

#include <optional>
#include <span>
#include <utility>

#include "anim/bank.hpp"
#include "anim/detail/player_state.hpp"
#include "anim/options.hpp"
#include "anim/status.hpp"

namespace anim {

/// Identifies one listener to `Player::off`. It is false, with a message, if the listener was refused.
struct Subscription : Status {
  std::uint64_t key = 0;
};

/// One clock and an ordered list of named slots, each playing a clip. It writes their mix to the nodes bound to it.
///
/// It owns nothing: its clips, nodes, library and room belong to the game and must outlive their use. It may be moved
/// or destructed, except from inside its own handlers. Different players may run on different threads.
class Player {
 public:
  Player() = default;
  /// With a library, clips can be named, hooks are called and `'#id'` finds nodes.
  explicit Player(const Library& library) { state_.library = &library; }
  Player(Player&& other) noexcept : state_(std::exchange(other.state_, detail::PlayerState{})) {}
  Player& operator=(Player&& other) noexcept {
    state_ = std::exchange(other.state_, detail::PlayerState{});
    return *this;
  }
  ~Player() = default;

  // Room and nodes

  /// Gives room for targets, values, and more slots and callbacks: at least `capacity.bytes()`. A later call moves
  /// the player to other memory, and is refused if that overlaps the present room.
  Status reserve(Capacity capacity, std::span<std::byte> memory);
  template <Capacity capacity>
  Status reserve(Room<capacity>& room) {
    return reserve(capacity, room.memory);
  }

  /// Binds the node that tracks without a target write to; `nullptr` unbinds it.
  Player& target(Binding node);
  /// Binds the node that the library's resolver gives for `'#id'`.
  Status target(Name id);
  Binding target() const { return state_.node; }
  /// Binds the node that tracks with `target: name` write to; `nullptr` unbinds it.
  Status bind(Name name, Binding node);
  Binding bound(Name name) const;

  /// Visits, once each, the Name of every target that a playing clip animates and nothing is bound to.
  template <class Visit>
  void for_each_unbound_target(Visit visit) const {
    for (std::size_t slot = 0; slot < slot_count(); ++slot) {
      for (std::size_t index = 0; index < clip_at(slot).target_count(); ++index) {
        if (const Name name = clip_at(slot).target_at(index); newly_unbound(slot, name)) visit(name);
      }
    }
  }

  // Starting and stopping

  /// In the base slot, replaces everything and restarts the clock; in another, adds a layer.
  Status play(ClipRef clip, const PlayOptions& options = {});
  /// Replaces everything with `a` at weight 1 - t and `b` at weight t.
  Status blend(ClipRef a, ClipRef b, float t, const PlayOptions& options = {});
  /// A soft `play`, which never jumps. `slot` and `offset` of the options do not apply.
  Status crossfade(ClipRef clip, Time length, const PlayOptions& options = {});
  /// Starts a clip in the base slot when the one there finishes or ends its pass.
  Status queue(ClipRef clip);
  /// Drops all slots, zeroes the clock and clears the values. The nodes keep their pose.
  Player& stop();
  /// Drops the slots that hold a clip of that name.
  Player& stop(ClipRef clip);
  /// Stops, unbinds and drops all listeners. The player plays no more.
  void destroy();

  // Time

  /// Moves the clock, fires the events passed, writes the pose and ends finished slots.
  Status advance(Time dt);
  /// Sets the primary slot's time and writes the pose.
  Status seek(Time time, SeekOptions options = {});
  Player& pause();
  Player& resume();
  /// The clock's rate. It outlives `play` and `stop`.
  Status speed(double rate);
  /// Overrides the mode of present and future slots; `std::nullopt` gives them their clips' modes back.
  Player& loop(std::optional<Loop> mode);
  Status weight(Name slot, float weight);

  // Listeners. They may call anything on any player, but for `advance` on the one that called them.

  /// Listens to events of one name or, with `anim::any_event`, to all.
  Subscription on(Name event, Callback listener);
  /// Listens for `once` slots that reach their end.
  Subscription on_finished(Callback listener);
  Player& off(Subscription subscription);
  Player& off(Name event);
  Player& off_finished();

  // State

  bool playing() const { return state_.slot_count != 0; }
  bool paused() const { return state_.paused; }
  bool fading() const { return state_.fading; }
  bool destroyed() const { return state_.destroyed; }
  /// The primary slot's position, or 0 when idle. The primary slot is `base`, else the first.
  Ticks time() const;
  /// The clock.
  Ticks total() const { return Ticks{state_.clock}; }
  double speed() const { return state_.rate; }
  std::optional<Loop> loop() const { return state_.overrides_loop ? std::optional(Loop{state_.loop}) : std::nullopt; }
  /// 0 if there is no such slot.
  float weight(Name slot) const;
  /// The primary slot's clip.
  Clip clip() const;
  std::size_t slot_count() const { return state_.slot_count; }
  Clip clip_at(std::size_t slot) const;

  /// What the last pose gave a value, bool or enum track. A track on a target is `target.name`.
  float value(Name name, float fallback = 0) const;
  bool flag(Name name, bool fallback = false) const;
  std::string_view label(Name name, std::string_view fallback = {}) const;

  /// Calls `visit(Name, Value)` for each value of the last pose.
  template <class Visit>
  void for_each_value(Visit visit) const {
    for (std::size_t index = 0; index < output_count(); ++index) {
      if (const auto [name, found] = value_at(index); found.kind != Value::Kind::none) visit(name, found);
    }
  }

  // Saving and reloading. Clips are found by name, in the given bank or else in the player's library.

  std::size_t saved_size() const;
  /// Writes `saved_size()` plain bytes of playback state. Bindings, listeners and the nodes are not part of it,
  /// nor, inside a handler, is the rest of the running call. Equal states give equal bytes.
  Status save(std::span<std::byte> bytes) const;
  /// Goes back to a saved state and writes its pose, firing nothing. More bytes may follow the state.
  Status restore(std::span<const std::byte> bytes);
  Status restore(std::span<const std::byte> bytes, BankView bank);
  /// Moves to the present clips of the same names, keeping the clock. Slots whose clip is gone are dropped. The old
  /// blob must be alive during the call, and is not used after it, even if a slot was dropped for lack of room. From a
  /// handler, only the Event being delivered still lies in it, for the listeners that are yet to hear it.
  Status reload();
  Status reload(BankView bank);

 private:
  friend class Stage;
  friend void advance(std::span<Player> players, Time dt);

  bool newly_unbound(std::size_t slot, Name target) const;
  std::size_t output_count() const;
  std::pair<Name, Value> value_at(std::size_t output) const;

  detail::PlayerState state_;
};

/// Advances many players, fetching ahead what the next ones need. To use job threads, give each its own subspan.
void advance(std::span<Player> players, Time dt);

}  // namespace anim
