// The calls that steer what is playing, and the getters for it.
#include "player/events.hpp"
#include "player/listeners.hpp"
#include "player/windows.hpp"
#include "player/write.hpp"

namespace anim {

using namespace detail;

namespace {

/// Gives `read(Level)`, or for a layer that is not there what an empty one would.
template <class Result, class Read>
Result read_level(const Controls& controls, Result otherwise, Read read) {
  const Addressed from = PlayerAccess::find_level(controls);
  return from.exists ? read(from.level) : otherwise;
}

/// Gives `read(Level, const Slot&)` for the slot of that name or, with no name, the primary one.
template <class Result, class Read>
Result read_slot(const Controls& controls, std::optional<Name> name, Read read) {
  return read_level(controls, Result{}, [&](Level level) {
    const Slot* slot = name ? find_slot(level, slot_key(*name)) : primary_slot(level);
    return slot != nullptr ? read(level, *slot) : Result{};
  });
}

Ticks position_of(Level level, const Slot& slot) {
  return Ticks{to_game_time(level, slot, moment_at(slot, level->clock).position)};
}

Status set_paused(const Controls& controls, bool paused) {
  const Addressed to = PlayerAccess::level(controls);
  if (to.error != Error::none) return to.error;
  to.level->paused = paused;
  note_new_timing(to.level.state);
  return {};
}

/// Notes each slot's time before a seek.
class Departures {
 public:
  explicit Departures(Level level) : level_(level) {
    for (const Slot& slot : level.slots())
      steps_[count_++] = {time_at(slot, level->clock), 0, slot.serial, level.index};
  }

  /// Notes where they have come to.
  void arrive() {
    for (std::size_t index = 0; index < count_; ++index)
      steps_[index].to = time_at(level_.slots()[index], level_->clock);
  }

  void fire_events() const {
    for (const Step& step : std::span(steps_, count_)) report_step(level_.state, step, AtSeam::go_on);
  }

 private:
  Level level_;
  std::size_t count_ = 0;
  Step steps_[Capacity::max_slots];
};

void move_clock(Level level, Time time) {
  set_clock(level, primary_slot(level), time);
  level.state.is_current = false;
  for (Slot& slot : level.slots()) {
    slot.is_passing = false;
    if (slot.has_finished) slot.has_finished = time_at(slot, level->clock) >= pass_length(slot);
  }
}

}  // namespace

Status Controls::seek(Time time, SeekOptions options) {
  const auto [level, refusal, exists] = PlayerAccess::level(*this);
  if (const Error error = refusal != Error::none ? refusal : check_may_report(level.state); error != Error::none)
    return error;
  if (!time.valid()) return Error::bad_number;
  if (options.fire && level.state.handler_depth >= max_handler_depth) return Error::handlers_too_deep;
  const Logging logging(level.state, options.log, 0);
  if (options.log != nullptr) settle_log(level.state);
  if (options.fire) {
    Departures departures(level);
    move_clock(level, time);
    departures.arrive();
    report_window_changes(level.state);
    departures.fire_events();
  } else {
    move_clock(level, time);
    report_window_changes(level.state);
  }
  write_any_pose(level.state);
  return logging.status();
}

Status Controls::pause() { return set_paused(*this, true); }
Status Controls::resume() { return set_paused(*this, false); }

Status Controls::speed(double rate) {
  const Addressed to = PlayerAccess::level(*this);
  if (to.error != Error::none) return to.error;
  if (!is_rate(rate)) return Error::bad_number;
  to.level->rate = rate;
  return {};
}

Status Controls::speed(Name slot, double speed) {
  const Addressed to = PlayerAccess::level(*this);
  if (to.error != Error::none) return to.error;
  if (!is_rate(speed)) return Error::bad_number;
  Slot* found = find_slot(to.level, slot_key(slot));
  if (found == nullptr) return Error::unknown_slot;
  found->chosen_speed = true;
  set_speed(to.level, *found, speed);
  return {};
}

Status Controls::loop(std::optional<Loop> mode) {
  const auto [level, refusal, exists] = PlayerAccess::level(*this);
  if (const Error error = refusal != Error::none ? refusal : check_may_report(level.state); error != Error::none)
    return error;
  level->overrides_loop = mode.has_value();
  level->loop = mode.value_or(Loop::once);
  for (Slot& slot : level.slots()) {
    set_loop(level, slot, mode.value_or(slot.program.loop()));
    slot.chosen_loop = mode.has_value();
  }
  report_window_changes(level.state);
  return {};
}

Status Controls::weight(Name slot, float weight) {
  const auto [level, refusal, exists] = PlayerAccess::level(*this);
  if (const Error error = refusal != Error::none ? refusal : check_may_report(level.state); error != Error::none)
    return error;
  if (!is_rate(weight)) return Error::bad_number;
  Slot* found = find_slot(level, slot_key(slot));
  if (found == nullptr) return Error::unknown_slot;
  const bool was_silent = !(std::exchange(found->weight, weight) > 0);
  note_new_pose(level.state);
  if (was_silent != !(weight > 0)) found->is_passing = false;
  report_window_changes(level.state);  // This also gives its open windows the new weight.
  return {};
}

bool Controls::playing() const { return slot_count() != 0; }
bool Controls::paused() const {
  return read_level(*this, false, [](Level level) { return level->paused; });
}
bool Controls::fading() const {
  return read_level(*this, false, [](Level level) { return level->fading; });
}
Ticks Controls::total() const {
  return read_level(*this, Ticks{}, [](Level level) { return Ticks{level->clock}; });
}
double Controls::speed() const {
  return read_level(*this, 1.0, [](Level level) { return level->rate; });
}
std::size_t Controls::slot_count() const {
  return read_level(*this, std::size_t{}, [](Level level) { return level.slots().size(); });
}

std::optional<Loop> Controls::loop() const {
  return read_level(*this, std::optional<Loop>{},
                    [](Level level) { return level->overrides_loop ? std::optional(level->loop) : std::nullopt; });
}

Ticks Controls::time() const { return read_slot<Ticks>(*this, {}, position_of); }
Ticks Controls::time(Name slot) const { return read_slot<Ticks>(*this, slot, position_of); }
double Controls::speed(Name slot) const {
  return read_slot<double>(*this, slot, [](Level /*level*/, const Slot& found) { return found.speed; });
}
float Controls::weight(Name slot) const {
  return read_slot<float>(*this, slot, [](Level /*level*/, const Slot& found) { return found.weight; });
}
Clip Controls::clip() const {
  return read_slot<Clip>(*this, {}, [](Level /*level*/, const Slot& found) { return clip_of(found.program); });
}

Ticks Controls::duration() const {
  return read_slot<Ticks>(
      *this, {}, [](Level level, const Slot& found) { return Ticks{to_game_time(level, found, pass_length(found))}; });
}

Clip Controls::clip_at(std::size_t slot) const {
  return read_level(*this, Clip{}, [slot](Level level) {
    return slot < level->slot_count ? clip_of(level.slots()[slot].program) : Clip{};
  });
}

}  // namespace anim
