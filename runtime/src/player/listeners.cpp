#include "player/listeners.hpp"

#include "bucket.hpp"

namespace anim {
namespace detail {
namespace {

// A topic is a kind in its low three bits, and a name's hash or a slot's serial in the others.
enum class Topic : std::uint8_t { event, finished, enter, exit, any_window, on_end };

constexpr std::uint64_t topic(Topic kind, std::uint64_t about = 0) {
  return (about ^ about >> 61) << 3 | static_cast<unsigned>(kind);
}

std::size_t capacity(const PlayerState& state) {
  return state.has_listeners_in_room ? state.outputs.room->capacity.callbacks : state.built_in_listeners.size();
}

template <class Predicate>
void remove_listeners(PlayerState& state, Predicate is_leaving) {
  const std::span<Listener> listeners = listeners_of(state);
  state.listener_count =
      static_cast<std::uint16_t>(std::remove_if(listeners.begin(), listeners.end(), is_leaving) - listeners.begin());
}

std::uint64_t append(PlayerState& state, std::uint64_t about, Callback callback) {
  // Each player counts from a number of its own, so that one's Subscription means nothing to another.
  if (state.last_listener == 0)
    state.last_listener = std::uint64_t{bucket_index(reinterpret_cast<std::uintptr_t>(&state), 1U << 30)} << 32;
  ++state.listener_count;
  listeners_of(state).back() = {about, ++state.last_listener, callback};
  return state.last_listener;
}

Subscription subscribe(const Player& player, std::uint64_t about, Callback callback) {
  PlayerState& state = state_of(player);
  if (state.fault != Error::none) return {state.fault};
  if (!callback) return {};
  if (free_callbacks(state) == 0) return {Error::no_room_for_callback};
  return {Error::none, append(state, about, callback)};
}

/// Only up to the listener `newest`, so that one added by a handler waits for the next report.
void call_topic(PlayerState& state, std::uint64_t about, std::uint64_t newest, const Event& event) {
  for (std::size_t index = 0; index < state.listener_count;) {
    const Listener listener = listeners_of(state)[index++];
    if (listener.id > newest) return;
    if (listener.topic != about) continue;
    listener.callback(event);
    // The handler may have removed earlier listeners.
    const std::span<Listener> listeners = listeners_of(state);
    index = static_cast<std::size_t>(std::ranges::upper_bound(listeners, listener.id, {}, &Listener::id) -
                                     listeners.begin());
  }
}

}  // namespace

std::span<Listener> listeners_of(PlayerState& state) {
  if (!state.has_listeners_in_room) return {state.built_in_listeners.data(), state.listener_count};
  RoomHeader& room = *state.outputs.room;
  return {table_at<Listener>(room, layout_of(room).listeners()), state.listener_count};
}

std::size_t free_callbacks(PlayerState& state) { return capacity(state) - state.listener_count; }

bool has_on_end(PlayerState& state, std::uint32_t serial) {
  return std::ranges::count(listeners_of(state), topic(Topic::on_end, serial), &Listener::topic) != 0;
}

void set_on_end(PlayerState& state, std::uint32_t serial, Callback callback) {
  take_on_end(state, serial);
  append(state, topic(Topic::on_end, serial), callback);
}

Callback take_on_end(PlayerState& state, std::uint32_t serial) {
  Callback taken;
  remove_listeners(state, [&](const Listener& listener) {
    if (listener.topic != topic(Topic::on_end, serial)) return false;
    taken = listener.callback;
    return true;
  });
  return taken;
}

void call_listeners(PlayerState& state, const Report& report, Callback on_end) {
  const Event event{report, PlayerAccess::player(state)};
  const std::uint64_t newest = state.last_listener, name = report.name.hash();
  note_new_timing(state);  // This also keeps a tick inside the handler from moving the player.
  ++state.handler_depth;
  switch (report.kind) {
    case Report::Kind::event:
      call_topic(state, topic(Topic::event, any_event.hash()), newest, event);
      if (report.name != any_event) call_topic(state, topic(Topic::event, name), newest, event);
      if (report.hook.empty() || state.library == nullptr) break;
      if (const Callback hook = state.library->hook(report.hook)) hook(event);
      break;
    case Report::Kind::finished:
      call_topic(state, topic(Topic::finished), newest, event);
      if (on_end && state.fault == Error::none) on_end(event);
      break;
    case Report::Kind::enter:
    case Report::Kind::exit:
      call_topic(state, topic(Topic::any_window), newest, event);
      call_topic(state, topic(report.kind == Report::Kind::enter ? Topic::enter : Topic::exit, name), newest, event);
      break;
  }
  --state.handler_depth;
}

void report(PlayerState& state, const Report& report, Callback on_end) {
  if (state.log != nullptr) state.log->append(report);
  call_listeners(state, report, on_end);
}

}  // namespace detail

using namespace detail;

Subscription Player::on(Name event, Callback listener) {
  return subscribe(*this, topic(Topic::event, event.hash()), listener);
}
Subscription Player::on_finished(Callback listener) { return subscribe(*this, topic(Topic::finished), listener); }
Subscription Player::on_enter(Name window, Callback listener) {
  return subscribe(*this, topic(Topic::enter, window.hash()), listener);
}
Subscription Player::on_exit(Name window, Callback listener) {
  return subscribe(*this, topic(Topic::exit, window.hash()), listener);
}
Subscription Player::on_window(Callback listener) { return subscribe(*this, topic(Topic::any_window), listener); }

Player& Player::off(Subscription subscription) {
  remove_listeners(state_of(*this), [&](const Listener& listener) { return listener.id == subscription.id; });
  return *this;
}

Player& Player::off(Name name) {
  remove_listeners(state_of(*this), [hash = name.hash()](const Listener& listener) {
    return listener.topic == topic(Topic::event, hash) || listener.topic == topic(Topic::enter, hash) ||
           listener.topic == topic(Topic::exit, hash);
  });
  return *this;
}

Player& Player::off_finished() {
  remove_listeners(state_of(*this), [](const Listener& listener) { return listener.topic == topic(Topic::finished); });
  return *this;
}

}  // namespace anim
