// A player's playback state as plain bytes: a SavedPlayer, its SavedSlots, then its SavedOutputs.
#include <algorithm>
#include <cstring>

#include "anim/player.hpp"
#include "blob/stamp.hpp"
#include "player/listeners.hpp"
#include "player/saved_output.hpp"
#include "player/values.hpp"
#include "player/write_pose.hpp"

namespace anim {
namespace detail {
namespace {

constexpr std::array<char, 4> state_identifier{'A', 'N', 'S', 'T'};

struct SavedPlayer {
  std::uint32_t output_count = 0;
  std::array<char, 4> identifier = state_identifier;
  schema::Stamp stamp;
  std::int64_t clock = 0, fade_start = 0, fade_length = 0;
  double rate = 1;
  std::uint64_t queued = 0;
  MixMemory memory;
  std::uint8_t slot_count = 0, old_slot_count = 0, paused = 0, fading = 0, overrides_loop = 0, loop = 0;
  std::array<std::uint8_t, 6> unused{};
};

struct SavedSlot {
  std::uint64_t clip = 0;
  std::int64_t offset = 0;
  double speed = 1;
  std::int32_t trim = 0;
  float weight = 1;
  std::uint32_t name = 0;
  std::uint8_t loop = 0, reverse = 0, additive = 0;
  std::uint8_t chosen = 0;  ///< Bit 0 for the loop mode, bit 1 for the speed.
};
static_assert(sizeof(SavedPlayer) == 144 && sizeof(SavedSlot) == 40, "version 1 of the saved state, with no padding");

constexpr std::uint64_t size_for(std::uint64_t slot_count, std::uint64_t output_count) {
  return sizeof(SavedPlayer) + slot_count * sizeof(SavedSlot) + output_count * sizeof(SavedOutput);
}

bool has_state(const Output& output) {
  const MixMemory& memory = output.memory;
  return output.value.kind != Value::Kind::none || output.wrote_attribute ||
         (memory.fade_from_channels | memory.faded_in_channels | memory.rest_channels) != 0;
}

/// Reads the records of a state whose size has been checked. The bytes may have any alignment.
class SavedState {
 public:
  explicit SavedState(std::span<const std::byte> bytes) : bytes_(bytes), player_(read<SavedPlayer>(0)) {}

  const SavedPlayer& player() const { return player_; }
  std::size_t slot_total() const { return std::size_t{player_.slot_count} + player_.old_slot_count; }
  SavedSlot slot(std::size_t index) const { return read<SavedSlot>(size_for(index, 0)); }
  SavedOutput output(std::size_t index) const { return read<SavedOutput>(size_for(slot_total(), index)); }

 private:
  template <class Record>
  Record read(std::uint64_t offset) const {
    std::array<std::byte, sizeof(Record)> copy{};
    std::memcpy(copy.data(), bytes_.data() + offset, copy.size());
    return std::bit_cast<Record>(copy);
  }

  std::span<const std::byte> bytes_;
  SavedPlayer player_;
};

bool is_time(std::int64_t ticks) { return saturate(ticks) == ticks; }
bool is_loop(std::uint8_t loop) { return loop <= static_cast<unsigned>(Loop::pingpong); }

/// The checksum stops accidents. This stops bytes that were made to pass it. The mixer makes its own numbers finite.
bool is_sound(const SavedState& saved) {
  const SavedPlayer& player = saved.player();
  bool sound = player.stamp.size() == size_for(saved.slot_total(), player.output_count) && is_time(player.clock) &&
               is_time(player.fade_start) && is_time(player.fade_length) && player.fade_length >= 0 &&
               is_rate(player.rate) && is_loop(player.loop) && (player.fading != 0 || player.old_slot_count == 0);
  for (std::size_t index = 0; sound && index < saved.slot_total(); ++index) {
    const SavedSlot slot = saved.slot(index);
    sound = is_time(slot.offset) && is_rate(slot.speed) && is_rate(slot.weight) && is_loop(slot.loop);
  }
  for (std::size_t index = 0; sound && index < player.output_count; ++index) {
    const SavedOutput output = saved.output(index);
    sound = is_finite(output.number) && output.kind <= static_cast<unsigned>(Value::Kind::label);
  }
  return sound;
}

/// Adds the values that the state needs, which changes nothing that a game can see.
Error make_room_to_restore(PlayerState& state, const SavedState& saved, const Catalog& catalog) {
  if (saved.slot_total() > slot_storage(state).size()) return Error::no_room_for_slot;
  for (std::size_t index = 0; index < saved.slot_total() + (saved.player().queued != 0 ? 1 : 0); ++index) {
    const Clip clip = catalog.clip(index < saved.slot_total() ? saved.slot(index).clip : saved.player().queued);
    if (const Error error = clip ? make_room_for(state, clip) : Error::unknown_clip; error != Error::none) return error;
  }
  for (std::size_t index = 0; index < saved.player().output_count; ++index) {
    const SavedOutput output = saved.output(index);
    const auto name = output.is_value != 0 ? catalog.value(output.name) : std::nullopt;
    if (name && find_or_add_output(state, *name, true) == nullptr) return Error::no_room_for_values;
  }
  return Error::none;
}

/// A slot that holds the same clip under the same name before and after keeps its `on_end`.
void restore_slots(PlayerState& state, const SavedState& saved, const Catalog& catalog) {
  const SavedPlayer& player = saved.player();
  const auto is_same = [&](const Slot& slot, const SavedSlot& other) {
    return slot.name == other.name && slot.clip.name().hash() == other.clip;
  };
  state.old_slot_count = 0;
  for (std::size_t index = 0; index < saved.slot_total(); ++index) {
    const SavedSlot from = saved.slot(index);
    while (index < state.slot_count && (index >= player.slot_count || !is_same(slots(state)[index], from))) {
      drop_slot(state, slots(state)[index]);
    }
    Slot& slot = index < state.slot_count ? slots(state)[index] : insert_slot(state, index);
    const Callback on_end = take_on_end(state, slot);
    start_slot(state, slot, catalog.clip(from.clip), from.name);
    if (on_end) set_on_end(state, slot, on_end);
    slot.offset = from.offset;
    slot.speed = from.speed;
    slot.trim = from.trim;
    slot.weight = from.weight;
    slot.loop = static_cast<Loop>(from.loop);
    slot.reverse = from.reverse != 0;
    slot.additive = from.additive != 0;
    slot.chosen_loop = (from.chosen & 1) != 0;
    slot.chosen_speed = (from.chosen & 2) != 0;
  }
  while (state.slot_count > saved.slot_total()) drop_slot(state, slots(state).back());
  state.slot_count = player.slot_count;
  state.old_slot_count = player.old_slot_count;
}

Status restore_from(PlayerState& state, std::span<const std::byte> bytes, const Catalog& catalog) {
  if (state.destroyed) return Error::destroyed;
  if (const Error error = check_stamp(bytes, state_identifier.data(), true); error != Error::none) return error;
  if (read_stamp(bytes).size() < sizeof(SavedPlayer)) return Error::damaged;
  const SavedState saved(bytes);
  if (!is_sound(saved)) return Error::damaged;
  if (const Error error = make_room_to_restore(state, saved, catalog); error != Error::none) return error;

  restore_slots(state, saved, catalog);
  const SavedPlayer& player = saved.player();
  state.clock = player.clock;
  state.fade_start = player.fade_start;
  state.fade_length = player.fade_length;
  state.rate = player.rate;
  state.queued = player.queued != 0 ? catalog.clip(player.queued) : Clip{};
  state.memory = player.memory;
  state.paused = player.paused != 0;
  state.fading = player.fading != 0;
  state.overrides_loop = player.overrides_loop != 0;
  state.loop = static_cast<Loop>(player.loop);
  for (Output& output : outputs(state)) {
    output.memory = {};
    output.value = {};
    output.wrote_attribute = false;
  }
  for (std::size_t index = 0; index < player.output_count; ++index) {
    const SavedOutput from = saved.output(index);
    if (Output* output = find_output(state, from.name, from.is_value != 0)) restore_output(from, catalog, *output);
  }
  unlink_slots(state);
  invalidate(state);
  if (state.slot_count != 0) write_pose(state);
  return {};
}

}  // namespace
}  // namespace detail

using namespace detail;

std::size_t Player::saved_size() const {
  const auto output_count = static_cast<std::size_t>(std::ranges::count_if(outputs(state_), has_state));
  return static_cast<std::size_t>(size_for(all_slots(state_).size(), output_count));
}

Status Player::save(std::span<std::byte> bytes) const {
  const std::size_t size = saved_size();
  if (bytes.size() < size) return Error::buffer_too_small;
  SavedPlayer player{.stamp = {1, static_cast<std::uint32_t>(size), 0},
                     .clock = state_.clock,
                     .fade_start = state_.fading ? state_.fade_start : 0,
                     .fade_length = state_.fading ? state_.fade_length : 0,
                     .rate = state_.rate,
                     .queued = state_.queued.name().hash(),
                     .memory = channels_in_use(state_.memory),
                     .slot_count = state_.slot_count,
                     .old_slot_count = state_.old_slot_count,
                     .paused = state_.paused,
                     .fading = state_.fading,
                     .overrides_loop = state_.overrides_loop,
                     .loop = static_cast<std::uint8_t>(state_.loop)};
  std::byte* end = bytes.data() + sizeof player;
  const auto append = [&end](const auto& record) {
    std::memcpy(end, &record, sizeof record);
    end += sizeof record;
  };
  for (const Slot& slot : all_slots(state_)) {
    append(SavedSlot{slot.clip.name().hash(), slot.offset, slot.speed, slot.trim, slot.weight, slot.name,
                     static_cast<std::uint8_t>(slot.loop), slot.reverse, slot.additive,
                     static_cast<std::uint8_t>((slot.chosen_loop ? 1 : 0) | (slot.chosen_speed ? 2 : 0))});
  }
  using OutputBytes = std::array<std::byte, sizeof(SavedOutput)>;
  auto* records = reinterpret_cast<OutputBytes*>(end);
  for (const Output& output : outputs(state_)) {
    if (!has_state(output)) continue;
    append(save_output(output));
    ++player.output_count;
  }
  std::sort(records, records + player.output_count);  // The order in which the player met them is not state.
  std::memcpy(bytes.data(), &player, sizeof player);
  schema::seal(bytes.first(size));
  return {};
}

Status Player::restore(std::span<const std::byte> bytes, BankView bank) {
  return restore_from(state_, bytes, Catalog(bank));
}

Status Player::restore(std::span<const std::byte> bytes) {
  return state_.library != nullptr ? restore_from(state_, bytes, Catalog(*state_.library)) : Error::no_library;
}

}  // namespace anim
