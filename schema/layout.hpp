// What anim.fbs cannot say: bit fields, limits and the checksum. The baker and the runtime both include this.
#pragma once

// A game may link another version of FlatBuffers, whose inline functions must not replace ours.
#define flatbuffers anim_flatbuffers
#include "anim_generated.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace anim::schema {

static_assert(std::endian::native == std::endian::little, "the blob is read in place, and is little-endian");

inline constexpr std::uint32_t format_version = 2;
inline constexpr std::size_t stamp_offset = 8;
inline constexpr std::size_t body_offset = stamp_offset + sizeof(Stamp);
inline constexpr std::size_t max_blob_size = 0x7fff'fffe;
inline constexpr std::int64_t max_duration = 705'600'000LL * 60 * 60 * 24;
inline constexpr std::uint32_t max_data_depth = 256;
/// So that the frames of the longest clip can be counted in 63 bits.
inline constexpr double max_frames_per_tick = 0x1p16;
inline constexpr std::uint32_t words_per_value = 3;
/// Zero bytes after the last program, so that a full-width load of a short group stays inside the blob.
inline constexpr std::size_t program_padding = 40;

// Eases. 44 puts the kinks of bounce and of the InOut curves between pieces.
inline constexpr std::uint32_t pieces_per_curve = 44;
inline constexpr std::uint32_t linear_curve = 0;
inline constexpr std::uint32_t hold_curve = 1;
inline constexpr std::uint32_t max_curves = 256;
/// With these bounds no sum or product of the sampler can be NaN.
inline constexpr float max_coefficient = 0x1p40F;
inline constexpr float max_float = 0x1.fffffep126F;

// A lane timeline is a series of groups of up to 8 tracks. A group is one word, its number of steps; a row of heads;
// then for each step two rows of key times and a row with their two marks. A row has a word for each track. Keys at 0
// and at the clip's end are implied, and `never` pads a short lane.
inline constexpr std::uint32_t max_batch_tracks = 128;
inline constexpr std::uint32_t group_lanes = 8;
inline constexpr std::uint32_t keys_per_step = 2;
inline constexpr std::int32_t never = 0x7fff'ffff;
// A mark is 16 bits: the curve that starts at a key, then how many words its value lies after the first key's.
// A head is the first key's curve, then the words that one key takes, then 16 bits for the first key's index.
inline constexpr std::uint32_t mark_bits = 16;
inline constexpr std::uint32_t mark_offset_shift = 8;
inline constexpr std::uint32_t mark_field_mask = 0xff;
/// The floats that the sampler may read from one index on.
inline constexpr std::uint32_t float_reach = 4;

// A part word is a target and the mask of its channels that come as position, scale, colour, angle and alpha tracks,
// in that order. A single word is a target or value, flags, and the channel of one other track.
inline constexpr std::uint32_t output_shift = 12;
inline constexpr std::uint32_t max_outputs = 1U << (32 - output_shift);
inline constexpr std::uint32_t single_channel_mask = 15;
/// A key is the four coefficients of a cubic for half the value.
inline constexpr std::uint32_t single_is_spline = 1U << 4;
/// A number lies in channel x, a boolean in `visible`, a label's symbol in `frame`. Below 0 the last two are unset.
inline constexpr std::uint32_t single_is_value = 1U << 5;
inline constexpr std::uint32_t single_is_attribute = 1U << 6;
/// A key holds, and is two floats: its value, and 1 if that shows only in the later passes of a loop, else 0. Only a
/// discrete track whose first key comes after 0 needs this. Its lane starts with a key of its last value, marked 1.
inline constexpr std::uint32_t single_is_discrete = 1U << 7;

inline constexpr std::uint32_t cycle_once = 1;
/// A section ends before the cycle's clip does, so a frame that starts exactly at the end is left out.
inline constexpr std::uint32_t cycle_is_cut = 2;
inline constexpr std::uint32_t cycle_start_shift = 2;

/// In ClipRecord.own_channels.
inline constexpr std::uint32_t has_details = 1U << 15;
/// Beside a value's channels, says that it also goes to its node's attribute.
inline constexpr std::uint32_t attribute_channel = 1U << 12;
inline constexpr std::uint32_t max_points = 64;
/// A part, like a value, is one of a player's outputs, which it counts in 16 bits.
inline constexpr std::uint32_t max_parts = 32'767;

/// The checksum of a blob or saved state, whose own checksum field ends at `body_offset`.
std::uint64_t checksum(std::span<const std::byte> file);

/// Writes the checksum into the stamp.
inline void seal(std::span<std::byte> file) {
  const std::uint64_t sum = checksum(file);
  std::memcpy(&file[body_offset - sizeof sum], &sum, sizeof sum);
}

}  // namespace anim::schema
