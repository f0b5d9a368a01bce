// Makes layers, and has the calls that only they take.
#include "player/fades.hpp"
#include "player/listeners.hpp"
#include "player/room.hpp"
#include "player/windows.hpp"
#include "player/write.hpp"

namespace anim {
namespace detail {
namespace {

/// 0 if there is none.
std::uint32_t find_layer(PlayerState& state, std::uint64_t hash) {
  std::uint32_t index = state.layer_count;
  while (index > 0 && Level{state, index}.layer().hash != hash) --index;
  return index;
}

bool is_layer_name(std::size_t size) { return size != 0 && size <= LayerState::max_name_size; }

/// In the player's catalog, or else in the blobs of its clips.
Mask find_mask(PlayerState& state, Name name) {
  Mask found = catalog_of(state).mask(name);
  for_each_level(state, [&](Level level) {
    for (const Slot& slot : level.all_slots()) found = found ? found : ClipAccess::bank(slot.program).mask(name);
  });
  return found;
}

}  // namespace

void add_layer(PlayerState& state, Name name) {
  const Level level{state, ++state.layer_count};
  LayerState& layer = level.layer() = {.hash = name.hash(), .name_size = static_cast<std::uint8_t>(name.text().size())};
  layer.playback.quiet_until = max_ticks;
  std::ranges::copy(name.text(), layer.name.begin());
  seat_slots(level);
  std::fill_n(level.outputs().frozen_layer(level.index), level.outputs().size(), FrozenLayer{});
}

Addressed PlayerAccess::layer_level(const Layer& layer, bool makes_it) {
  PlayerState& own = state(*layer.player_);
  if (!is_layer_name(layer.size_)) return {{own, 0}, Error::bad_layer_name, false};
  if (const std::uint32_t index = find_layer(own, layer.hash_); index != 0) return {{own, index}, own.fault, true};
  if (own.fault != Error::none) return {{own, 0}, own.fault, false};
  if (own.outputs.room == nullptr || own.layer_count == own.outputs.room->capacity.layers)
    return {{own, 0}, Error::no_room_for_layer, false};
  if (makes_it) add_layer(own, layer.name());
  return {{own, own.layer_count}, Error::none, makes_it};
}

}  // namespace detail

using namespace detail;

Layer::Layer(Player& player, Name name) : Controls(true), player_(&player), hash_(name.hash()) {
  static_assert(sizeof text_ == LayerState::max_name_size);
  if (!is_layer_name(name.text().size())) return;
  size_ = static_cast<std::uint8_t>(name.text().size());
  std::ranges::copy(name.text(), text_.begin());
}

Layer Player::layer(Name name) {
  const Layer handle(*this, name);
  PlayerAccess::layer_level(handle, true);
  return handle;
}

std::size_t Player::layer_count() const { return state_of(*this).layer_count; }

Layer Player::layer_at(std::size_t index) {
  return {*this, index < layer_count() ? Level{state_, static_cast<std::uint32_t>(index + 1)}.name() : Name{}};
}

Status Layer::status() const { return PlayerAccess::find_level(*this).error; }

Status Layer::stop() {
  const Addressed to = PlayerAccess::level(*this);
  if (to.error != Error::none) return to.error;
  reset(to.level);
  report_window_changes(to.level.state);
  return {};
}

Status Layer::fade_out(Time length) {
  const auto [level, error, exists] = PlayerAccess::level(*this);
  if (error != Error::none) return error;
  if (length.ticks() < 0) return Error::bad_number;
  if (level->is_fading_out || !(level.gives_pose() || level->spent_count != 0)) return {};
  fade_from_slots(level, length.ticks());
  level->is_fading_out = true;
  level->paused = false;
  report_window_changes(level.state);
  write_any_pose(level.state);
  return {};
}

Status Layer::strength(float strength) {
  const Addressed to = PlayerAccess::level(*this);
  if (to.error != Error::none) return to.error;
  if (!is_finite(strength)) return Error::bad_number;
  to.level.layer().strength = strength > 0 ? std::min(strength, 1.0F) : 0;
  note_new_pose(to.level.state);
  return {};
}

Status Layer::mask(MaskRef mask) {
  const Addressed to = PlayerAccess::level(*this);
  if (to.error != Error::none) return to.error;
  if (!mask.mask && !mask.name.empty()) mask.mask = find_mask(to.level.state, mask.name);
  if (!mask.mask && !mask.is_none) return Error::unknown_mask;
  LayerState& layer = to.level.layer();
  if (layer.mask == mask.mask) return {};
  layer.mask = mask.mask;
  layer.has_mask_weights = false;
  note_new_pose(to.level.state);
  return {};
}

float Layer::strength() const {
  const Addressed from = PlayerAccess::find_level(*this);
  return from.exists ? from.level.layer().strength : 1;
}

Mask Layer::mask() const {
  const Addressed from = PlayerAccess::find_level(*this);
  return from.exists ? from.level.layer().mask : Mask{};
}

}  // namespace anim
