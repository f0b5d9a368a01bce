// The getters of a player and of its layers.
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

/// A Layer can change its player, and so comes only from one that is not const. Here it is only read.
Layer layer_at(const anim_player* player, size_t index) {
  return twin(const_cast<anim_player*>(player))->layer_at(index);
}

/// Unlike `Player::layer`, this makes none.
std::optional<Layer> find_layer(const anim_player* player, Name name) {
  for (size_t index = 0; index < anim_layer_count(player); ++index) {
    if (Layer layer = layer_at(player, index); layer.name() == name) return layer;
  }
  return std::nullopt;
}

/// `read` takes the Controls, and their Layer or null.
template <class Read>
anim_status read_controls(const anim_player* player, const char* name, Read read) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  if (name == nullptr) {
    read(*twin(player), nullptr);
  } else if (const std::optional<Layer> layer = find_layer(player, name)) {
    read(*layer, &*layer);
  } else {
    return ANIM_NOT_FOUND;
  }
  return ANIM_OK;
}

anim_value value_of(Name name, const Value& value) {
  return {text_of(name), text_of(value.label), value.number, static_cast<int32_t>(value.kind)};
}

}  // namespace

anim_status anim_get_state(const anim_player* player, const char* layer, anim_state* state) {
  if (state == nullptr) return ANIM_NULL_ARGUMENT;
  return read_controls(player, layer, [state](const Controls& controls, const Layer* found) {
    *state = {.time = milliseconds_of(controls.time()),
              .duration = milliseconds_of(controls.duration()),
              .total = milliseconds_of(controls.total()),
              .speed = controls.speed(),
              .clip = handle(controls.clip()),
              .mask = found != nullptr && found->mask() ? text_of(found->mask().name()) : nullptr,
              .slot_count = controls.slot_count(),
              .strength = found != nullptr ? found->strength() : 1,
              .loop = constant_of(controls.loop()),
              .playing = controls.playing(),
              .paused = controls.paused(),
              .fading = controls.fading()};
  });
}

anim_status anim_get_slot(const anim_player* player, const char* layer, const char* slot, anim_slot_state* state) {
  if (any_null(slot, state)) return ANIM_NULL_ARGUMENT;
  return read_controls(player, layer, [slot, state](const Controls& controls, const Layer* /*found*/) {
    *state = {milliseconds_of(controls.time(slot)), controls.speed(Name(slot)), controls.weight(slot)};
  });
}

const anim_clip* anim_slot_clip(const anim_player* player, const char* layer, size_t index) {
  Clip clip;
  read_controls(player, layer,
                [&](const Controls& controls, const Layer* /*found*/) { clip = controls.clip_at(index); });
  return handle(clip);
}

size_t anim_layer_count(const anim_player* player) { return player != nullptr ? twin(player)->layer_count() : 0; }

anim_status anim_layer_name(const anim_player* player, size_t index, char name[ANIM_NAME_SIZE]) {
  if (any_null(player, name)) return ANIM_NULL_ARGUMENT;
  if (index >= anim_layer_count(player)) return ANIM_NOT_FOUND;
  copy_name(layer_at(player, index).name(), name);
  return ANIM_OK;
}

double anim_get_parameter(const anim_player* player, const char* name) {
  return any_null(player, name) ? 0 : twin(player)->parameter(name);
}

anim_status anim_get_motion(const anim_player* player, float* x, float* y) {
  if (any_null(player, x, y)) return ANIM_NULL_ARGUMENT;
  *x = twin(player)->motion().x;
  *y = twin(player)->motion().y;
  return ANIM_OK;
}

bool anim_inside(const anim_player* player, const char* window) {
  return !any_null(player, window) && twin(player)->inside(window);
}

anim_status anim_windows(const anim_player* player, const char** names, size_t capacity, size_t* count) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  return fill_names(names, capacity, count, [player](auto add) { twin(player)->for_each_inside(add); });
}

float anim_get_value(const anim_player* player, const char* name, float fallback) {
  return any_null(player, name) ? fallback : twin(player)->value(name, fallback);
}

bool anim_get_flag(const anim_player* player, const char* name, bool fallback) {
  return any_null(player, name) ? fallback : twin(player)->flag(name, fallback);
}

const char* anim_get_label(const anim_player* player, const char* name, const char* fallback) {
  if (any_null(player, name)) return fallback;
  static constexpr std::string_view absent = "?";  // It is told from any label by its address.
  const std::string_view label = twin(player)->label(name, absent);
  return label.data() == absent.data() ? fallback : text_of(label);
}

anim_status anim_find_value(const anim_player* player, const char* name, anim_value* value) {
  if (any_null(player, name, value)) return ANIM_NULL_ARGUMENT;
  anim_status status = ANIM_NOT_FOUND;
  twin(player)->for_each_value([&, wanted = Name(name)](Name each, const Value& found) {
    if (each != wanted) return;
    *value = value_of(each, found);
    status = ANIM_OK;
  });
  return status;
}

anim_status anim_values(const anim_player* player, anim_value* values, size_t capacity, size_t* count) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  return fill(values, capacity, count, [player](auto next) {
    twin(player)->for_each_value([&next](Name name, const Value& value) {
      if (anim_value* place = next()) *place = value_of(name, value);
    });
  });
}
