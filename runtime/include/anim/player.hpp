#pragma once

#include <optional>
#include <span>
#include <utility>

#include "anim/bank.hpp"
#include "anim/layer.hpp"

namespace anim {

/// Identifies one listener to `Player::off`. It is false, with a message, if the listener was refused.
struct Subscription : Status {
  std::uint64_t id = 0;
};

/// How far the motion tracks moved in one `advance`.
struct Motion {
  float x = 0, y = 0;
};

/// Plays clips in slots and layers, and writes their mix to the nodes bound to it. Controls has the calls that start
/// and steer clips.
///
/// It owns nothing: its clips, nodes, library and room belong to the game and must outlive their use. Moving a player
/// uses its room. It may be moved or destructed, except from inside its own handlers. Different players may run on
/// different threads.
class Player : public Controls, private detail::PlayerBase {
 public:
  Player() : Controls(false) {}
  /// With a library, clips can be named, hooks are called and `'#id'` finds nodes.
  explicit Player(const Library& library) : Player() { state_.library = &library; }
  Player(Player&& other) noexcept : Player() { *this = std::move(other); }
  Player& operator=(Player&& other) noexcept;
  ~Player() {
    if (state_.has_fixed_room) leave_fixed_room();
  }

  // Room and nodes

  /// Gives room for targets, values, layers, blends, windows, and more slots and callbacks: at least
  /// `capacity.bytes()`. A later call moves the player to other memory, and is refused if that overlaps the present
  /// room. If another player has this memory, it loses it, and refuses every call from then on.
  [[nodiscard]] Status reserve(Capacity capacity, std::span<std::byte> memory);
  /// The same, but it is this call that is refused if another player has the room.
  template <Capacity capacity>
  [[nodiscard]] Status reserve(Room<capacity>& room) {
    return reserve_fixed(capacity, room.header());
  }

  /// Binds the node that tracks without a target write to; `nullptr` unbinds it.
  Player& target(Binding node);
  /// Binds the node that the library's resolver gives for `'#id'`.
  [[nodiscard]] Status target(Name id);
  Binding target() const { return state_.outputs.own.node; }
  /// Binds the node that tracks with `target: name` write to; `nullptr` unbinds it. It takes room for a target.
  [[nodiscard]] Status bind(Name name, Binding node);
  Binding bound(Name name) const;

  /// Visits, once each, the Name of every target that a playing clip animates and nothing is bound to.
  template <class Visit>
  void for_each_unbound_target(Visit visit) const {
    visit_unbound_targets([&visit](Name name) { visit(name); });
  }

  // Playing

  /// Moves the clocks, reports the events and windows passed, writes the pose and ends finished slots.
  Status advance(Time dt);
  /// The same, and it appends every report to the log. Among them, first, are those that other calls have made since
  /// the last advance. If the log fills up, the player still advances, and the status says so.
  Status advance(Time dt, EventLog& log);

  /// Drops all slots, of the layers too, zeroes the clocks and clears the values. Layers and additive slots are taken
  /// off the nodes, which otherwise keep their pose.
  Player& stop();
  /// Stops, unbinds and drops all listeners. The player plays no more.
  void destroy();
  bool destroyed() const { return state_.fault == Error::destroyed; }

  // These are the calls of Controls, in a form that can be chained. `pause` and `speed` govern the layers too.

  Player& stop(ClipRef clip) { return chain(Controls::stop(clip)); }
  Player& pause() { return chain(Controls::pause()); }
  Player& resume() { return chain(Controls::resume()); }
  Player& loop(std::optional<Loop> mode) { return chain(Controls::loop(mode)); }
  using Controls::loop;

  /// The layer of that name, which is made on first use above the others. It takes room for a layer, and the name has
  /// 1 to 47 bytes.
  Layer layer(Name name);
  /// From the bottom up.
  std::size_t layer_count() const;
  Layer layer_at(std::size_t index);

  /// Sets a parameter of the blends in the player and its layers, which keep their phase. It starts at 0, outlives
  /// `play` and `stop`, and shows at the next write. A name that no blend in the player's blobs has is refused.
  Status set(Name parameter, double number);
  double parameter(Name name) const;

  // Listeners. Each takes room for a callback. They may call anything on any player, but for `advance` on the one that
  // called them.

  /// Listens to events of one name or, with `anim::any_event`, to all.
  [[nodiscard]] Subscription on(Name event, Callback listener);
  /// Listens for `once` slots that reach their end.
  [[nodiscard]] Subscription on_finished(Callback listener);
  /// Listens to the enters or the exits of the windows with one name. Every enter gets exactly one exit.
  [[nodiscard]] Subscription on_enter(Name window, Callback listener);
  [[nodiscard]] Subscription on_exit(Name window, Callback listener);
  /// Listens to both, of all windows. `Event::kind` tells them apart.
  [[nodiscard]] Subscription on_window(Callback listener);
  Player& off(Subscription subscription);
  /// Removes the listeners of the events and the windows with that name.
  Player& off(Name name);
  Player& off_finished();

  // What the last call left

  /// Whether any slot of the player or its layers is inside a window of that name.
  bool inside(Name window) const;
  /// Visits the Name of each window that some slot is inside, once each.
  template <class Visit>
  void for_each_inside(Visit visit) const {
    visit_inside([&visit](Name name) { visit(name); });
  }

  /// How far the last `advance` moved the motion tracks, for the game to add to its body.
  Motion motion() const { return {state_.motion_x, state_.motion_y}; }

  /// What the last pose gave a value, bool or enum track. A track on a target is `target.name`.
  float value(Name name, float fallback = 0) const;
  bool flag(Name name, bool fallback = false) const;
  std::string_view label(Name name, std::string_view fallback = {}) const;
  /// Calls `visit(Name, Value)` for each value of the last pose.
  template <class Visit>
  void for_each_value(Visit visit) const {
    visit_values([&visit](const std::pair<Name, Value>& value) { visit(value.first, value.second); });
  }

  // Saving and reloading. Clips are found by name, in the given bank, or else in the player's library or its rig's
  // blob.

  std::size_t saved_size() const;
  /// Writes `saved_size()` plain bytes of playback state. Bindings and listeners are not part of it, nor, inside a
  /// handler, is the rest of the running call. The same calls give the same bytes.
  Status save(std::span<std::byte> bytes) const;
  /// Goes back to a saved state, and puts the channels of the last write before it back on the nodes. It reports
  /// nothing. More bytes may follow the state.
  Status restore(std::span<const std::byte> bytes);
  Status restore(std::span<const std::byte> bytes, BankView bank);
  /// Moves to the present clips of the same names, keeping the clocks. Slots whose clip is gone are dropped. A clip
  /// plays on without any new track that the player lacks room for, and the status then says so. The old blob must be
  /// alive during the call, and is not used after it. From a handler, keep it until the running call returns.
  Status reload();
  Status reload(BankView bank);

 protected:
  /// Follows a copy of an object that held this player's room and nodes: whatever pointed into `from` now points to
  /// the same place in `to`.
  void follow_move(const void* from, void* to, std::size_t size);

 private:
  friend struct detail::PlayerAccess;

  Player& chain(Status /*status*/) { return *this; }
  Status reserve_fixed(Capacity capacity, detail::RoomHeader& room);
  void leave_fixed_room();
  void visit_unbound_targets(Function<void, Name> visit) const;
  void visit_inside(Function<void, Name> visit) const;
  void visit_values(Function<void, const std::pair<Name, Value>&> visit) const;
};

}  // namespace anim
