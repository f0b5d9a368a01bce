#include "player/events.hpp"

#include "player/edge_cursor.hpp"
#include "player/listeners.hpp"
#include "player/windows.hpp"

namespace anim::detail {
namespace {

bool awaits_seam(Level level, const Slot& slot) {
  return level->queued.program && slot.name == base_key && slot.loop != Loop::once;
}

std::int64_t pass_at(const Slot& slot, std::int64_t time) {
  return time < pass_length(slot) ? 0 : time / pass_length(slot);
}

Report event_report(Level level, const Slot& slot, Clip clip, const EventCursor& cursor) {
  return {cursor.event(), clip, slot.weight, Report::Kind::event, level.name()};
}

/// Walks one slot through a step. After each report the slot is looked for again.
class Walk {
 public:
  Walk(PlayerState& state, const Step& step, AtSeam at_seam)
      : level_{state, step.level}, step_(step), at_seam_(at_seam), slot_(slot_with_serial(level_, step.serial)) {}

  std::optional<std::int64_t> run() {
    while (slot_ != nullptr) {
      if (!keeps_pass_) pass_ = pass_at(*slot_, step_.from);
      // Stopping at the seam first keeps the limit on passes from skipping the one that counts.
      const std::int64_t until = is_cut_off() ? std::min(step_.to, end_of_pass()) : step_.to;
      if (!walk_until(until)) continue;
      if (is_cut_off() && step_.to >= end_of_pass()) return pass_;
      if (until == step_.to) break;
      // A handler has taken the queued clip away.
      step_.from = until;
      keeps_pass_ = false;
      reached_ = {};
    }
    return {};
  }

 private:
  /// How far the reports have come, in the time of a clip of this duration.
  struct Reached {
    std::int64_t duration = 0, moment = 0;
    std::uint32_t events = 0, edges = 0;  ///< Those of that very moment.
  };

  bool is_within_moment() const { return reached_.events + reached_.edges != 0; }
  bool is_cut_off() const { return at_seam_ == AtSeam::hand_over && awaits_seam(level_, *slot_); }
  std::int64_t end_of_pass() const { return (pass_ + 1) * pass_length(*slot_); }

  /// A walk keeps the mode, the direction and the blend's point that it started with, whatever handlers change.
  Reporter start_or_resume() {
    if (!is_within_moment()) {
      loop_ = slot_->loop;
      reverse_ = slot_->reverse;
    } else if (const Clip point =
                   slot_->is_blend ? ClipAccess::bank(slot_->program).clip(name_with_hash(point_)) : Clip{}) {
      if (point.point_count() == 0) return {point, *slot_};
    }
    return {level_, *slot_};
  }

  /// False if a handler has dropped the slot, or has reloaded it. The next call then goes on where this one stopped.
  bool walk_until(std::int64_t until) {
    const Clip program = slot_->program;
    const std::int64_t length = pass_length(*slot_);
    const Reporter reporter = start_or_resume();
    point_ = slot_->is_blend ? reporter.clip().name().hash() : 0;
    if (reached_.duration != reporter.duration()) reached_.moment = reporter.clip_time(step_.from);
    reached_.duration = reporter.duration();
    const std::int64_t from = reached_.moment - (is_within_moment() ? 1 : 0), to = reporter.clip_time(until);
    EventCursor events(reporter.clip(), Ticks{from}, Ticks{to}, loop_, reverse_);
    EdgeCursor edges(reporter.clip(), from, to, loop_, reverse_);
    bool has_event = events.next(), has_edge = edges.next();
    for (std::uint32_t done = reached_.events; done > 0 && has_event && events.moment().count() == reached_.moment;
         --done)
      has_event = events.next();
    for (std::uint32_t done = reached_.edges; done > 0 && has_edge && edges.moment() == reached_.moment; --done)
      has_edge = edges.next();

    while (has_event || has_edge) {
      const std::pair event(events.pass(), events.moment().count()), edge(edges.pass(), edges.moment());
      const bool is_edge = has_edge && (!has_event || edge <= event);
      const auto [pass, moment] = is_edge ? edge : event;
      if (pass > pass_ && is_cut_off()) return true;
      pass_ = std::max(pass_, pass);
      if (moment != reached_.moment) reached_ = {reached_.duration, moment};
      ++(is_edge ? reached_.edges : reached_.events);
      if (!is_edge && slot_->weight > 0) report(level_.state, event_report(level_, *slot_, reporter.clip(), events));
      if (is_edge && slot_->weight > 0 && slot_->is_passing)
        (edges.is_enter() ? enter_window : exit_window)(level_, *slot_, reporter.clip(), edges.window());
      slot_ = slot_with_serial(level_, step_.serial);
      if (slot_ == nullptr) return false;
      if (slot_->program != program) {
        step_.from = reporter.slot_time(moment);
        keeps_pass_ = pass_length(*slot_) == length;
        return false;
      }
      is_edge ? has_edge = edges.next() : has_event = events.next();
    }
    return true;
  }

  Level level_;
  Step step_;
  AtSeam at_seam_;
  const Slot* slot_;
  std::int64_t pass_ = 0;
  bool keeps_pass_ = false;  ///< After a reload at a seam, the time alone does not say which pass it is.
  Reached reached_;
  std::uint64_t point_ = 0;  ///< The hash of its name.
  Loop loop_ = Loop::once;
  bool reverse_ = false;
};

/// The first of the slot's times after `time` at which something may happen.
std::int64_t next_moment(Level level, const Slot& slot, std::int64_t time) {
  const Reporter reporter(level, slot);
  const std::int64_t now = reporter.clip_time(time);
  EventCursor events(reporter.clip(), Ticks{now}, Ticks{now}, slot.loop, slot.reverse);
  events.next();
  std::int64_t moment = std::min(events.moment().count(), max_ticks);
  if (has_details(record_of(reporter.clip()))) {
    EdgeCursor edges(reporter.clip(), now, now, slot.loop, slot.reverse);
    edges.next();
    moment = std::min(moment, edges.moment());
  }
  moment = reporter.slot_time_before(moment);
  if (slot.loop == Loop::once) return slot.has_finished ? moment : std::min(moment, pass_length(slot));
  return awaits_seam(level, slot) ? std::min(moment, (pass_at(slot, time) + 1) * pass_length(slot)) : moment;
}

}  // namespace

std::optional<std::int64_t> report_step(PlayerState& state, Step step, AtSeam at_seam) {
  return Walk(state, step, at_seam).run();
}

void fire_start(Level level, std::uint32_t serial) {
  Slot* slot = slot_with_serial(level, serial);
  if (slot == nullptr || !(slot->weight > 0) || time_at(*slot, level->clock) != 0) return;
  const Clip clip = Reporter(level, *slot).clip();
  if (record_of(clip).event_count() == 0 || !EventCursor(clip, Ticks{-1}, Ticks{0}, slot->loop, slot->reverse).next())
    return;
  if (level.state.log == nullptr) slot->owes_start_events = level.state.owes_log = true;
  report_step(level.state, {-1, 0, serial, level.index}, AtSeam::go_on);
}

void settle_log(PlayerState& state) {
  if (!state.owes_log) return;
  if (state.log != nullptr) log_window_changes(state);
  for_each_level(state, [&state](Level level) {
    for (Slot& slot : level.slots()) {
      if (!slot.owes_start_events) continue;
      slot.owes_start_events = false;
      const Clip clip = Reporter(level, slot).clip();
      for (EventCursor events(clip, Ticks{-1}, Ticks{0}, slot.loop, slot.reverse);
           state.log != nullptr && events.next();) {
        state.log->append(event_report(level, slot, clip, events));
      }
    }
  });
  state.owes_log = state.log == nullptr && !open_windows(state).empty();
}

std::int64_t quiet_until(Level level) {
  const Playback& playback = level.playback();
  std::int64_t until = playback.fading ? saturate(playback.fade_start + playback.fade_length) : max_ticks;
  for (const Slot& slot : level.slots()) {
    const std::int64_t time = time_at(slot, playback.clock), moment = next_moment(level, slot, time);
    if (slot.is_blend) level.outputs().blend(slot.seat).next_moment = moment;
    until = std::min(until, moment <= time ? -max_ticks : clock_before(slot, moment));
  }
  return until;
}

}  // namespace anim::detail
