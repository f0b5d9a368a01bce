#include "player/windows.hpp"

#include <tuple>

#include "player/listeners.hpp"

namespace anim {
namespace detail {
namespace {

std::uint64_t name_of(Clip clip, std::uint32_t index) {
  return symbol_hash(blob_of(clip), windows_of(clip)[index].name());
}

std::uint8_t place_of(Level level, const Slot& slot) {
  return static_cast<std::uint8_t>(&slot - level.storage().data());
}

/// Gives the index of the first window that a slot is inside at one of its times and `accept(index)` takes.
template <class Accept>
std::optional<std::uint32_t> find_inside(const Slot& slot, std::int64_t slot_time, const Reporter& reporter,
                                         Accept accept) {
  const std::span<const schema::Window> windows = windows_of(reporter.clip());
  const std::int64_t time = reporter.clip_time(slot_time);
  if (windows.empty() || time < 0 || !(slot.weight > 0)) return {};
  const Playhead head = playhead(Ticks{time}, Ticks{reporter.duration()}, slot.loop);
  const bool is_backward = slot.reverse != (slot.loop == Loop::pingpong && head.pass % 2 != 0);
  // Going backward it is inside (from, to], which is [from, to) a tick earlier.
  const std::int64_t position =
      (slot.reverse ? reporter.duration() - head.position.count() : head.position.count()) - (is_backward ? 1 : 0);
  for (std::uint32_t index = 0; index < windows.size() && windows[index].from() <= position; ++index) {
    if (position < windows[index].to() && accept(index)) return index;
  }
  return {};
}

OpenWindow* find_heard(PlayerState& state, std::uint32_t serial, std::uint64_t name) {
  for (OpenWindow& window : open_windows(state)) {
    if (window.is_heard && window.serial == serial && window.name == name) return &window;
  }
  return nullptr;
}

/// The first of the entries that `accept` takes: by slot, and then in the clip's order.
template <class Accept>
OpenWindow* first_window(PlayerState& state, Accept accept) {
  const auto order = [](const OpenWindow& window) { return std::tuple(window.level, window.place, window.index); };
  OpenWindow* first = nullptr;
  for (OpenWindow& window : open_windows(state)) {
    if (accept(window) && (first == nullptr || order(window) < order(*first))) first = &window;
  }
  return first;
}

Report report_of(PlayerState& state, const OpenWindow& open, Report::Kind kind) {
  const Window window = open.clip.window_at(open.index);
  const Level level{state, open.level};
  return {{open.clip ? window.name : name_with_hash(open.name), window.from, {}, window.data},
          open.clip,
          open.weight,
          kind,
          level.exists() ? level.name() : Name{}};
}

void remove(PlayerState& state, OpenWindow& window) {
  const std::span<OpenWindow> windows = open_windows(state);
  std::move(&window + 1, windows.data() + windows.size(), &window);
  --state.outputs.room->window_count;
}

void close(PlayerState& state, OpenWindow& window) {
  const Report exit = report_of(state, window, Report::Kind::exit);
  window.is_heard = false;
  if (window.is_logged && state.log == nullptr) {
    state.owes_log = true;
    if (window.is_stale) window.clip = {};
  } else {
    if (window.is_logged) state.log->append(exit);
    remove(state, window);
  }
  call_listeners(state, exit);
}

/// Whether its slot has left it. If that is in another window of the same name, the entry follows.
bool is_left(PlayerState& state, OpenWindow& window) {
  if (!window.is_heard) return false;
  const Level level{state, window.level};
  const Slot* slot = slot_with_serial(level, window.serial);
  if (slot == nullptr || slot->is_passing) return slot == nullptr;
  const Reporter reporter(level, *slot);
  const auto found = find_inside(*slot, time_at(*slot, level->clock), reporter,
                                 [&](std::uint32_t index) { return name_of(reporter.clip(), index) == window.name; });
  if (!found) return true;
  window.clip = reporter.clip();
  window.index = *found;
  window.is_stale = false;
  window.weight = slot->weight;
  return false;
}

bool is_table_full(const RoomHeader& room) { return room.window_count >= layout_of(room).window_count(); }

/// Reports the first enter that is due for a slot at one of its times. False if there is none.
bool enter_next(Level level, const Slot& slot, std::int64_t time) {
  if (is_table_full(*level.state.outputs.room)) return false;
  const Reporter reporter(level, slot);
  const auto found = find_inside(slot, time, reporter, [&](std::uint32_t index) {
    return find_heard(level.state, slot.serial, name_of(reporter.clip(), index)) == nullptr;
  });
  if (found) enter_window(level, slot, reporter.clip(), *found);
  return found.has_value();
}

bool enter_next(PlayerState& state) {
  for (std::uint32_t index = 0; index <= state.layer_count; ++index) {
    const Level level{state, index};
    for (const Slot& slot : level.slots()) {
      if (!slot.is_passing && enter_next(level, slot, time_at(slot, level->clock))) return true;
    }
  }
  return false;
}

bool has_windows(const PlayerState& state) {
  return state.outputs.room != nullptr && state.outputs.room->capacity.windows != 0;
}

}  // namespace

std::span<OpenWindow> open_windows(PlayerState& state) {
  RoomHeader* room = state.outputs.room;
  if (room == nullptr || room->window_count == 0) return {};
  return {table_at<OpenWindow>(*room, layout_of(*room).windows()), room->window_count};
}

void enter_window(Level level, const Slot& slot, Clip clip, std::uint32_t index) {
  PlayerState& state = level.state;
  const std::uint64_t name = name_of(clip, index);
  if (!has_windows(state) || is_table_full(*state.outputs.room) || find_heard(state, slot.serial, name) != nullptr)
    return;
  ++state.outputs.room->window_count;
  OpenWindow& window = open_windows(state).back();
  window = {clip,
            name,
            index,
            slot.serial,
            slot.weight,
            static_cast<std::uint8_t>(level.index),
            place_of(level, slot),
            true,
            state.log != nullptr};
  state.owes_log |= !window.is_logged;
  report(state, report_of(state, window, Report::Kind::enter));
}

void exit_window(Level level, const Slot& slot, Clip clip, std::uint32_t index) {
  if (OpenWindow* window = find_heard(level.state, slot.serial, name_of(clip, index))) close(level.state, *window);
}

void enter_windows_at(Level level, std::uint32_t serial, std::int64_t time) {
  while (const Slot* slot = slot_with_serial(level, serial)) {
    if (!slot->is_passing || !has_windows(level.state) || !enter_next(level, *slot, time)) return;
  }
}

void report_window_changes(PlayerState& state) {
  // A handler may change anything, so each report is looked for afresh.
  while (has_windows(state)) {
    if (OpenWindow* left = first_window(state, [&state](OpenWindow& window) { return is_left(state, window); })) {
      close(state, *left);
      continue;
    }
    for (OpenWindow& window : open_windows(state)) {
      const Level level{state, window.level};
      if (const Slot* slot = slot_with_serial(level, window.serial)) window.place = place_of(level, *slot);
    }
    if (!enter_next(state)) return;
  }
}

void log_window_changes(PlayerState& state) {
  while (OpenWindow* left = first_window(state, [](const OpenWindow& window) { return !window.is_heard; })) {
    state.log->append(report_of(state, *left, Report::Kind::exit));
    remove(state, *left);
  }
  while (OpenWindow* entered = first_window(state, [](const OpenWindow& window) { return !window.is_logged; })) {
    state.log->append(report_of(state, *entered, Report::Kind::enter));
    entered->is_logged = true;
  }
}

bool move_window_to(OpenWindow& window, Clip clip) {
  const auto count = static_cast<std::uint32_t>(clip.window_count());
  for (std::uint32_t tried = 0; tried < count; ++tried) {
    const std::uint32_t index = (window.index % count + tried) % count;
    if (name_of(clip, index) != window.name) continue;
    window.clip = clip;
    window.index = index;
    return true;
  }
  return false;
}

}  // namespace detail

using namespace detail;

bool Player::inside(Name window) const {
  return std::ranges::any_of(open_windows(state_of(*this)),
                             [window](const OpenWindow& open) { return open.is_heard && open.name == window.hash(); });
}

void Player::visit_inside(Function<void, Name> visit) const {
  PlayerState& state = state_of(*this);
  for (std::size_t index = 0; index < open_windows(state).size(); ++index) {
    const OpenWindow& open = open_windows(state)[index];
    const auto is_same = [&open](const OpenWindow& other) { return other.is_heard && other.name == open.name; };
    if (open.is_heard && std::ranges::none_of(open_windows(state).first(index), is_same)) {
      visit(report_of(state, open, Report::Kind::enter).name);
    }
  }
}

}  // namespace anim
