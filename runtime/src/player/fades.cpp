#include "player/fades.hpp"

#include "player/listeners.hpp"
#include "player/write.hpp"

namespace anim::detail {
namespace {

void begin_fade(Level level, std::int64_t start, std::int64_t length) {
  Playback& playback = level.playback();
  playback.fading = true;
  playback.is_fading_out = false;
  playback.fade_start = start;
  playback.fade_length = length;
  drop_spent_slots(level);
  note_change(level.state);
}

}  // namespace

void fade_from_frozen_pose(Level level, std::int64_t start, std::int64_t length) {
  write_pose(level.state, level.index);
  level->old_count = 0;
  begin_fade(level, start, length);
}

void fade_from_slots(Level level, std::int64_t length) {
  if (level->fading && fade_progress(level.playback()) == 1) write_pose(level.state);
  const Playback& playback = level.playback();
  const bool starts_from_finished = playback.spent_count != 0 && (playback.slot_count == 0 || playback.is_handing_over);
  if (playback.fading || starts_from_finished || playback.slot_count == level.storage().size()) {
    fade_from_frozen_pose(level, playback.clock, length);
    return drop_playing_slots(level);
  }
  clear_queue(level);
  begin_fade(level, playback.clock, length);
  for (Slot& slot : level.slots()) {
    take_on_end(level.state, slot.serial);
    slot.weight = slot.has_left_pose ? 0 : slot.weight;  // Its change is on the nodes already.
    slot.is_finishing = slot.has_left_pose = slot.owes_start_events = false;
  }
  level->old_count = std::exchange(level->slot_count, 0);
  level->is_fade_new = true;
}

void end_fade(Level level) {
  Playback& playback = level.playback();
  if (!playback.fading) return;
  playback.fading = playback.is_fade_new = playback.is_fading_out = false;
  playback.fade_start = playback.fade_length = 0;
  // The spent slots of a layer outlast its fade.
  while (playback.old_count != 0) drop_slot(level, level.old_slots().back());
  if (!level.is_layer()) drop_spent_slots(level);
  const Outputs outputs = level.outputs();
  for (std::uint32_t index = 0; index < outputs.size(); ++index) {
    if (level.is_layer()) {
      outputs.frozen_layer(level.index)[index].channels = 0;
    } else {
      outputs[index].marks.frozen = outputs[index].marks.pinned = 0;
    }
  }
  note_change(level.state);
}

bool make_room_for_slot(Level level) {
  const Playback& playback = level.playback();
  if (level.all_slots().size() < level.storage().size()) return true;
  if (playback.slot_count == level.storage().size()) return false;
  if (!playback.fading) {
    drop_spent_slots(level);
    return true;
  }
  // The rest of the fade starts from where it has come to.
  const std::int64_t left = playback.fade_start + playback.fade_length - std::max(playback.clock, playback.fade_start);
  fade_from_frozen_pose(level, playback.clock, std::max<std::int64_t>(left, 0));
  return true;
}

void drop_playing_slots(Level level) {
  while (level->slot_count > 0) drop_slot(level, level.slots().back());
  clear_queue(level);
}

void reset(Level level) {
  end_fade(level);
  drop_spent_slots(level);
  drop_playing_slots(level);
  level->clock = 0;
  level->paused = false;
  note_change(level.state);
}

}  // namespace anim::detail
