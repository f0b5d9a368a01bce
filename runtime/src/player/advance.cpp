// An advance in which events fire, slots end, or one clip hands over to the next.
#include "player/advance.hpp"

#include "player/events.hpp"
#include "player/fades.hpp"
#include "player/listeners.hpp"
#include "player/motion.hpp"
#include "player/room.hpp"
#include "player/windows.hpp"
#include "player/write.hpp"

namespace anim::detail {
namespace {

constexpr unsigned max_hand_overs = 1000;

/// How far a level's clock moves in an advance. The player's own rate governs its layers too.
std::int64_t clock_step(const PlayerState& state, const Playback& playback, std::int64_t dt) {
  if ((playback.slot_count == 0 && !playback.fading) || playback.paused) return 0;
  const std::int64_t step = scaled(dt, state.playback.rate);
  return &playback != &state.playback ? scaled(step, playback.rate) : step;
}

bool is_over(Level level, const Slot& slot) {
  return slot.loop == Loop::once && time_at(slot, level->clock) >= pass_length(slot);
}

/// The clip that `next` names, from the library if the slot's blob is mounted there.
Clip next_clip(const PlayerState& state, Clip program) {
  if (record_of(program).next() == 0) return {};
  const BankView bank = ClipAccess::bank(program);
  const bool is_mounted = state.library != nullptr && std::ranges::count(state.library->banks(), bank) != 0;
  return is_mounted ? state.library->clip(program.next()) : bank.clip(program.next());
}

PlayOptions options_of(const Queued& queued) {
  return {.weight = queued.weight,
          .loop = queued.has_loop ? std::optional(queued.loop) : std::nullopt,
          .speed = queued.speed >= 0 ? std::optional(queued.speed) : std::nullopt,
          .reverse = queued.reverse,
          .additive = queued.additive,
          .hold = queued.hold};
}

/// Works out for how long the coming advances will be quiet.
void plan_quiet_advances(PlayerState& state) {
  bool has_layers = false;
  for_each_level(state, [&has_layers](Level level) {
    level->quiet_until = level.gives_pose() && !level->paused ? quiet_until(level) : max_ticks;
    has_layers |= level.is_layer() && level.gives_pose();
  });
  state.has_extras = has_layers || has_motion(state) || state.motion_x != 0 || state.motion_y != 0;
  if (state.playback.paused || !(has_layers || Level{state, 0}.gives_pose())) note_new_timing(state);
}

class EventfulAdvance {
 public:
  explicit EventfulAdvance(PlayerState& state) : state_(state) {}

  Status run(std::int64_t dt) {
    move_clocks(dt);
    for (const Step& step : steps()) report_and_cut(step);
    report_window_changes(state_);
    write(steps());
    for (std::size_t index = 0; index < step_count_;) {
      const Level level{state_, steps_[index].level};
      for (; index < step_count_ && steps_[index].level == level.index; ++index) finish_if_over(steps_[index]);
      for (unsigned count = 1; std::exchange(has_base_ended_, false); ++count) hand_over(level, count < max_hand_overs);
    }
    plan_quiet_advances(state_);
    return status_;
  }

 private:
  /// What is known of one level in this advance.
  struct LevelStep {
    std::int64_t start;        ///< Of its clock.
    std::uint32_t cut_serial;  ///< The looping slot that a queued clip has cut off, at its time `cut_time`.
    std::int64_t cut_time;
  };

  std::span<const Step> steps() const { return {steps_, step_count_}; }

  void move_clocks(std::int64_t dt) {
    for_each_level(state_, [&](Level level) {
      const std::int64_t before = level->clock;
      level_steps_[level.index] = {before, 0, 0};
      if (level->paused) return;
      level->clock = std::min(before + clock_step(state_, level.playback(), dt), max_ticks);
      for (Slot& slot : level.slots()) {
        slot.is_passing = true;
        steps_[step_count_++] = {time_at(slot, before), time_at(slot, level->clock), slot.serial, level.index};
      }
    });
    note_new_timing(state_);
    state_.is_current = false;
    measure_motion(state_, level_steps_[0].start);
  }

  /// Reports what a slot has passed, and ends a loop at the seam where a queued clip waits.
  void report_and_cut(const Step& step) {
    const std::optional<std::int64_t> last_pass = report_step(state_, step, AtSeam::hand_over);
    Slot* slot = slot_with_serial({state_, step.level}, step.serial);
    if (slot == nullptr) return;
    slot->is_passing = false;
    if (!last_pass) return;
    const std::int64_t end = (*last_pass + 1) * pass_length(*slot);
    add_motion(state_, *slot, step.to, end);
    // As a `once` slot past its end it shows the end of that pass, and nothing of the next.
    slot->reverse = slot->reverse != (slot->loop == Loop::pingpong && *last_pass % 2 != 0);
    slot->loop = Loop::once;
    slot->chosen_loop = true;  // A reload in a handler must not undo this.
    level_steps_[step.level].cut_serial = step.serial;
    level_steps_[step.level].cut_time = end;
  }

  /// Whether a slot that is over stays in the list.
  bool is_held(Level level, const Slot& slot) const {
    if (!slot.hold || slot.name != base_key) return slot.hold;
    return !level->queued.program && !next_clip(state_, slot.program) && level->out == no_time;
  }

  /// An additive own slot that finishes leaves its last pose on the nodes, which this write does.
  void write(std::span<const Step> steps) {
    const Level own{state_, 0};
    for (const Step& step : steps) {
      Slot* slot = step.level == 0 ? slot_with_serial(own, step.serial) : nullptr;
      if (slot != nullptr && slot->additive && is_over(own, *slot) && !is_held(own, *slot)) slot->is_finishing = true;
    }
    write_any_pose(state_);
  }

  void finish_if_over(const Step& step) {
    const Level level{state_, step.level};
    Slot* slot = slot_with_serial(level, step.serial);
    if (slot == nullptr) return;
    if (!is_over(level, *slot) || (slot->has_finished && slot->hold)) {
      slot->is_finishing = slot->has_left_pose = false;  // A handler has moved it back.
      return;
    }
    const bool is_reported = !slot->has_finished && step.serial != level_steps_[level.index].cut_serial;
    const Report finished{{.at = Ticks{to_game_time(level, *slot, pass_length(*slot))}},
                          clip_of(slot->program),
                          slot->weight,
                          Report::Kind::finished};
    const Callback on_end = take_on_end(state_, slot->serial);
    slot->has_finished = true;
    if (!is_held(level, *slot)) {
      if (slot->name == base_key) prepare_hand_over(level, *slot);
      level.is_layer() || level->fading ? spend_slot(level, *slot) : drop_slot(level, *slot);
      report_window_changes(state_);
    }
    if (!is_reported) return;
    Report named = finished;
    if (level.exists()) named.layer = level.name();
    report(state_, named, on_end);
  }

  /// The successor waits in `queued`, where a handler's `play` or `stop` clears it.
  void prepare_hand_over(Level level, const Slot& base) {
    Playback& playback = level.playback();
    if (const Clip next = playback.queued.program ? Clip{} : next_clip(state_, base.program)) {
      playback.queued = {.program = program_for(state_, next), .serial = next_serial(state_)};
    }
    const LevelStep& known = level_steps_[level.index];
    const std::int64_t end = base.serial == known.cut_serial ? known.cut_time : pass_length(base);
    const std::int64_t ended = base.rate > 0 ? clock_at(base, end) : known.start;
    left_over_ = std::max<std::int64_t>(playback.clock - std::max(ended, known.start), 0);
    has_base_ended_ = true;
    base_serial_ = base.serial;
    base_index_ = static_cast<std::size_t>(&base - level.slots().data());
    if (!playback.queued.program) {
      playback.is_handing_over = playback.out != no_time;
    } else if (playback.queued.fade != no_time) {
      fade_from_frozen_pose(level, playback.clock - left_over_, playback.queued.fade);
    }
  }

  void hand_over(Level level, bool may_finish) {
    if (!level.exists() || find_slot(level, base_key) != nullptr) return;
    const std::int64_t moment = saturate(level->clock - left_over_);
    if (level->is_handing_over) return fade_out(level, moment);
    const Queued queued = level->queued;
    if (!queued.program) return clear_queue(level);
    const auto spent = std::ranges::find(level.all_slots(), base_serial_, &Slot::serial);
    // In a fade of plain nodes it still gives the channels that its successor lacks, which would otherwise jump back.
    const bool stays = !level.is_layer() && !rig_of(state_) && queued.fade == no_time;
    if (spent != level.all_slots().end() && !stays) drop_slot(level, *spent);
    Error error = make_room_for(state_, {&queued.program, 1});
    if (error == Error::none && !make_room_for_slot(level)) error = Error::no_room_for_slot;
    if (error != Error::none) {
      status_ = error;
      return clear_queue(level);
    }

    Slot& slot = insert_slot(level, std::min<std::size_t>(base_index_, level->slot_count));
    start_slot(level, slot, queued.program, base_key, options_of(queued));
    move_slot_to(level, slot, moment, Ticks{queued.time});
    slot.serial = queued.serial;
    level->queued = {};
    level->out = queued.out;
    level_steps_[level.index].start = moment;
    // Starting from -1 takes in the events at 0.
    const Step step{slot.lead == 0 ? -1 : slot.lead, time_at(slot, level->clock), slot.serial, level.index};
    add_motion(state_, slot, step.from, step.to);
    slot.is_passing = true;
    if (slot.lead != 0) enter_windows_at(level, slot.serial, slot.lead);
    report_and_cut(step);
    report_window_changes(state_);
    write({&step, 1});
    if (may_finish) finish_if_over(step);
  }

  void fade_out(Level level, std::int64_t moment) {
    fade_from_frozen_pose(level, moment, level->out);
    level->is_fading_out = true;
    drop_playing_slots(level);
    report_window_changes(state_);
    write_any_pose(state_);
  }

  PlayerState& state_;
  Status status_;
  std::size_t step_count_ = 0;
  // Of the base slot that has just ended.
  bool has_base_ended_ = false;
  std::uint32_t base_serial_ = 0;
  std::size_t base_index_ = 0;
  std::int64_t left_over_ = 0;
  Step steps_[Capacity::max_slots_in_all];
  LevelStep level_steps_[Capacity::max_slots_in_all / Capacity::built_in_slots];
};

}  // namespace

bool step_all_quietly(PlayerState& state, std::int64_t dt) {
  bool is_quiet = true;
  for_each_level(state, [&](Level level) {
    const Playback& playback = level.playback();
    is_quiet &= playback.clock + clock_step(state, playback, dt) < playback.quiet_until;
  });
  if (!is_quiet) return false;
  const std::int64_t before = state.playback.clock;
  for_each_level(state, [&](Level level) { level->clock += clock_step(state, level.playback(), dt); });
  measure_motion(state, before);
  return true;
}

bool is_still(PlayerState& state, Time dt) { return dt.ticks() <= 0 || state.playback.paused || !has_pose(state); }

Status advance_eventfully(PlayerState& state, Time dt, EventLog* log, std::size_t player_index) {
  if (state.handler_depth != 0) return Error::inside_handler;
  if (!dt.valid()) return Error::bad_number;
  if (state.fault != Error::none && state.fault != Error::destroyed) return state.fault;
  const Logging logging(state, log, player_index);
  if (log != nullptr || !is_still(state, dt)) settle_log(state);
  if (is_still(state, dt) || node_is_gone(state)) {
    state.motion_x = state.motion_y = 0;
    if (!is_still(state, dt)) PlayerAccess::player(state).stop();
    return logging.status();
  }
  return logging.status(EventfulAdvance(state).run(dt.ticks()));
}

}  // namespace anim::detail
