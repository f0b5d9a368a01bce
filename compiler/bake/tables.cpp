#include "bake/tables.hpp"

#include <tuple>
#include <type_traits>

namespace animc {

namespace {

using Builder = flatbuffers::FlatBufferBuilder;

template <class Item>
auto vector_of(Builder& builder, const std::vector<Item>& items) {
  if constexpr (std::is_class_v<Item>) {
    return builder.CreateVectorOfStructs(items);
  } else {
    return builder.CreateVector(items);
  }
}

/// A null offset, which leaves its field out, if there are no items.
template <class Item>
auto optional_vector(Builder& builder, const std::vector<Item>& items) {
  return items.empty() ? decltype(vector_of(builder, items))() : vector_of(builder, items);
}

/// A table whose fields are these vectors, or a null offset if they are all empty.
template <class Create, class... Vectors>
auto optional_table(Builder& builder, Create create, const Vectors&... vectors) {
  using Offset = decltype(create(builder, vector_of(builder, vectors)...));
  if ((vectors.empty() && ...)) return Offset();
  // Braces keep the order of the calls, which as a function's arguments would differ between compilers.
  const std::tuple offsets{vector_of(builder, vectors)...};
  return std::apply([&](auto... offset) { return create(builder, offset...); }, offsets);
}

}  // namespace

std::size_t Tables::size_bound() const {
  constexpr std::size_t headers_and_padding = 1024;
  const auto bytes = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
  return headers_and_padding +
         bytes(symbols, text, clips, programs, outputs, event_times, event_cues, cues, data, targets, values, hooks) +
         bytes(side_programs, arcs, cycle_starts, spans.windows, spans.edges, spans.markers) +
         bytes(blends.list, blends.points, blends.words, blends.parameters, masks.list, masks.entries) +
         bytes(art.images, art.image_bytes, art.frames, art.sheets, art.rigs, art.parts, art.part_names,
               art.target_names, art.rest_values);
}

std::vector<std::byte> serialize(const Tables& tables) {
  flatbuffers::FlatBufferBuilder builder(tables.size_bound());
  const auto program_bytes = std::as_bytes(std::span(tables.programs));
  builder.ForceVectorAlignment(program_bytes.size(), 1, alignof(schema::ClipRecord));
  const auto programs =
      builder.CreateVector(reinterpret_cast<const std::uint8_t*>(program_bytes.data()), program_bytes.size());
  // One statement each, because the order of a call's arguments differs between compilers.
  const auto symbols = builder.CreateVectorOfStructs(tables.symbols);
  const auto text = builder.CreateVector(tables.text);
  const auto clips = builder.CreateVector(tables.clips);
  const auto outputs = builder.CreateVector(tables.outputs);
  const auto event_times = builder.CreateVector(tables.event_times);
  const auto event_cues = builder.CreateVector(tables.event_cues);
  const auto cues = builder.CreateVectorOfStructs(tables.cues);
  const auto data = builder.CreateVectorOfStructs(tables.data);
  const auto targets = builder.CreateVector(tables.targets);
  const auto values = builder.CreateVector(tables.values);
  const auto hooks = builder.CreateVector(tables.hooks);
  const auto side_programs = optional_vector(builder, tables.side_programs);
  const auto arcs = optional_vector(builder, tables.arcs);
  const auto cycle_starts = optional_vector(builder, tables.cycle_starts);
  const auto spans =
      optional_table(builder, schema::CreateSpans, tables.spans.windows, tables.spans.edges, tables.spans.markers);
  const auto blends = optional_table(builder, schema::CreateBlends, tables.blends.list, tables.blends.points,
                                     tables.blends.words, tables.blends.parameters);
  const auto masks = optional_table(builder, schema::CreateMasks, tables.masks.list, tables.masks.entries);
  const ArtTables& all = tables.art;
  const auto art = optional_table(builder, schema::CreateArt, all.images, all.image_bytes, all.frames, all.sheets,
                                  all.rigs, all.parts, all.part_names, all.target_names, all.rest_values);
  const auto root =
      schema::CreateBlob(builder, symbols, text, clips, programs, outputs, event_times, event_cues, cues, data, targets,
                         values, hooks, side_programs, arcs, cycle_starts, spans, blends, masks, art);
  // A FlatBuffer grows towards its start, so what is pushed last lies right after its header.
  builder.Align(alignof(schema::Stamp));
  builder.Pad(sizeof(schema::Stamp));
  schema::FinishBlobBuffer(builder, root);

  const auto* start = reinterpret_cast<const std::byte*>(builder.GetBufferPointer());
  std::vector<std::byte> file(start, start + builder.GetSize());
  const auto home = static_cast<std::uint32_t>(schema::GetBlob(start)->programs()->Data() - builder.GetBufferPointer());
  std::memcpy(&file[home], &home, sizeof home);
  const schema::Stamp stamp(schema::format_version, static_cast<std::uint32_t>(file.size()), 0);
  std::memcpy(&file[schema::stamp_offset], &stamp, sizeof stamp);
  schema::seal(file);
  return file;
}

}  // namespace animc
