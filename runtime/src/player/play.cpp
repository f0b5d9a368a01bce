// The calls that start and stop clips.
#include <algorithm>

#include "anim/library.hpp"
#include "player/events.hpp"
#include "player/listeners.hpp"
#include "player/mixer.hpp"
#include "player/values.hpp"
#include "player/write_pose.hpp"

namespace anim {
namespace detail {
namespace {

Error find_clip(const PlayerState& state, ClipRef& ref) {
  if (state.destroyed) return Error::destroyed;
  if (ref.clip) return Error::none;
  if (ref.name.empty()) return Error::unknown_clip;
  if (state.library == nullptr) return Error::no_library;
  ref.clip = state.library->clip(ref.name);
  return ref.clip ? Error::none : Error::unknown_clip;
}

/// `replaced` is the one slot whose `on_end` makes way, or null if all do.
Error check_start(PlayerState& state, const PlayOptions& options, const Slot* replaced, std::size_t slot_count = 1) {
  if (state.handler_depth >= max_handler_depth) return Error::handlers_too_deep;
  if (!is_rate(options.weight) || !is_rate(options.speed.value_or(1)) || !options.time.value_or(Time{}).valid() ||
      !options.offset.time.valid()) {
    return Error::bad_number;
  }
  return options.on_end && free_callbacks(state, replaced) < slot_count ? Error::no_room_for_callback : Error::none;
}

bool base_holds(PlayerState& state, Clip clip) {
  const Slot* base = find_slot(state, base_key);
  return base != nullptr && base->clip == clip;
}

/// Moves the slot, and not the clock, so that the slot is at `time`.
void move_slot_to(const PlayerState& state, Slot& slot, Time time) {
  const std::int64_t ticks = std::max<std::int64_t>(time.ticks(), 0);
  slot.offset = state.clock;
  slot.trim = 0;
  if (!(slot.speed > 0)) return;
  slot.offset = saturate(state.clock - clock_span(slot, ticks));
  trim_to(slot, state.clock, ticks);
}

Slot& append_slot(PlayerState& state, Clip clip, std::uint32_t key, const PlayOptions& options) {
  Slot& slot = insert_slot(state, state.slot_count);
  start_slot(state, slot, clip, key);
  configure_slot(state, slot, options);
  slot.offset = options.offset.time.ticks();
  return slot;
}

/// Drops everything, and starts the clock for one new slot.
Slot& restart_with(PlayerState& state, Clip clip, std::uint32_t key, const PlayOptions& options) {
  drop_all_slots(state);
  state.paused = false;
  state.clock = 0;
  Slot& slot = append_slot(state, clip, key, options);
  if (options.time) set_clock(state, &slot, *options.time);
  return slot;
}

Status announce(Player& player, PlayerState& state, std::initializer_list<std::uint16_t> started) {
  for (const std::uint16_t serial : started) fire_start(player, state, serial);
  if (state.slot_count != 0) write_pose(state);
  return {};
}

Status play_layer(Player& player, PlayerState& state, Clip clip, const PlayOptions& options) {
  const std::uint32_t key = slot_key(options.slot);
  Slot* slot = find_slot(state, key);
  const Slot none;
  if (const Error error = check_start(state, options, slot != nullptr ? slot : &none); error != Error::none)
    return error;
  if (slot == nullptr && state.slot_count == slot_storage(state).size()) return Error::no_room_for_slot;
  if (const Error error = make_room_for(state, clip); error != Error::none) return error;

  if (state.slot_count == 0) {
    end_fade(state);
    state.clock = 0;
  }
  const bool moves = options.restart || options.time;
  const bool starts = slot == nullptr || slot->clip != clip || moves;
  if (slot == nullptr) {
    make_room_for_slot(state);
    slot = &insert_slot(state, state.slot_count);
  }
  if (starts) start_slot(state, *slot, clip, key);
  configure_slot(state, *slot, options);
  release_rest_pose(state);
  if (options.offset.kind == Offset::Kind::fixed) {
    slot->offset = options.offset.time.ticks();
    slot->trim = 0;
  } else if (starts && (moves || slot->loop == Loop::once || options.offset.kind == Offset::Kind::now)) {
    move_slot_to(state, *slot, options.time.value_or(Time{}));
  }
  return starts ? announce(player, state, {slot->serial}) : announce(player, state, {});
}

/// Makes what is playing the old pose of a new fade, and leaves a slot free.
void retire_slots(PlayerState& state) {
  if (state.fading && state.clock >= state.fade_start + state.fade_length) write_pose(state);
  const bool frozen = state.fading || state.slot_count == slot_storage(state).size();
  if (frozen) write_mixed(state, Freeze::whole_pose);
  for (const Slot& slot : slots(state)) take_on_end(state, slot);
  state.old_slot_count = frozen ? 0 : state.slot_count;
  state.slot_count = 0;
  state.queued = {};
  release_rest_pose(state);
}

}  // namespace
}  // namespace detail

using namespace detail;

Status Player::play(ClipRef clip, const PlayOptions& options) {
  if (const Error error = find_clip(state_, clip); error != Error::none) return error;
  if (options.slot != base_slot && options.slot != Name{}) return play_layer(*this, state_, clip.clip, options);
  if (!options.restart && base_holds(state_, clip.clip)) return {};
  if (const Error error = check_start(state_, options, nullptr); error != Error::none) return error;
  if (const Error error = make_room_for(state_, clip.clip); error != Error::none) return error;
  return announce(*this, state_, {restart_with(state_, clip.clip, base_key, options).serial});
}

Status Player::blend(ClipRef a, ClipRef b, float t, const PlayOptions& options) {
  PlayOptions each = options;
  each.weight = 1 - std::clamp(t, 0.0F, 1.0F);
  for (ClipRef* clip : {&a, &b}) {
    if (const Error error = find_clip(state_, *clip); error != Error::none) return error;
  }
  if (const Error error = check_start(state_, each, nullptr, 2); error != Error::none) return error;
  for (const Clip clip : {a.clip, b.clip}) {
    if (const Error error = make_room_for(state_, clip); error != Error::none) return error;
  }
  const Slot& first = restart_with(state_, a.clip, slot_key(blend_a_slot), each);
  each.weight = std::clamp(t, 0.0F, 1.0F);
  Slot& second = append_slot(state_, b.clip, slot_key(blend_b_slot), each);
  second.trim = first.trim;
  if (options.time && second.speed != first.speed) {
    second.trim = 0;
    if (options.offset.kind != Offset::Kind::fixed) move_slot_to(state_, second, *options.time);
  }
  return announce(*this, state_, {first.serial, second.serial});
}

Status Player::crossfade(ClipRef clip, Time length, const PlayOptions& options) {
  if (const Error error = find_clip(state_, clip); error != Error::none) return error;
  if (length.ticks() < 0) return Error::bad_number;
  if (!options.restart && base_holds(state_, clip.clip)) return {};
  if (const Error error = check_start(state_, options, nullptr); error != Error::none) return error;
  if (const Error error = make_room_for(state_, clip.clip); error != Error::none) return error;
  retire_slots(state_);
  state_.paused = false;
  state_.fading = true;
  state_.fade_start = state_.clock;
  state_.fade_length = length.ticks();
  Slot& slot = append_slot(state_, clip.clip, base_key, options);
  move_slot_to(state_, slot, options.time.value_or(Time{}));
  return announce(*this, state_, {slot.serial});
}

Status Player::queue(ClipRef clip) {
  if (find_slot(state_, base_key) == nullptr) return play(clip);
  if (const Error error = find_clip(state_, clip); error != Error::none) return error;
  if (const Error error = make_room_for(state_, clip.clip); error != Error::none) return error;
  state_.queued = clip.clip;
  state_.quiet_until = -max_ticks;
  return {};
}

Player& Player::stop() {
  drop_all_slots(state_);
  clear_values(state_);
  keep_outputs(state_, [](const Output& output) { return !output.is_value || output.wrote_attribute; });
  state_.clock = 0;
  state_.paused = false;
  return *this;
}

Player& Player::stop(ClipRef clip) {
  const Name name = clip.clip ? clip.clip.name() : clip.name;
  for (std::size_t index = slot_count(); index-- > 0;) {
    Slot& slot = slots(state_)[index];
    if (slot.clip.name() != name) continue;
    if (slot.name == base_key) state_.queued = {};
    drop_slot(state_, slot);
  }
  if (!playing()) end_fade(state_);
  return *this;
}

void Player::destroy() {
  stop();
  target(nullptr);
  keep_outputs(state_, [](const Output&) { return false; });
  state_.listener_count = 0;
  state_.destroyed = true;
}

}  // namespace anim
