// The blob's vectors, before they become a FlatBuffer.
#pragma once

#include <vector>

#include "bake/batches.hpp"

namespace animc {

/// One member for each field of the schema's Blob.
struct Tables {
  std::vector<schema::Symbol> symbols;
  std::vector<std::uint8_t> text;
  std::vector<std::uint32_t> clips;
  Words programs;
  std::vector<std::uint32_t> outputs;
  std::vector<std::int64_t> event_times;
  std::vector<std::uint32_t> event_cues;
  std::vector<schema::Cue> cues;
  std::vector<schema::Datum> data;
  std::vector<std::uint32_t> targets, values, hooks;

  /// At least the size of the file.
  std::size_t size_bound() const;
};

/// Builds the FlatBuffer, and stamps it.
std::vector<std::byte> serialize(const Tables& tables);

}  // namespace animc
