#include "player/listeners.hpp"

#include "anim/library.hpp"

namespace anim {
namespace detail {
namespace {

// A key is a topic in its high 48 bits, and a subscription's number or a slot's serial in its low 16. An event's
// topic is the top bit and 47 bits of its name's hash.
constexpr std::uint64_t number_mask = 0xffff;
constexpr std::uint64_t finished_topic = 1U << 16;
constexpr std::uint64_t on_end_topic = 2U << 16;

constexpr std::uint64_t event_topic(Name name) { return (name.hash() ^ name.hash() >> 47) << 16 | 1ULL << 63; }
constexpr std::uint64_t topic_of(const Listener& listener) { return listener.key & ~number_mask; }

std::size_t capacity(const PlayerState& state) {
  return state.room != nullptr ? state.room->listeners.size() : state.built_in_listeners.size();
}

Listener* find(PlayerState& state, std::uint64_t key) {
  for (Listener& listener : listeners(state)) {
    if (listener.key == key) return &listener;
  }
  return nullptr;
}

/// Listeners are called in the order they were added. Entries never move while a handler runs.
Listener* free_entry(PlayerState& state) {
  if (state.handler_depth == 0) {
    std::uint16_t kept = 0;
    for (const Listener& listener : listeners(state)) {
      if (listener.key != 0) listeners(state)[kept++] = listener;
    }
    state.listener_count = kept;
  }
  if (state.listener_count == capacity(state)) return find(state, 0);
  ++state.listener_count;
  return &(listeners(state).back() = {});
}

Subscription subscribe(PlayerState& state, std::uint64_t topic, Callback callback) {
  if (state.destroyed) return {Error::destroyed};
  if (!callback) return {};
  Listener* entry = free_entry(state);
  if (entry == nullptr) return {Error::no_room_for_callback};
  while (find(state, topic | ++state.last_subscription) != nullptr) continue;
  *entry = {topic | state.last_subscription, callback};
  return {Error::none, entry->key};
}

void unsubscribe_all(PlayerState& state, std::uint64_t topic) {
  for (Listener& listener : listeners(state)) {
    if (topic_of(listener) == topic) listener.key = 0;
  }
}

/// Only the first `count` entries, so that a listener added by a handler waits for the next event.
void call_listeners(PlayerState& state, std::size_t count, std::uint64_t topic, const Event& event) {
  for (std::size_t index = 0; index < count && index < state.listener_count; ++index) {
    if (topic_of(listeners(state)[index]) != topic) continue;
    const Callback callback = listeners(state)[index].callback;  // It may overwrite its own entry.
    callback(event);
  }
}

}  // namespace

std::size_t free_callbacks(PlayerState& state, const Slot* replaced) {
  std::size_t free = capacity(state);
  for (const Listener& listener : listeners(state)) {
    const bool leaving =
        replaced != nullptr ? listener.key == (on_end_topic | replaced->serial) : topic_of(listener) == on_end_topic;
    if (listener.key != 0 && !leaving) --free;
  }
  return free;
}

void set_on_end(PlayerState& state, const Slot& slot, Callback callback) {
  take_on_end(state, slot);
  *free_entry(state) = {on_end_topic | slot.serial, callback};
}

Callback take_on_end(PlayerState& state, const Slot& slot) {
  Listener* entry = find(state, on_end_topic | slot.serial);
  if (entry == nullptr) return {};
  entry->key = 0;
  return entry->callback;
}

void dispatch_event(PlayerState& state, const Event& event) {
  const std::size_t count = state.listener_count;
  ++state.handler_depth;
  call_listeners(state, count, event_topic(any_event), event);
  if (event.name != any_event) call_listeners(state, count, event_topic(event.name), event);
  if (!event.hook.empty() && state.library != nullptr) {
    if (const Callback hook = state.library->hook(event.hook)) hook(event);
  }
  --state.handler_depth;
}

void dispatch_finished(PlayerState& state, const Event& event, Callback on_end) {
  ++state.handler_depth;
  call_listeners(state, state.listener_count, finished_topic, event);
  if (on_end && !state.destroyed) on_end(event);
  --state.handler_depth;
}

}  // namespace detail

Subscription Player::on(Name event, Callback listener) {
  return detail::subscribe(state_, detail::event_topic(event), listener);
}

Subscription Player::on_finished(Callback listener) {
  return detail::subscribe(state_, detail::finished_topic, listener);
}

Player& Player::off(Subscription subscription) {
  if (detail::Listener* entry = detail::find(state_, subscription.key)) entry->key = 0;
  return *this;
}

Player& Player::off(Name event) {
  detail::unsubscribe_all(state_, detail::event_topic(event));
  return *this;
}

Player& Player::off_finished() {
  detail::unsubscribe_all(state_, detail::finished_topic);
  return *this;
}

}  // namespace anim
