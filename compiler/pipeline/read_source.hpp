#pragma once

#include "pipeline/inputs.hpp"
#include "read/reader.hpp"

namespace animc {

/// Makes text of a source's bytes, and hands it to the reader for its kind.
void read_source(const Input& input, Source& source, std::uint32_t file, Diagnostics& diagnostics, ClipSink& clips);

}  // namespace animc
