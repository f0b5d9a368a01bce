// The functions that need no player.
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

anim_status check_timing(const anim_clip* clip, anim_loop loop, Time from, Time to) {
  if (clip == nullptr) return ANIM_UNKNOWN_CLIP;
  if (!is_loop(loop)) return ANIM_BAD_CONSTANT;
  return from.valid() && to.valid() ? ANIM_OK : ANIM_BAD_NUMBER;
}

Loop mode_of(const anim_clip* clip, anim_loop loop) { return loop_of(loop).value_or(clip_of(clip).loop()); }

}  // namespace

uint32_t anim_color_pack(const anim_color* color) { return color != nullptr ? std::bit_cast<Color>(*color).pack() : 0; }

anim_status anim_color_unpack(uint32_t rgba, anim_color* color) {
  if (color == nullptr) return ANIM_NULL_ARGUMENT;
  *color = std::bit_cast<anim_color>(Color::unpack(rgba));
  return ANIM_OK;
}

anim_status anim_sample(const anim_clip* clip, double position, anim_pose* nodes, size_t node_count, anim_pose* values,
                        size_t value_count, int32_t frames) {
  if (is_missing(nodes, node_count) || is_missing(values, value_count)) return ANIM_NULL_ARGUMENT;
  if (const anim_status status = check_timing(clip, ANIM_DEFAULT_LOOP, {}, time_of(position))) return status;
  clip_of(clip).sample(time_of(position), {twin(nodes), node_count}, {twin(values), value_count}, frames);
  return ANIM_OK;
}

anim_status anim_mix(const anim_weighted_pose* poses, size_t count, anim_pose* mixed) {
  if (is_missing(poses, count) || mixed == nullptr) return ANIM_NULL_ARGUMENT;
  for (const anim_weighted_pose& weighted : std::span(poses, count)) {
    if (weighted.pose == nullptr) return ANIM_NULL_ARGUMENT;
  }
  *mixed = std::bit_cast<anim_pose>(mix({twin(poses), count}));
  return ANIM_OK;
}

anim_status anim_apply(const anim_pose* pose, anim_node* node) {
  if (any_null(pose, node)) return ANIM_NULL_ARGUMENT;
  anim::apply(*twin(pose), *twin(node));
  return ANIM_OK;
}

anim_status anim_find_playhead(const anim_clip* clip, double time, anim_loop loop, anim_playhead* playhead) {
  if (playhead == nullptr) return ANIM_NULL_ARGUMENT;
  if (const anim_status status = check_timing(clip, loop, {}, time_of(time))) return status;
  const Playhead found = anim::playhead(time_of(time), clip_of(clip).duration(), mode_of(clip, loop));
  *playhead = {milliseconds_of(found.position), found.pass, found.ended};
  return ANIM_OK;
}

anim_status anim_events_between(const anim_clip* clip, double from, double to, anim_loop loop, bool reverse,
                                anim_cue* events, size_t capacity, size_t* count) {
  if (const anim_status status = check_timing(clip, loop, time_of(from), time_of(to))) return status;
  return fill(events, capacity, count, [=](auto next) {
    for (EventCursor cursor(clip_of(clip), time_of(from), time_of(to), mode_of(clip, loop), reverse); cursor.next();) {
      if (anim_cue* place = next()) *place = cue_of(cursor.event());
    }
  });
}
