#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pipeline/inputs.hpp"

namespace animc {

/// Throws a UsageError if writing these files would destroy a source, or one of them another. Empty paths are skipped.
void check_outputs(std::span<const std::string> outputs, const Inputs& inputs);

/// A Make rule, which Ninja reads too. It names the folders as well, so that a new file starts a build.
std::string depfile_text(std::string_view target, const Inputs& inputs);

}  // namespace animc
