// The calls that start and steer clips, on a player or on one of its layers.
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

template <class Call>
anim_status on_layer(anim_player* player, const char* name, Call call) {
  if (any_null(player, name)) return ANIM_NULL_ARGUMENT;
  Layer layer = twin(player)->layer(name);
  return code(call(layer));
}

template <class Call>
anim_status on_controls(anim_player* player, const char* layer, Call call) {
  if (player == nullptr || layer != nullptr) return on_layer(player, layer, call);
  return code(call(*twin(player)));
}

PlayOptions options_of(const anim_options& given) {
  const auto has = [&given](double number, uint32_t bit) { return number != 0 || (given.given & bit) != 0; };
  PlayOptions options{.loop = loop_of(given.loop),
                      .restart = given.restart,
                      .reverse = given.reverse,
                      .additive = given.additive,
                      .on_end = callback_of(given.on_end, given.user),
                      .hold = given.hold};
  if (given.slot != nullptr) options.slot = given.slot;
  if (has(given.weight, ANIM_GIVEN_WEIGHT)) options.weight = static_cast<float>(given.weight);
  if (has(given.speed, ANIM_GIVEN_SPEED)) options.speed = given.speed;
  if (has(given.time, ANIM_GIVEN_TIME)) options.time = time_of(given.time);
  if (has(given.offset, ANIM_GIVEN_OFFSET)) options.offset = Milliseconds(given.offset);
  if (has(given.out, ANIM_GIVEN_OUT)) options.out = time_of(given.out);
  if (has(given.fade, ANIM_GIVEN_FADE)) options.fade = time_of(given.fade);
  if (given.offset_now) options.offset = now;
  return options;
}

/// `call` takes the Controls and the PlayOptions.
template <class Call>
anim_status start(anim_player* player, const char* layer, bool has_clips, const anim_options* given, Call call) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  if (!has_clips) return ANIM_UNKNOWN_CLIP;
  if (given != nullptr && !is_loop(given->loop)) return ANIM_BAD_CONSTANT;
  const PlayOptions options = given != nullptr ? options_of(*given) : PlayOptions{};
  return on_controls(player, layer, [&](Controls& controls) { return call(controls, options); });
}

}  // namespace

anim_status anim_play(anim_player* player, const char* layer, const anim_clip* clip, const anim_options* options) {
  return start(player, layer, clip != nullptr, options,
               [=](Controls& controls, const PlayOptions& how) { return controls.play(clip_of(clip), how); });
}

anim_status anim_blend(anim_player* player, const char* layer, const anim_clip* a, const anim_clip* b, float t,
                       const anim_options* options) {
  return start(player, layer, !any_null(a, b), options, [=](Controls& controls, const PlayOptions& how) {
    return controls.blend(clip_of(a), clip_of(b), t, how);
  });
}

anim_status anim_crossfade(anim_player* player, const char* layer, const anim_clip* clip, double length,
                           const anim_options* options) {
  return start(player, layer, clip != nullptr, options, [=](Controls& controls, const PlayOptions& how) {
    return controls.crossfade(clip_of(clip), time_of(length), how);
  });
}

anim_status anim_queue(anim_player* player, const char* layer, const anim_clip* clip, const anim_options* options) {
  return start(player, layer, clip != nullptr, options,
               [=](Controls& controls, const PlayOptions& how) { return controls.queue(clip_of(clip), how); });
}

anim_status anim_stop(anim_player* player, const char* layer) {
  if (player != nullptr && layer == nullptr) return code(twin(player)->stop());
  return on_layer(player, layer, [](Layer& found) { return found.stop(); });
}

anim_status anim_stop_clip(anim_player* player, const char* layer, const anim_clip* clip) {
  return start(player, layer, clip != nullptr, nullptr,
               [=](Controls& controls, const PlayOptions& /*how*/) { return controls.stop(clip_of(clip)); });
}

anim_status anim_drop(anim_player* player, const char* layer, const char* slot) {
  if (slot == nullptr) return ANIM_NULL_ARGUMENT;
  return on_controls(player, layer, [=](Controls& controls) { return controls.drop(slot); });
}

anim_status anim_seek(anim_player* player, const char* layer, double time, bool fire, anim_log* log) {
  return on_controls(player, layer, [=](Controls& controls) {
    return controls.seek(time_of(time), {.fire = fire, .log = twin(log)});
  });
}

anim_status anim_pause(anim_player* player, const char* layer) {
  return on_controls(player, layer, [](Controls& controls) { return controls.pause(); });
}

anim_status anim_resume(anim_player* player, const char* layer) {
  return on_controls(player, layer, [](Controls& controls) { return controls.resume(); });
}

anim_status anim_set_speed(anim_player* player, const char* layer, const char* slot, double speed) {
  return on_controls(player, layer, [=](Controls& controls) {
    return slot != nullptr ? controls.speed(slot, speed) : controls.speed(speed);
  });
}

anim_status anim_set_loop(anim_player* player, const char* layer, anim_loop loop) {
  if (!is_loop(loop)) return ANIM_BAD_CONSTANT;
  return on_controls(player, layer, [=](Controls& controls) { return controls.loop(loop_of(loop)); });
}

anim_status anim_set_weight(anim_player* player, const char* layer, const char* slot, float weight) {
  if (slot == nullptr) return ANIM_NULL_ARGUMENT;
  return on_controls(player, layer, [=](Controls& controls) { return controls.weight(slot, weight); });
}

anim_status anim_set_parameter(anim_player* player, const char* name, double number) {
  return any_null(player, name) ? ANIM_NULL_ARGUMENT : code(twin(player)->set(name, number));
}

anim_status anim_fade_out(anim_player* player, const char* layer, double length) {
  return on_layer(player, layer, [=](Layer& found) { return found.fade_out(time_of(length)); });
}

anim_status anim_set_strength(anim_player* player, const char* layer, float strength) {
  return on_layer(player, layer, [=](Layer& found) { return found.strength(strength); });
}

anim_status anim_set_mask(anim_player* player, const char* layer, const char* mask, const anim_bank* bank) {
  return on_layer(player, layer, [=](Layer& found) {
    if (mask == nullptr) return found.mask(nullptr);
    return bank != nullptr ? found.mask(view_of(bank).mask(mask)) : found.mask(Name(mask));
  });
}
