// Reads the rigs and sheets of a verified blob in place.
#pragma once

#include "blob/access.hpp"

namespace anim::detail {

inline const schema::Art& art_of(Rig rig) { return *ClipAccess::blob(rig).art(); }

inline std::span<const schema::PartRecord> parts_of(Rig rig) {
  const schema::RigRecord& record = ClipAccess::record(rig);
  return items(art_of(rig).parts()).subspan(record.first_part(), record.part_count());
}

std::span<const schema::PartName> target_names_of(Rig rig);
std::span<const schema::RestValue> rest_values_of(Rig rig);

/// The index of the part that clips write by a name. The hash 0 is the player's own node.
std::optional<std::uint32_t> find_target_part(Rig rig, std::uint64_t target);

/// A Sheet of a blob is a run of its frames, so `sprite()` is an index into them.
inline Sheet sheet_of(const schema::SheetRecord& record) {
  return {static_cast<std::int32_t>(record.frame_count()), static_cast<std::int32_t>(record.first_frame())};
}

Part rest_pose_of(Rig rig, std::size_t part);

}  // namespace anim::detail
