// The blob's vectors, before they become a FlatBuffer.
#pragma once

#include <vector>

#include "bake/batches.hpp"

namespace animc {

template <class Item>
std::uint32_t count_of(const std::vector<Item>& items) {
  return static_cast<std::uint32_t>(items.size());
}

// Each of these has one member for each field of its table in the schema.

struct SpanTables {
  std::vector<schema::Window> windows;
  std::vector<std::uint32_t> edges;
  std::vector<schema::Marker> markers;
};

struct BlendTables {
  std::vector<schema::Blend> list;
  std::vector<schema::Point> points;
  std::vector<std::uint32_t> words, parameters;
};

struct MaskTables {
  std::vector<schema::MaskRecord> list;
  std::vector<schema::MaskEntry> entries;
};

struct ArtTables {
  std::vector<schema::ImageRecord> images;
  std::vector<std::uint8_t> image_bytes;
  std::vector<schema::FrameRecord> frames;
  std::vector<schema::SheetRecord> sheets;
  std::vector<schema::RigRecord> rigs;
  std::vector<schema::PartRecord> parts;
  std::vector<schema::PartName> part_names, target_names;
  std::vector<schema::RestValue> rest_values;
};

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
  std::vector<std::uint32_t> side_programs;
  std::vector<schema::Arc> arcs;
  std::vector<std::int64_t> cycle_starts;
  SpanTables spans;
  BlendTables blends;
  MaskTables masks;
  ArtTables art;

  /// At least the size of the file.
  std::size_t size_bound() const;
};

/// Builds the FlatBuffer, and stamps it.
std::vector<std::byte> serialize(const Tables& tables);

}  // namespace animc
