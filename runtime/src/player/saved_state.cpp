#include "player/saved_state.hpp"

#include "player/slot_time.hpp"

namespace anim::detail {
namespace {

bool is_time(std::int64_t ticks) { return saturate(ticks) == ticks; }
bool is_length(std::int64_t ticks) { return ticks >= no_time && is_time(ticks); }
bool is_loop(std::uint32_t loop) { return loop <= static_cast<unsigned>(Loop::pingpong); }

bool is_sound(const SavedLevel& level, bool is_layer) {
  const bool is_fading = (level.flags & SavedLevel::fading) != 0;
  const bool has_name = level.name_size != 0 && level.name_size <= level.name.size();
  return is_time(level.clock) && is_time(level.fade_start) && is_time(level.fade_length) && level.fade_length >= 0 &&
         is_length(level.out) && is_rate(level.rate) && is_loop(level.loop) && is_finite(level.queued_speed) &&
         is_time(level.queued_time) && is_length(level.queued_fade) && is_length(level.queued_out) &&
         is_rate(level.queued_weight) && is_loop(level.queued_loop) && level.strength >= 0 && level.strength <= 1 &&
         (is_fading || level.old_count == 0) && (is_fading || is_layer || level.spent_count == 0) &&
         (has_name || !is_layer) && ((level.flags & SavedLevel::is_handing_over) == 0 || level.out != no_time);
}

bool is_sound(const SavedSlot& slot) {
  return is_time(slot.offset) && is_time(slot.lead) && is_rate(slot.speed) && is_rate(slot.weight) &&
         is_loop(slot.loop);
}

bool is_sound(const SavedOutput& output) {
  return is_finite(output.number) && output.kind <= static_cast<unsigned>(Value::Kind::label);
}

bool is_sound(const SavedRow& row, std::uint32_t level_count) {
  const bool is_of_layer = row.kept_as == KeptAs::layer_numbers || row.kept_as == KeptAs::layer_shares;
  return row.kept_as <= KeptAs::layer_shares && (!is_of_layer || (row.level != 0 && row.level < level_count)) &&
         ((row.channels & has_modulo) == 0 || (row.modulo > 0 && is_finite(row.modulo)));
}

}  // namespace

std::optional<SavedState> SavedState::open(std::span<const std::byte> bytes) {
  const schema::Stamp stamp = read_stamp(bytes);
  if (stamp.version() == 1) {
    const std::optional<SavedPlayer> player = version1::player(bytes);
    return player ? std::optional(SavedState(bytes, *player)) : std::nullopt;
  }
  if (stamp.size() < sizeof(SavedPlayer)) return {};
  const auto player = read_record<SavedPlayer>(bytes, 0);
  return SavedLayout(player).end == stamp.size() ? std::optional(SavedState(bytes, player)) : std::nullopt;
}

bool SavedState::is_sound() const {
  bool sound = player_.level_count != 0 && is_finite(player_.motion_x) && is_finite(player_.motion_y);
  std::uint64_t slot_total = 0;
  for (std::size_t index = 0; sound && index < player_.level_count; ++index) {
    sound = detail::is_sound(level(index), index != 0);
    slot_total += level(index).slot_total();
  }
  sound = sound && slot_total == player_.slot_count;
  for (std::size_t index = 0; sound && index < player_.slot_count; ++index) sound = detail::is_sound(slot(index));
  for (std::size_t index = 0; sound && index < player_.parameter_count; ++index) {
    sound = is_finite(parameter(index).number) && (index == 0 || parameter(index - 1).name < parameter(index).name);
  }
  for (std::size_t index = 0; sound && index < player_.window_count; ++index) {
    sound = window(index).slot <= player_.slot_count && is_rate(window(index).weight);
  }
  for (std::size_t index = 0; sound && index < player_.output_count; ++index) sound = detail::is_sound(output(index));
  for (std::size_t index = 0; sound && index < player_.row_count; ++index)
    sound = detail::is_sound(row(index), player_.level_count);
  return sound;
}

}  // namespace anim::detail
