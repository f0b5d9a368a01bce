// Moves a running player from one blob to another.
#include "mix/values.hpp"
#include "player/blends.hpp"
#include "player/fades.hpp"
#include "player/kept_rows.hpp"
#include "player/listeners.hpp"
#include "player/room.hpp"
#include "player/windows.hpp"

namespace anim {
namespace detail {
namespace {

class Reloader {
 public:
  Reloader(PlayerState& state, const Catalog& catalog) : state_(state), catalog_(catalog) {}

  Status run() {
    RigState* rig = Outputs(state_.outputs).rig();
    const Rig fresh = rig != nullptr ? catalog_.rig(rig->rig.name()) : Rig{};
    if (rig != nullptr && !fresh) return Error::unknown_rig;
    if (rig != nullptr && !rig->calls->fits(state_, fresh)) return Error::buffer_too_small;

    reload_values();
    if (rig != nullptr) rig->calls->change(state_, fresh);
    for_each_level(state_, [this](Level level) { reload_level(level); });
    // Only now does no slot need the values of the old clips.
    for_each_level(state_, [this](Level level) {
      note(add_values(state_, {&level->queued.program, 1}));
      for (const Slot& slot : level.all_slots()) note(add_values(state_, {&slot.program, 1}));
    });
    note_new_outputs(state_);
    note_change(state_);
    reload_windows();
    return status_;
  }

 private:
  void note(Error error) { status_ = status_ ? error : status_; }

  /// A value or a label that the new blobs do not name is dropped.
  void reload_values() {
    const Outputs outputs(state_.outputs);
    for (ValueRecord& record : outputs.values()) {
      record.is_wanted = true;
      if (record.blob == nullptr) continue;
      const auto hash = [&record](std::uint32_t symbol) { return symbol_hash(*record.blob, symbol); };
      const auto names =
          catalog_.value(hash(record.name), hash(record.attribute), hash(record.target), outputs.rig() != nullptr);
      record.is_wanted = names.has_value();
      if (names) set_names(record, *names);
      if (const Row shown = row_of(record); shown.has_label()) {
        Row label = empty_row();
        set_label_by_hash(label, catalog_, label_hash(shown));
        set_record(label, record);
      }
      for_each_kept_row(state_, record.output, [this, &record](KeptRow kept) {
        if (!kept.row.has_label()) return;
        set_label_by_hash(kept.row, catalog_, label_hash(kept.row));
        set_kept_row(state_, record.output, kept);
      });
    }
    keep_outputs(state_, [&outputs](std::uint32_t index) {
      return outputs[index].value == 0 || outputs.value(outputs[index])->is_wanted;
    });
  }

  /// Empty if the clip is gone, or is a blend that the room lacks points for. Any other lack of room is only reported.
  Clip successor(Clip program) {
    const Clip clip = catalog_.clip(program.name());
    if (!clip) return {};
    const Clip found = program_for(state_, clip);
    note(check_room_for(state_, found));
    const RoomHeader* room = state_.outputs.room;
    return found.point_count() <= (room != nullptr ? room->capacity.points : 0) ? found : Clip{};
  }

  void reload_level(Level level) {
    Queued& queued = level->queued;
    if (queued.program) queued.program = successor(queued.program);
    if (!queued.program) {
      take_on_end(state_, queued.serial);
      queued = {};
    }
    const bool was_playing = level->slot_count != 0;
    for (std::size_t index = level.all_slots().size(); index-- > 0;) {
      Slot& slot = level.all_slots()[index];
      if (const Clip program = successor(slot.program)) {
        reload_slot(level, slot, program);
        if (index >= std::size_t{level->slot_count} + level->old_count) anchor(slot, 0, pass_length(slot));
      } else {
        if (index < level->slot_count && slot.name == base_key) clear_queue(level);
        drop_slot(level, slot);
      }
    }
    if (!level.is_layer()) {
      if (was_playing && level->slot_count == 0) end_fade(level);
    } else if (Mask& mask = level.layer().mask) {
      mask = catalog_.mask(mask.name());
      if (!mask) note(Error::unknown_mask);
    }
  }

  /// What the slot took from its clip follows the clip; what the game chose stays. A blend keeps its phase.
  static void reload_slot(Level level, Slot& slot, Clip program) {
    const Slot before = slot;
    set_program(level, slot, program);
    if (!slot.chosen_loop) slot.loop = program.loop();
    if (!slot.chosen_speed) slot.speed = program.speed();
    slot.rate = rate_of(level, slot);
    if ((before.is_blend || slot.is_blend) && (slot.rate != before.rate || pass_length(slot) != pass_length(before))) {
      const double stretch = static_cast<double>(pass_length(slot)) / static_cast<double>(pass_length(before));
      anchor(slot, level->clock, scaled(time_at(before, level->clock), stretch));
    }
    if (slot.loop != Loop::once || time_at(slot, level->clock) < pass_length(slot)) slot.has_finished = false;
  }

  /// The listeners hear of a window that is gone while the old blob can still describe it.
  void reload_windows() {
    for (OpenWindow& window : open_windows(state_)) {
      window.is_stale = !move_window_to(window, catalog_.clip(window.clip.name()));
      if (window.is_stale && !window.is_heard) window.clip = {};
    }
    report_window_changes(state_);  // This comes last, as a handler may reload again.
  }

  PlayerState& state_;
  const Catalog& catalog_;
  Status status_;
};

Status reload_from(PlayerState& state, const Catalog& catalog) {
  if (const Error error = check_may_report(state); error != Error::none && error != Error::destroyed) return error;
  return Reloader(state, catalog).run();
}

}  // namespace
}  // namespace detail

using namespace detail;

Status Player::reload(BankView bank) { return reload_from(state_of(*this), {nullptr, bank}); }

Status Player::reload() {
  return state_.library != nullptr ? reload_from(state_of(*this), {state_.library, {}}) : Error::no_library;
}

}  // namespace anim
