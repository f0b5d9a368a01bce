#pragma once

#include <span>

#include "clip/model.hpp"
#include "report/diagnostics.hpp"

namespace animc {

/// Reports each track that writes a channel which an earlier one writes on the same target.
void report_conflicts(std::span<const Track> tracks, Diagnostics& diagnostics);

}  // namespace animc
