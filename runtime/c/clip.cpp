#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

/// Gives the caller one item of a list that has `count`.
template <class Item, class Make>
anim_status give(const anim_clip* clip, size_t index, size_t count, Item* item, Make make) {
  if (clip == nullptr) return ANIM_UNKNOWN_CLIP;
  if (item == nullptr) return ANIM_NULL_ARGUMENT;
  if (index >= count) return ANIM_NOT_FOUND;
  *item = make(clip_of(clip));
  return ANIM_OK;
}

}  // namespace

anim_status anim_clip_describe(const anim_clip* clip, anim_clip_info* info) {
  return give(clip, 0, 1, info, [](Clip found) {
    return anim_clip_info{.name = text_of(found.name()),
                          .next = text_of(found.next()),
                          .duration = milliseconds_of(found.duration()),
                          .speed = found.speed(),
                          .loop = constant_of(found.loop()),
                          .target_count = found.target_count(),
                          .value_count = found.value_count(),
                          .parameter_count = found.parameter_count(),
                          .event_count = found.event_count(),
                          .window_count = found.window_count(),
                          .marker_count = found.marker_count(),
                          .point_count = found.point_count()};
  });
}

const char* anim_clip_name(const anim_clip* clip, anim_list list, size_t index) {
  switch (list) {
    case ANIM_TARGETS: return text_or_null(clip_of(clip).target_at(index));
    case ANIM_VALUES: return text_or_null(clip_of(clip).value_at(index));
    case ANIM_PARAMETERS: return text_or_null(clip_of(clip).parameter_at(index));
    default: return nullptr;
  }
}

anim_status anim_clip_event(const anim_clip* clip, size_t index, anim_cue* event) {
  return give(clip, index, clip_of(clip).event_count(), event,
              [index](Clip found) { return cue_of(found.event_at(index)); });
}

anim_status anim_clip_window(const anim_clip* clip, size_t index, anim_cue* window) {
  return give(clip, index, clip_of(clip).window_count(), window, [index](Clip found) {
    const Window span = found.window_at(index);
    anim_cue cue = cue_of({.name = span.name, .at = span.from, .data = span.data});
    cue.to = milliseconds_of(span.to);
    return cue;
  });
}

anim_status anim_clip_marker(const anim_clip* clip, size_t index, anim_cue* marker) {
  return give(clip, index, clip_of(clip).marker_count(), marker, [index](Clip found) {
    const Marker moment = found.marker_at(index);
    return cue_of({.name = moment.name, .at = moment.at});
  });
}

anim_status anim_clip_find_marker(const anim_clip* clip, const char* name, double* time) {
  if (name == nullptr) return ANIM_NULL_ARGUMENT;
  const std::optional<Ticks> at = clip_of(clip).marker(name);
  return give(clip, 0, at ? 1 : 0, time, [at](Clip /*found*/) { return milliseconds_of(*at); });
}

anim_status anim_clip_point(const anim_clip* clip, size_t index, anim_blend_point* point) {
  return give(clip, index, clip_of(clip).point_count(), point, [index](Clip found) {
    const BlendPoint place = found.point_at(index);
    return anim_blend_point{place.x, place.y, handle(place.clip)};
  });
}

anim_status anim_clips_needs(const anim_clip* const* clips, size_t count, anim_capacity* capacity) {
  if (is_missing(clips, count) || capacity == nullptr) return ANIM_NULL_ARGUMENT;
  if (std::find(clips, clips + count, nullptr) != clips + count) return ANIM_UNKNOWN_CLIP;
  *capacity = std::bit_cast<anim_capacity>(needs(std::span(reinterpret_cast<const Clip*>(clips), count)));
  return ANIM_OK;
}
