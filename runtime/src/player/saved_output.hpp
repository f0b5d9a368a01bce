// A target's or value's state with hashes in place of pointers, which is how it crosses a save or a reload.
#pragma once

#include "player/catalog.hpp"
#include "player/room.hpp"

namespace anim::detail {

struct SavedOutput {
  std::uint64_t name = 0, label = 0, fade_from_label = 0, attribute = 0, attribute_target = 0;
  MixMemory memory;
  float number = 0;
  std::uint8_t is_value = 0, kind = 0, wrote_attribute = 0;
  std::array<std::uint8_t, 5> unused{};
};
static_assert(sizeof(MixMemory) == 68 && sizeof(SavedOutput) == 120, "version 1 of the saved state, with no padding");

/// Without what earlier fades and layers left behind, so that equal states save as equal bytes.
MixMemory channels_in_use(const MixMemory& memory);
SavedOutput save_output(const Output& output);
/// Leaves out a value or label that the catalog no longer has.
void restore_output(const SavedOutput& saved, const Catalog& catalog, Output& output);

}  // namespace anim::detail
