#include "bake/tables.hpp"

namespace animc {

std::size_t Tables::size_bound() const {
  constexpr std::size_t headers_and_padding = 512;
  const auto bytes = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
  return headers_and_padding +
         bytes(symbols, text, clips, programs, outputs, event_times, event_cues, cues, data, targets, values, hooks);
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
  const auto root = schema::CreateBlob(builder, symbols, text, clips, programs, outputs, event_times, event_cues, cues,
                                       data, targets, values, hooks);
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
