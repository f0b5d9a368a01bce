// What a build reads, and what it may therefore not write.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/compile.hpp"

namespace animc {

/// The sources, the folders that were searched for them, and the files that they refer to.
std::vector<std::string> needed_paths(const Inputs& inputs, const Compilation& compilation);

/// Throws a UsageError if writing these files would destroy a needed file, a file that looks like a source, or one
/// another. Empty paths are skipped.
void check_outputs(std::span<const std::string> outputs, std::span<const std::string> needed);
/// The same for the sources alone, before they are read.
void check_outputs(std::span<const std::string> outputs, const Inputs& inputs);

}  // namespace animc
