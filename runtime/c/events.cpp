// Logs and listeners.
#include "arena.hpp"
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

anim_event event_of(const Report& report) {
  anim_event event{.at = milliseconds_of(report.at),
                   .name = text_of(report.name),
                   .hook = text_of(report.hook),
                   .data = std::bit_cast<anim_data>(report.data),
                   .clip = handle(report.clip),
                   .weight = report.weight,
                   .kind = static_cast<int32_t>(report.kind)};
  copy_name(report.layer, event.layer);
  return event;
}

void tell(anim_callback callback, void* user, const Event& told) {
  anim_event event = event_of(told);
  event.player = handle(&told.player);
  callback(user, &event);
}

/// The runtime has one listener for both edges of all windows.
template <Report::Kind edge>
Subscription on_every_window(Player& player, anim_callback callback, void* user) {
  return player.on_window([callback, user](const Event& event) {
    if (event.kind == edge) tell(callback, user, event);
  });
}

Subscription subscribe(Player& player, int32_t kind, const char* name, anim_callback callback, void* user) {
  const Callback listener = callback_of(callback, user);
  if (kind == ANIM_EVENT) return player.on(name != nullptr ? Name(name) : any_event, listener);
  if (kind == ANIM_FINISHED) return name == nullptr ? player.on_finished(listener) : Subscription{Error::bad_option};
  if (name != nullptr) return kind == ANIM_ENTER ? player.on_enter(name, listener) : player.on_exit(name, listener);
  return kind == ANIM_ENTER ? on_every_window<Report::Kind::enter>(player, callback, user)
                            : on_every_window<Report::Kind::exit>(player, callback, user);
}

}  // namespace

Callback anim::c::callback_of(anim_callback callback, void* user) {
  if (callback == nullptr) return {};
  return [callback, user](const Event& event) { tell(callback, user, event); };
}

size_t anim_log_size(size_t events) {
  return ArenaSize().add(sizeof(EventLog)).add(sizeof(LoggedEvent), events).bytes();
}

anim_status anim_log_create(void* memory, size_t size, size_t events, anim_log** log) {
  if (any_null(memory, log)) return ANIM_NULL_ARGUMENT;
  if (is_too_small(size, anim_log_size(events))) return ANIM_BUFFER_TOO_SMALL;
  Arena arena(memory, size);
  void* place = arena.room_for<EventLog>();
  *log = reinterpret_cast<anim_log*>(new (place) EventLog(arena.array<LoggedEvent>(events)));
  return ANIM_OK;
}

size_t anim_log_count(const anim_log* log) { return log != nullptr ? twin(log)->size() : 0; }
size_t anim_log_lost(const anim_log* log) { return log != nullptr ? twin(log)->lost() : 0; }

anim_status anim_log_at(const anim_log* log, size_t index, anim_event* event) {
  if (any_null(log, event)) return ANIM_NULL_ARGUMENT;
  if (index >= twin(log)->size()) return ANIM_NOT_FOUND;
  const LoggedEvent& logged = twin(log)->begin()[index];
  *event = event_of(logged);
  event->index = logged.index;
  return ANIM_OK;
}

anim_status anim_log_clear(anim_log* log) {
  if (log == nullptr) return ANIM_NULL_ARGUMENT;
  twin(log)->clear();
  return ANIM_OK;
}

anim_status anim_on(anim_player* player, int32_t kind, const char* name, anim_callback callback, void* user,
                    uint64_t* id) {
  if (any_null(player, callback)) return ANIM_NULL_ARGUMENT;
  if (kind < ANIM_EVENT || kind > ANIM_EXIT) return ANIM_BAD_CONSTANT;
  const Subscription subscription = subscribe(*twin(player), kind, name, callback, user);
  if (subscription && id != nullptr) *id = subscription.id;
  return code(subscription);
}

anim_status anim_off(anim_player* player, uint64_t id) {
  return player != nullptr ? code(twin(player)->off(Subscription{{}, id})) : ANIM_NULL_ARGUMENT;
}

anim_status anim_off_name(anim_player* player, const char* name) {
  return any_null(player, name) ? ANIM_NULL_ARGUMENT : code(twin(player)->off(Name(name)));
}

anim_status anim_off_finished(anim_player* player) {
  return player != nullptr ? code(twin(player)->off_finished()) : ANIM_NULL_ARGUMENT;
}
