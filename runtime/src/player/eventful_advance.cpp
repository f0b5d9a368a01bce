// An advance in which events fire, slots end, or one clip hands over to the next.
#include <algorithm>

#include "anim/library.hpp"
#include "player/clock.hpp"
#include "player/events.hpp"
#include "player/listeners.hpp"
#include "player/mixer.hpp"
#include "player/write_pose.hpp"

namespace anim::detail {
namespace {

constexpr unsigned max_hand_overs = 1000;

class EventfulAdvance {
 public:
  EventfulAdvance(Player& player, PlayerState& state, std::int64_t before)
      : player_(player), state_(state), from_(before), to_(state.clock) {}

  Status run() {
    state_.quiet_until = -max_ticks;
    const SlotSerials serials(state_);
    for (const std::uint16_t serial : serials) {
      if (const Slot* slot = slot_with_serial(state_, serial)) fire(*slot, time_at(*slot, from_));
    }
    write_if_playing();
    for (const std::uint16_t serial : serials) finish_if_over(serial);
    for (unsigned count = 1; base_ended_; ++count) hand_over(count < max_hand_overs);
    if (state_.slot_count == 0) end_fade(state_);
    state_.quiet_until = quiet_until(state_);
    return status_;
  }

 private:
  void write_if_playing() {
    if (state_.slot_count != 0) write_pose(state_);
  }

  void fire(const Slot& slot, std::int64_t from) {
    const std::uint16_t serial = slot.serial;
    const auto last_pass = fire_events(player_, state_, serial, from, time_at(slot, to_), AtSeam::hand_over);
    if (!last_pass) return;
    // As a `once` slot past its end it shows the end of that pass, and nothing of the next.
    Slot& cut = *slot_with_serial(state_, serial);
    cut.reverse = cut.reverse != (cut.loop == Loop::pingpong && *last_pass % 2 != 0);
    cut.loop = Loop::once;
    cut_serial_ = serial;
    cut_passes_ = *last_pass + 1;
  }

  void finish_if_over(std::uint16_t serial) {
    Slot* slot = slot_with_serial(state_, serial);
    if (slot == nullptr || slot->loop != Loop::once) return;
    const Ticks duration = slot->clip.duration();
    if (time_at(*slot, state_.clock) < duration.count()) return;
    const bool was_cut = serial == cut_serial_;
    if (slot->name == base_key) prepare_hand_over(*slot, duration.count() * (was_cut ? cut_passes_ : 1));
    const Event event{{.at = duration}, slot->clip, slot->weight, player_};
    const Callback on_end = take_on_end(state_, *slot);
    drop_slot(state_, *slot);
    if (!was_cut) dispatch_finished(state_, event, on_end);
  }

  /// The successor waits in `queued`, where a handler's `play` or `stop` clears it.
  void prepare_hand_over(const Slot& base, std::int64_t end_time) {
    if (!state_.queued && record_of(base.clip).next() != 0) {
      const Library* library = state_.library;
      const BankView bank = ClipAccess::bank(base.clip);
      const bool mounted = library != nullptr && std::ranges::count(library->banks(), bank) != 0;
      state_.queued = mounted ? library->clip(base.clip.next()) : bank.clip(base.clip.next());
    }
    base_ended_ = true;
    base_index_ = static_cast<std::size_t>(&base - slots(state_).data());
    const std::int64_t ended = base.speed > 0 ? saturate(base.offset + clock_span(base, end_time - base.trim)) : from_;
    left_over_ = std::clamp<std::int64_t>(state_.clock - ended, 0, to_ - from_);
  }

  void hand_over(bool may_finish) {
    base_ended_ = false;
    if (!state_.queued || find_slot(state_, base_key) != nullptr) return;
    const Clip clip = std::exchange(state_.queued, {});
    const Error error = make_room_for_slot(state_) ? make_room_for(state_, clip) : Error::no_room_for_slot;
    if (error != Error::none) {
      status_ = error;
      return;
    }
    Slot& slot = insert_slot(state_, std::min<std::size_t>(base_index_, state_.slot_count));
    start_slot(state_, slot, clip, base_key);
    configure_slot(state_, slot, {});
    to_ = state_.clock;
    from_ = slot.offset = saturate(to_ - left_over_);
    const std::uint16_t serial = slot.serial;
    fire(slot, -1);
    write_if_playing();
    if (may_finish) finish_if_over(serial);
  }

  Player& player_;
  PlayerState& state_;
  std::int64_t from_, to_;
  Status status_;
  std::uint16_t cut_serial_ = 0;  ///< The looping slot that a queued clip has cut off, after `cut_passes_`.
  std::int64_t cut_passes_ = 0;
  bool base_ended_ = false;
  std::size_t base_index_ = 0;
  std::int64_t left_over_ = 0;
};

}  // namespace

Status advance_eventfully(Player& player, PlayerState& state, std::int64_t before) {
  return EventfulAdvance(player, state, before).run();
}

}  // namespace anim::detail
