// The calls that start and stop clips.
#include "mix/values.hpp"
#include "player/events.hpp"
#include "player/fades.hpp"
#include "player/listeners.hpp"
#include "player/room.hpp"
#include "player/windows.hpp"
#include "player/write.hpp"

namespace anim {
namespace detail {
namespace {

enum class Call : std::uint8_t { play, blend, crossfade, queue };

/// Turns the clip into the program that the player plays for it.
Error find_program(const Addressed& to, ClipRef& ref) {
  if (to.error != Error::none) return to.error;
  if (!ref.clip && !ref.name.empty()) {
    const Catalog catalog = catalog_of(to.level.state);
    if (catalog.empty()) return Error::no_library;
    ref.clip = catalog.clip(ref.name);
  }
  if (!ref.clip) return Error::unknown_clip;
  ref.clip = program_for(to.level.state, ref.clip);
  return Error::none;
}

bool is_for_base(const PlayOptions& options) { return options.slot == base_slot || options.slot == Name{}; }

Error check_options(Level level, const PlayOptions& options, Call call) {
  const bool takes_slot = call == Call::play || call == Call::blend;
  if (!takes_slot && (!is_for_base(options) || options.offset.kind != Offset::Kind::automatic))
    return Error::bad_option;
  if (options.fade && call != Call::queue) return Error::bad_option;
  if (options.out && (!level.is_layer() || !is_for_base(options) || call == Call::blend)) return Error::bad_option;
  const bool has_numbers = is_rate(options.weight) && is_rate(options.speed.value_or(1)) &&
                           options.time.value_or(Time{}).valid() && options.offset.time.valid() &&
                           options.out.value_or(Time{}).ticks() >= 0 && options.fade.value_or(Time{}).ticks() >= 0;
  return has_numbers ? Error::none : Error::bad_number;
}

/// The `on_end` callbacks that would go with all of a level's slots and its queued clip.
std::size_t waiting_callbacks(Level level) {
  const auto has_one = [level](std::uint32_t serial) { return has_on_end(level.state, serial); };
  return static_cast<std::size_t>(std::ranges::count_if(level.slots(), has_one, &Slot::serial)) +
         (has_one(level->queued.serial) ? 1 : 0);
}

/// The last check before the programs start. `replaced` is the serial whose `on_end` makes way; without it all do.
Error admit(Level level, std::span<const Clip> programs, const PlayOptions& options,
            std::optional<std::uint32_t> replaced = {}) {
  PlayerState& state = level.state;
  if (state.handler_depth >= max_handler_depth) return Error::handlers_too_deep;
  if (options.on_end) {
    const std::size_t leaving =
        replaced ? static_cast<std::size_t>(has_on_end(state, *replaced)) : waiting_callbacks(level);
    if (free_callbacks(state) + leaving < programs.size()) return Error::no_room_for_callback;
  }
  return make_room_for(state, programs);
}

bool base_holds(Level level, Clip program) {
  const Slot* base = find_slot(level, base_key);
  return base != nullptr && base->program == program;
}

std::int64_t ticks_or_none(const std::optional<Time>& time) { return time ? time->ticks() : no_time; }

Slot& append_slot(Level level, Clip program, std::uint32_t key, const PlayOptions& options) {
  Slot& slot = insert_slot(level, level->slot_count);
  start_slot(level, slot, program, key, options);
  slot.offset = options.offset.time.ticks();
  if (key == base_key) level->out = ticks_or_none(options.out);
  return slot;
}

/// Drops everything, and starts the clock for one new slot.
Slot& restart_with(Level level, Clip program, std::uint32_t key, const PlayOptions& options) {
  reset(level);
  Slot& slot = append_slot(level, program, key, options);
  if (options.time) set_clock(level, &slot, *options.time);
  return slot;
}

/// Reports what the new slots start with, and writes the pose.
Status announce(Level level, std::initializer_list<std::uint32_t> started) {
  report_window_changes(level.state);
  for (const std::uint32_t serial : started) fire_start(level, serial);
  write_any_pose(level.state);
  return {};
}

/// Zeroes the clock of a level with no slot. A fade that it still has runs on.
void restart_clock(Level level) {
  Playback& playback = level.playback();
  for (Slot& slot : level.old_slots()) slot.offset = saturate(slot.offset - playback.clock);
  if (playback.fading) playback.fade_start = saturate(playback.fade_start - playback.clock);
  playback.clock = 0;
}

Status play_beside(Level level, Clip program, const PlayOptions& options) {
  const std::uint32_t key = slot_key(options.slot);
  Slot* slot = find_slot(level, key);
  if (slot == nullptr && level->slot_count == level.storage().size()) return Error::no_room_for_slot;
  if (const Error error = admit(level, {&program, 1}, options, slot != nullptr ? slot->serial : 0);
      error != Error::none)
    return error;

  if (level->slot_count == 0) restart_clock(level);
  const bool moves = options.restart || options.time;
  const bool starts = slot == nullptr || slot->program != program || moves;
  if (slot == nullptr) {
    make_room_for_slot(level);
    slot = &insert_slot(level, level->slot_count);
  }
  level->is_fading_out = false;
  starts ? start_slot(level, *slot, program, key, options) : configure_slot(level, *slot, options);
  if (options.offset.kind == Offset::Kind::fixed) {
    anchor(*slot, options.offset.time.ticks(), 0);
    slot->has_finished = slot->has_finished && time_at(*slot, level->clock) >= pass_length(*slot);
  } else if (starts && (moves || slot->loop == Loop::once || options.offset.kind == Offset::Kind::now)) {
    move_slot_to(level, *slot, level->clock, options.time.value_or(Time{}));
  }
  return starts ? announce(level, {slot->serial}) : announce(level, {});
}

Status play_in_base(Level level, Clip program, const PlayOptions& options) {
  if (const Error error = admit(level, {&program, 1}, options); error != Error::none) return error;
  return announce(level, {restart_with(level, program, base_key, options).serial});
}

Status fade_to(Level level, Clip program, Time length, const PlayOptions& options) {
  if (const Error error = admit(level, {&program, 1}, options); error != Error::none) return error;
  fade_from_slots(level, length.ticks());
  level->paused = false;
  Slot& slot = append_slot(level, program, base_key, options);
  move_slot_to(level, slot, level->clock, options.time.value_or(Time{}));
  return announce(level, {slot.serial});
}

/// Drops the playing slots that `is_dropped` picks. False if there is none.
template <class Predicate>
bool drop_slots(Level level, Predicate is_dropped) {
  const std::size_t count = level->slot_count;
  for (std::size_t index = count; index-- > 0;) {
    Slot& slot = level.slots()[index];
    if (!is_dropped(slot)) continue;
    if (slot.name == base_key) clear_queue(level);
    drop_slot(level, slot);
  }
  if (level->slot_count == count) return false;
  if (level->slot_count == 0 && !level.is_layer()) end_fade(level);
  report_window_changes(level.state);
  return true;
}

void forget_values_and_bases(PlayerState& state) {
  const Outputs outputs(state.outputs);
  for (ValueRecord& record : outputs.values()) {
    outputs[record.output].marks.animated = outputs[record.output].marks.written = 0;
    clear_value(outputs, record);
  }
  for (std::uint32_t index = 0; index < outputs.size(); ++index) {
    if (BlendBase* base = outputs.blend_base(index)) base->channels = 0;
  }
  if (outputs.rig() != nullptr) return;
  // The game may now free the blobs that named the values.
  drop_unused_values(state, {});
  for (ValueRecord& record : outputs.values()) record.blob = nullptr;
}

}  // namespace
}  // namespace detail

using namespace detail;

Status Controls::play(ClipRef clip, const PlayOptions& options) {
  const Addressed to = PlayerAccess::level(*this);
  if (const Error error = find_program(to, clip); error != Error::none) return error;
  if (is_for_base(options) && !options.restart && base_holds(to.level, clip.clip)) return {};
  if (const Error error = check_options(to.level, options, Call::play); error != Error::none) return error;
  return is_for_base(options) ? play_in_base(to.level, clip.clip, options) : play_beside(to.level, clip.clip, options);
}

Status Controls::blend(ClipRef a, ClipRef b, float t, const PlayOptions& options) {
  const Addressed to = PlayerAccess::level(*this);
  const Level level = to.level;
  PlayOptions each = options;
  each.weight = 1 - std::clamp(t, 0.0F, 1.0F);
  for (ClipRef* clip : {&a, &b}) {
    if (const Error error = find_program(to, *clip); error != Error::none) return error;
  }
  if (const Error error = check_options(level, each, Call::blend); error != Error::none) return error;
  if (const Error error = admit(level, std::array{a.clip, b.clip}, each); error != Error::none) return error;
  const Slot& first = restart_with(level, a.clip, slot_key(blend_a_slot), each);
  each.weight = std::clamp(t, 0.0F, 1.0F);
  Slot& second = append_slot(level, b.clip, slot_key(blend_b_slot), each);
  if (second.rate == first.rate && !first.is_blend && !second.is_blend) {
    anchor(second, first.offset, first.lead);
  } else if (options.time && options.offset.kind != Offset::Kind::fixed) {
    move_slot_to(level, second, level->clock, *options.time);
  }
  return announce(level, {first.serial, second.serial});
}

Status Controls::crossfade(ClipRef clip, Time length, const PlayOptions& options) {
  const Addressed to = PlayerAccess::level(*this);
  if (const Error error = find_program(to, clip); error != Error::none) return error;
  if (length.ticks() < 0) return Error::bad_number;
  if (const Error error = check_options(to.level, options, Call::crossfade); error != Error::none) return error;
  if (!options.restart && base_holds(to.level, clip.clip)) return {};
  return fade_to(to.level, clip.clip, length, options);
}

Status Controls::queue(ClipRef clip, const PlayOptions& options) {
  const Addressed to = PlayerAccess::level(*this);
  const Level level = to.level;
  if (const Error error = find_program(to, clip); error != Error::none) return error;
  if (const Error error = check_options(level, options, Call::queue); error != Error::none) return error;
  if (const Slot* base = find_slot(level, base_key); base == nullptr || base->has_finished) {
    return options.fade ? fade_to(level, clip.clip, *options.fade, options) : play_in_base(level, clip.clip, options);
  }
  if (const Error error = admit(level, {&clip.clip, 1}, options, level->queued.serial); error != Error::none)
    return error;
  take_on_end(level.state, level->queued.serial);
  level->queued = {.program = clip.clip,
                   .speed = options.speed.value_or(-1),
                   .time = options.time.value_or(Time{}).ticks(),
                   .fade = ticks_or_none(options.fade),
                   .out = ticks_or_none(options.out),
                   .weight = options.weight,
                   .serial = next_serial(level.state),
                   .has_loop = options.loop.has_value(),
                   .loop = options.loop.value_or(Loop::once),
                   .reverse = options.reverse,
                   .additive = options.additive,
                   .hold = options.hold};
  if (options.on_end) set_on_end(level.state, level->queued.serial, options.on_end);
  note_new_timing(level.state);
  return {};
}

Status Controls::stop(ClipRef clip) {
  const Addressed to = PlayerAccess::level(*this);
  if (to.error != Error::none) return to.error;
  const Name name = clip.clip ? clip.clip.name() : clip.name;
  drop_slots(to.level, [name](const Slot& slot) { return slot.program.name() == name; });
  return {};
}

Status Controls::drop(Name slot) {
  const Addressed to = PlayerAccess::level(*this);
  if (to.error != Error::none) return to.error;
  return drop_slots(to.level, [key = slot_key(slot)](const Slot& other) { return other.name == key; })
             ? Error::none
             : Error::unknown_slot;
}

Player& Player::stop() {
  PlayerState& state = state_of(*this);
  for_each_level(state, reset);
  write_any_pose(state);  // This takes the additive slots and the layers off.
  forget_values_and_bases(state);
  state.is_current = false;
  report_window_changes(state);
  return *this;
}

void Player::destroy() {
  PlayerState& state = state_of(*this);
  if (state.fault == Error::destroyed) return;
  state.fault = Error::destroyed;
  stop();
  state.listener_count = 0;
  if (rig_of(state)) return;
  target(nullptr);
  state.outputs.own.marks = {};
  keep_outputs(state, [] { return false; });
}

}  // namespace anim
