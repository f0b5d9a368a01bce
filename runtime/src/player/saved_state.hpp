// The records of a saved state, version 2. They are little-endian and have no padding, and names are their hashes.
//
// A state is a SavedPlayer, and then an array of each other record, in the order of this file.
#pragma once

#include "blob/stamp.hpp"
#include "player/kept_rows.hpp"

namespace anim::detail {

inline constexpr std::uint32_t state_version = 2;
inline constexpr std::array<char, 4> state_identifier{'A', 'N', 'S', 'T'};

struct SavedPlayer {
  std::uint32_t level_count = 1;
  std::array<char, 4> identifier = state_identifier;
  schema::Stamp stamp;
  std::uint32_t slot_count = 0, parameter_count = 0, window_count = 0, output_count = 0, row_count = 0, part_count = 0;
  std::uint64_t rig = 0;
  float motion_x = 0, motion_y = 0;
  /// The last write is what the slots give, so restoring writes it again. Otherwise its channels are among the rows.
  std::uint32_t is_current = 0;
  std::uint32_t unused = 0;
};

/// The own slots, and then each layer.
struct SavedLevel {
  enum Flag : std::uint16_t {
    paused = 1,
    fading = 2,
    overrides_loop = 4,
    is_fade_new = 8,
    is_fading_out = 16,
    is_handing_over = 32,
    queued_has_loop = 64,
    queued_reverse = 128,
    queued_additive = 256,
    queued_hold = 512,
  };

  std::int64_t clock = 0, fade_start = 0, fade_length = 0, out = no_time;
  double rate = 1;
  std::uint64_t queued = 0;
  double queued_speed = -1;
  std::int64_t queued_time = 0, queued_fade = no_time, queued_out = no_time;
  float queued_weight = 1, strength = 1;
  std::uint64_t mask = 0, hash = 0;
  std::uint16_t flags = 0;
  std::uint8_t slot_count = 0, old_count = 0, spent_count = 0, loop = 0, queued_loop = 0, unused = 0;
  std::uint8_t name_size = 0;
  std::array<char, LayerState::max_name_size> name{};

  std::uint32_t slot_total() const { return std::uint32_t{slot_count} + old_count + spent_count; }
};

/// Level by level.
struct SavedSlot {
  enum Flag : std::uint32_t {
    reverse = 1,
    additive = 2,
    hold = 4,
    chosen_loop = 8,
    chosen_speed = 16,
    has_finished = 32,
    is_finishing = 64,
    has_left_pose = 128,
    owes_start_events = 256,
  };

  std::uint64_t clip = 0;
  std::int64_t offset = 0, lead = 0;
  double speed = 1;
  float weight = 1;
  std::uint32_t name = 0, loop = 0, flags = 0;
};

/// Those that are not 0, in order of hash.
using SavedParameter = Parameter;

struct SavedWindow {
  std::uint64_t clip = 0, name = 0;
  std::uint32_t index = 0;
  float weight = 1;
  std::uint32_t slot = 0;  ///< 1 + the index of its SavedSlot, or 0 if that has gone.
  std::uint8_t level = 0, place = 0, is_heard = 0, is_logged = 0;
};

/// Those that have any state, in order of key.
struct SavedOutput {
  std::uint64_t key = 0;
  /// Of a value. They are 0 if all that is left of it is the number that it gave an attribute.
  std::uint64_t name = 0, attribute = 0, target = 0, label = 0;
  float number = 0;
  std::uint16_t written = 0, off_rest = 0, pinned = 0, animated = 0;
  std::uint8_t is_value = 0, kind = 0, wrote_attribute = 0, is_covered = 0;
};

/// Some channels that are kept of an output.
struct SavedRow {
  std::uint64_t key = 0, label = 0;
  std::array<float, 10> numbers{};
  float modulo = 0;
  std::int32_t frame = 0;
  std::uint16_t channels = 0;
  std::uint8_t is_value = 0, visible = 0;
  KeptAs kept_as = KeptAs::shown;
  std::uint8_t level = 0;
  std::uint16_t unused = 0;
};

/// In the rig's order.
struct SavedPart {
  std::uint64_t name = 0;
  std::uint64_t sheet = 0;  ///< 0 if it is none of the blob's. `other_sheet` is then what the game has set.
  std::array<float, 10> numbers{};
  Color color, self_color;
  std::int32_t frame = 0;
  Sheet other_sheet;
  std::uint8_t visible = 0, gone = 0, flip_h = 0, flip_v = 0;
};

/// The members that SavedPart::numbers are.
inline constexpr std::array<float Part::*, 10> part_numbers = {
    &Part::x,     &Part::y,        &Part::scale_x,  &Part::scale_y, &Part::angle,
    &Part::alpha, &Part::offset_x, &Part::offset_y, &Part::skew,    &Part::z_index};

static_assert(sizeof(SavedPlayer) == 72 && sizeof(SavedLevel) == 160 && sizeof(SavedSlot) == 48 &&
              sizeof(SavedParameter) == 16 && sizeof(SavedWindow) == 32 && sizeof(SavedOutput) == 56 &&
              sizeof(SavedRow) == 72 && sizeof(SavedPart) == 80);

/// Where each array starts.
struct SavedLayout {
  explicit SavedLayout(const SavedPlayer& player)
      : slots(levels + std::uint64_t{player.level_count} * sizeof(SavedLevel)),
        parameters(slots + std::uint64_t{player.slot_count} * sizeof(SavedSlot)),
        windows(parameters + std::uint64_t{player.parameter_count} * sizeof(SavedParameter)),
        outputs(windows + std::uint64_t{player.window_count} * sizeof(SavedWindow)),
        rows(outputs + std::uint64_t{player.output_count} * sizeof(SavedOutput)),
        parts(rows + std::uint64_t{player.row_count} * sizeof(SavedRow)),
        end(parts + std::uint64_t{player.part_count} * sizeof(SavedPart)) {}

  std::uint64_t levels = sizeof(SavedPlayer), slots, parameters, windows, outputs, rows, parts, end;
};

/// The `index`th record of an array. The bytes may have any alignment.
template <class Record>
Record read_record(std::span<const std::byte> bytes, std::uint64_t start, std::size_t index = 0) {
  std::array<std::byte, sizeof(Record)> copy{};
  std::memcpy(copy.data(), bytes.data() + start + index * sizeof(Record), copy.size());
  return std::bit_cast<Record>(copy);
}

/// Gives the records of a state of version 1 as those of the present version.
namespace version1 {
/// Nothing if the counts and the size disagree.
std::optional<SavedPlayer> player(std::span<const std::byte> bytes);
SavedLevel level(std::span<const std::byte> bytes);
SavedSlot slot(std::span<const std::byte> bytes, std::size_t index);
SavedOutput output(std::span<const std::byte> bytes, std::size_t index);
SavedRow row(std::span<const std::byte> bytes, std::size_t index);
}  // namespace version1

/// Reads a state of any version, whose stamp has been checked.
class SavedState {
 public:
  /// Nothing if the counts and the size disagree.
  static std::optional<SavedState> open(std::span<const std::byte> bytes);

  const SavedPlayer& player() const { return player_; }
  SavedLevel level(std::size_t index) const {
    return is_version1() ? version1::level(bytes_) : read_record<SavedLevel>(bytes_, at_.levels, index);
  }
  SavedSlot slot(std::size_t index) const {
    return is_version1() ? version1::slot(bytes_, index) : read_record<SavedSlot>(bytes_, at_.slots, index);
  }
  SavedOutput output(std::size_t index) const {
    return is_version1() ? version1::output(bytes_, index) : read_record<SavedOutput>(bytes_, at_.outputs, index);
  }
  SavedRow row(std::size_t index) const {
    return is_version1() ? version1::row(bytes_, index) : read_record<SavedRow>(bytes_, at_.rows, index);
  }
  SavedParameter parameter(std::size_t index) const {
    return read_record<SavedParameter>(bytes_, at_.parameters, index);
  }
  SavedWindow window(std::size_t index) const { return read_record<SavedWindow>(bytes_, at_.windows, index); }
  SavedPart part(std::size_t index) const { return read_record<SavedPart>(bytes_, at_.parts, index); }

  /// The checksum stops accidents. This stops bytes that were made to pass it.
  bool is_sound() const;

 private:
  SavedState(std::span<const std::byte> bytes, const SavedPlayer& player)
      : bytes_(bytes), player_(player), at_(player) {}
  bool is_version1() const { return player_.stamp.version() == 1; }

  std::span<const std::byte> bytes_;
  SavedPlayer player_;
  SavedLayout at_;
};

}  // namespace anim::detail
