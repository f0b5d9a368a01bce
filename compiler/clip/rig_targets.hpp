// Finds the tracks that were written for a rig and would move none of its parts.
#pragma once

#include <span>
#include <string>

#include "clip/model.hpp"
#include "read/reader.hpp"

namespace animc {

/// Warns of each target of a clip named after one of `written_rigs` that no part answers to. Any rig's part will do, as
/// rigs may share clips. Imported tracks are passed over: a rig that replaces an imported one may leave parts out.
void check_rig_targets(const ClipSet& set, std::span<const std::string> written_rigs, const ReferencedFiles& files,
                       Diagnostics& diagnostics);

}  // namespace animc
