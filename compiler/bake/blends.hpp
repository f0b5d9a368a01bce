// A blend as the blob's tables.
#pragma once

#include "bake/outputs.hpp"
#include "bake/symbols.hpp"
#include "bake/tables.hpp"

namespace animc {

/// The duration in ms that a blend's record states, for the clips of its points.
double blend_duration(std::span<const Clip* const> clips);

/// Appends one program's view of a blend. For each point, `clips` has its clip and `programs` where its program lies.
void add_blend(const Blend& blend, std::span<const Clip* const> clips, std::span<const std::uint32_t> programs,
               ProgramKind kind, const Symbols& symbols, BlendTables& tables);

}  // namespace animc
