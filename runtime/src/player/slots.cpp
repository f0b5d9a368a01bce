#include "player/slots.hpp"

#include "player/blends.hpp"
#include "player/listeners.hpp"

namespace anim::detail {
namespace {

/// Keeps the order of the others. Every slot keeps its seat, so that no two ever share one.
void move_slot(Slot* from, Slot* to) {
  const Slot moved = *from;
  for (const std::ptrdiff_t step = to < from ? -1 : 1; from != to; from += step) *from = from[step];
  *to = moved;
}

bool has_motion(Clip program) {
  if (!has_details(record_of(program))) return false;
  return details_of(program).motion_program() != 0 ||
         std::ranges::any_of(points_of(program), [program](const schema::Point& point) {
           return details_of(ClipAccess::beside(program, point.program())).motion_program() != 0;
         });
}

}  // namespace

Slot* slot_with_serial(Level level, std::uint32_t serial) {
  if (!level.exists()) return nullptr;
  const std::span<Slot> slots = level.slots();
  const auto found = std::ranges::find(slots, serial, &Slot::serial);
  return found != slots.end() ? &*found : nullptr;
}

std::uint32_t next_serial(PlayerState& state) {
  return ++state.last_serial != 0 ? state.last_serial : ++state.last_serial;
}

Clip program_for(const PlayerState& state, Clip clip) { return rig_of(state) ? rig_program_of(clip) : clip; }

Slot& insert_slot(Level level, std::size_t index) {
  Slot* first = level.storage().data();
  move_slot(first + level.all_slots().size(), first + index);
  ++level->slot_count;
  first[index].serial = 0;
  return first[index];
}

void set_program(Level level, Slot& slot, Clip program) {
  slot.program = program;
  slot.is_linked = false;
  slot.is_blend = details_of(program).blend() != 0;
  slot.has_motion = !level.is_layer() && has_motion(program);
  if (slot.is_blend) start_blend(level, slot);
  if (level.is_layer() && level.layer().mask.blob() != &blob_of(program)) level.layer().has_mask_weights = false;
  note_change(level.state);
}

void start_slot(Level level, Slot& slot, Clip program, std::uint32_t key, const PlayOptions& options) {
  take_on_end(level.state, slot.serial);
  slot = Slot{.name = key, .serial = next_serial(level.state), .seat = slot.seat};
  set_program(level, slot, program);
  configure_slot(level, slot, options);
  anchor(slot, 0, 0);
}

void configure_slot(Level level, Slot& slot, const PlayOptions& options) {
  const Playback& playback = level.playback();
  set_loop(level, slot, options.loop.value_or(playback.overrides_loop ? playback.loop : slot.program.loop()));
  set_speed(level, slot, options.speed.value_or(slot.program.speed()));
  slot.weight = options.weight;
  slot.chosen_loop = options.loop || playback.overrides_loop;
  slot.chosen_speed = options.speed.has_value();
  slot.reverse = options.reverse;
  slot.additive = options.additive;
  slot.hold = options.hold;
  slot.is_passing = false;
  if (options.on_end) set_on_end(level.state, slot.serial, options.on_end);
}

void set_speed(Level level, Slot& slot, double speed) {
  slot.speed = speed;
  set_rate(slot, level->clock, rate_of(level, slot));
  note_change(level.state);
}

void set_loop(Level level, Slot& slot, Loop loop) {
  if (loop == slot.loop) return;
  if (loop == Loop::once) {
    const Playhead head = playhead(Ticks{time_at(slot, level->clock)}, Ticks{pass_length(slot)}, slot.loop);
    if (head.pass > 0) anchor(slot, level->clock, head.position.count());
  }
  slot.loop = loop;
  slot.has_finished = slot.is_passing = false;
  note_change(level.state);
}

void move_slot_to(Level level, Slot& slot, std::int64_t clock, Time time) {
  anchor(slot, clock, slot.rate > 0 ? to_slot_time(level, slot, std::max<std::int64_t>(time.ticks(), 0)) : 0);
}

void set_clock(Level level, Slot* primary, Time time) {
  Playback& playback = level.playback();
  playback.clock = std::max<std::int64_t>(time.ticks(), 0);
  note_new_timing(level.state);
  if (primary == nullptr || !(primary->rate > 0)) return;
  const std::int64_t wanted = to_slot_time(level, *primary, playback.clock);
  playback.clock = clock_at(*primary, wanted);
  // At other rates than 1, rounding may have just missed it.
  if (time_at(*primary, playback.clock) != wanted) anchor(*primary, playback.clock, wanted);
}

void drop_slot(Level level, Slot& slot) {
  Playback& playback = level.playback();
  const auto index = static_cast<std::size_t>(&slot - level.storage().data());
  take_on_end(level.state, slot.serial);
  move_slot(&slot, &level.all_slots().back());
  if (index < playback.slot_count) {
    --playback.slot_count;
  } else {
    --(index - playback.slot_count < playback.old_count ? playback.old_count : playback.spent_count);
  }
  note_change(level.state);
}

void spend_slot(Level level, Slot& slot) {
  anchor(slot, 0, pass_length(slot));
  slot.rate = slot.speed = 0;
  slot.chosen_loop = slot.chosen_speed = true;
  slot.is_finishing = slot.has_left_pose = false;
  drop_slot(level, slot);
  ++level->spent_count;  // Dropping has moved it to just after the other spent slots.
}

void drop_spent_slots(Level level) {
  level->spent_count = 0;
  level->is_handing_over = false;
}

void clear_queue(Level level) {
  take_on_end(level.state, level->queued.serial);
  level->queued = {};
  level->out = no_time;
  level->is_handing_over = false;
}

}  // namespace anim::detail
