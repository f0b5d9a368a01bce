// Version 1 of the saved state: an OldPlayer, its OldSlots, and then its OldOutputs.
#include "player/saved_state.hpp"

namespace anim::detail::version1 {
namespace {

struct OldChannels {
  std::array<float, 6> numbers;
  Color color;
};

struct OldMemory {
  OldChannels fade_from, under_additive;
  std::int32_t fade_from_frame;
  std::uint16_t fade_from_visible, fade_from_channels, under_additive_channels, faded_in_channels;
};

struct OldPlayer {
  std::uint32_t output_count;
  std::array<char, 4> identifier;
  schema::Stamp stamp;
  std::int64_t clock, fade_start, fade_length;
  double rate;
  std::uint64_t queued;
  OldMemory memory;
  std::uint8_t slot_count, old_slot_count, paused, fading, overrides_loop, loop;
  std::array<std::uint8_t, 6> unused;
};

struct OldSlot {
  std::uint64_t clip;
  std::int64_t offset;
  double speed;
  std::int32_t trim;
  float weight;
  std::uint32_t name;
  std::uint8_t loop, reverse, additive;
  std::uint8_t chosen;  ///< Bit 0 for the loop mode, bit 1 for the speed.
};

struct OldOutput {
  std::uint64_t name, label, fade_from_label, attribute, attribute_target;
  OldMemory memory;
  float number;
  std::uint8_t is_value, kind, wrote_attribute;
  std::array<std::uint8_t, 5> unused;
};
static_assert(sizeof(OldPlayer) == 144 && sizeof(OldSlot) == 40 && sizeof(OldOutput) == 120);

constexpr std::uint32_t rows_per_output = 2;

std::uint32_t slot_total(const OldPlayer& player) { return std::uint32_t{player.slot_count} + player.old_slot_count; }
std::uint64_t outputs_start(const OldPlayer& player) { return sizeof player + slot_total(player) * sizeof(OldSlot); }

/// The own node comes first.
OldOutput old_output(std::span<const std::byte> bytes, std::size_t index) {
  const auto player = read_record<OldPlayer>(bytes, 0);
  return index == 0 ? OldOutput{.memory = player.memory}
                    : read_record<OldOutput>(bytes, outputs_start(player), index - 1);
}

template <class Flags>
Flags flag_if(std::uint32_t condition, Flags flag) {
  return condition != 0 ? flag : Flags{};
}

}  // namespace

std::optional<SavedPlayer> player(std::span<const std::byte> bytes) {
  const schema::Stamp stamp = read_stamp(bytes);
  if (stamp.size() < sizeof(OldPlayer)) return {};
  const auto old = read_record<OldPlayer>(bytes, 0);
  if (stamp.size() != outputs_start(old) + std::uint64_t{old.output_count} * sizeof(OldOutput)) return {};
  // It has no channels of the last write, so restoring writes the pose.
  return SavedPlayer{.stamp = stamp,
                     .slot_count = slot_total(old),
                     .output_count = old.output_count + 1,
                     .row_count = (old.output_count + 1) * rows_per_output,
                     .is_current = 1};
}

SavedLevel level(std::span<const std::byte> bytes) {
  const auto old = read_record<OldPlayer>(bytes, 0);
  return {.clock = old.clock,
          .fade_start = old.fade_start,
          .fade_length = old.fade_length,
          .rate = old.rate,
          .queued = old.queued,
          .flags = static_cast<std::uint16_t>(
              flag_if(old.paused, SavedLevel::paused) | flag_if(old.overrides_loop, SavedLevel::overrides_loop) |
              flag_if(old.fading, SavedLevel::fading) | flag_if(old.fading, SavedLevel::is_fade_new)),
          .slot_count = old.slot_count,
          .old_count = old.old_slot_count,
          .loop = old.loop};
}

SavedSlot slot(std::span<const std::byte> bytes, std::size_t index) {
  const auto old = read_record<OldSlot>(bytes, sizeof(OldPlayer), index);
  return {old.clip,
          old.offset,
          old.trim,
          old.speed,
          old.weight,
          old.name,
          old.loop,
          flag_if(old.reverse, SavedSlot::reverse) | flag_if(old.additive, SavedSlot::additive) |
              flag_if(old.chosen & 1U, SavedSlot::chosen_loop) | flag_if(old.chosen & 2U, SavedSlot::chosen_speed)};
}

SavedOutput output(std::span<const std::byte> bytes, std::size_t index) {
  const OldOutput old = old_output(bytes, index);
  constexpr std::array<std::uint16_t, 4> channel_of_kind{0, bits(Channel::x), bits(Channel::visible),
                                                         bits(Channel::frame)};
  return {.key = old.name,
          .name = old.name,
          .attribute = old.attribute,
          .target = old.attribute_target,
          .label = old.label,
          .number = old.number,
          .animated = channel_of_kind[old.kind % channel_of_kind.size()],
          .is_value = old.is_value,
          .kind = old.kind,
          .wrote_attribute = old.wrote_attribute};
}

SavedRow row(std::span<const std::byte> bytes, std::size_t index) {
  const OldOutput old = old_output(bytes, index / rows_per_output);
  const bool is_frozen = index % rows_per_output == 0;
  const auto [numbers, color] = is_frozen ? old.memory.fade_from : old.memory.under_additive;
  return {.key = old.name,
          .label = old.fade_from_label,
          .numbers = {numbers[0], numbers[1], numbers[2], numbers[3], static_cast<float>(color.r),
                      static_cast<float>(color.g), static_cast<float>(color.b), static_cast<float>(color.a), numbers[4],
                      numbers[5]},
          .frame = old.memory.fade_from_frame,
          .channels = static_cast<std::uint16_t>(is_frozen ? old.memory.fade_from_channels & ~has_modulo
                                                           : old.memory.under_additive_channels & continuous_channels),
          .is_value = old.is_value,
          .visible = old.memory.fade_from_visible != 0,
          .kept_as = is_frozen ? KeptAs::frozen : KeptAs::held};
}

}  // namespace anim::detail::version1
