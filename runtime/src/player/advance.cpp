// Moving a player's clock: advance and seek.
#include <algorithm>

#include "hints.hpp"
#include "player/clock.hpp"
#include "player/events.hpp"
#include "player/write_pose.hpp"

namespace anim {
namespace detail {
namespace {

ANIM_NOINLINE void fire_passed(Player& player, PlayerState& state, std::int64_t before_clock,
                               std::int64_t primary_before) {
  const std::int64_t clock = state.clock;
  const std::uint16_t primary = primary_slot(state)->serial;
  for (const std::uint16_t serial : SlotSerials(state)) {
    const Slot* slot = slot_with_serial(state, serial);
    if (slot == nullptr) continue;
    const std::int64_t from = serial == primary ? primary_before : time_at(*slot, before_clock);
    fire_events(player, state, serial, from, time_at(*slot, clock), AtSeam::go_on);
  }
}

}  // namespace
}  // namespace detail

Status Player::advance(Time dt) {
  if (state_.handler_depth != 0) return Error::inside_handler;
  if (dt.ticks() <= 0) return dt.valid() ? Error::none : Error::bad_number;
  if (detail::is_stopped(state_)) return {};
  if (detail::node_is_gone(state_)) {
    stop();
    return {};
  }
  const std::int64_t before = state_.clock;
  state_.clock = std::min(detail::clock_after(state_, dt), detail::max_ticks);
  if (state_.clock >= state_.quiet_until) return detail::advance_eventfully(*this, state_, before);
  detail::write_pose(state_);
  return {};
}

Status Player::seek(Time time, SeekOptions options) {
  if (!time.valid()) return Error::bad_number;
  if (options.fire && state_.handler_depth >= detail::max_handler_depth) return Error::handlers_too_deep;
  detail::Slot* primary =
      state_.plan == detail::Plan::one_node ? state_.built_in_slots.data() : detail::primary_slot(state_);
  const std::int64_t before = state_.clock;
  const std::int64_t primary_before = options.fire && primary != nullptr ? detail::time_at(*primary, before) : 0;
  detail::set_clock(state_, primary, time);
  if (primary == nullptr) return {};
  if (options.fire) detail::fire_passed(*this, state_, before, primary_before);
  if (playing()) detail::write_pose(state_);
  return {};
}

}  // namespace anim
