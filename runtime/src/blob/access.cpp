#include "blob/access.hpp"

namespace anim::detail {

BankView ClipAccess::bank(Clip clip) {
  BankView bank;
  bank.blob_ = &blob_of(clip);
  bank.wide_vectors_ = wide(clip);
  return bank;
}

BankView ClipAccess::bank(Rig rig) {
  BankView bank;
  bank.blob_ = rig.blob_;
  bank.wide_vectors_ = rig.wide_vectors_;
  return bank;
}

Rig ClipAccess::rig(BankView bank, const schema::RigRecord* record) {
  Rig rig;
  if (record == nullptr) return rig;
  rig.blob_ = bank.blob_;
  rig.record_ = record;
  rig.wide_vectors_ = bank.wide_vectors_;
  return rig;
}

const schema::ClipDetails& details_of(const schema::ClipRecord& record) {
  alignas(schema::ClipDetails) static constexpr std::byte none[sizeof(schema::ClipDetails)]{};
  if (!has_details(record)) return *at_byte<schema::ClipDetails>(none, 0);
  return at_byte<schema::ClipDetails>(cycles_of(record).data(), 0)[-1];
}

std::span<const schema::Arc> arcs_of(const schema::ClipRecord& record) {
  const schema::ClipDetails& details = details_of(record);
  if (details.arc_count() == 0) return {};
  return items(blob_of(record).arcs()).subspan(details.first_arc(), details.arc_count());
}

std::span<const schema::Window> windows_of(Clip clip) {
  const schema::ClipDetails& details = details_of(clip);
  if (details.window_count() == 0) return {};
  return items(blob_of(clip).spans()->windows()).subspan(details.first_window(), details.window_count());
}

const schema::Blend* blend_of(Clip clip) {
  const std::uint32_t blend = details_of(clip).blend();
  return blend != 0 ? &items(blob_of(clip).blends()->list())[blend - 1] : nullptr;
}

std::span<const schema::Point> points_of(Clip clip) {
  const schema::Blend* blend = blend_of(clip);
  if (blend == nullptr) return {};
  return items(blob_of(clip).blends()->points()).subspan(blend->first_point(), blend->point_count());
}

Clip rig_program_of(Clip clip) {
  const std::uint32_t program = details_of(clip).rig_program();
  return program != 0 ? ClipAccess::beside(clip, program) : clip;
}

Clip clip_of(Clip program) {
  const schema::Blob& blob = blob_of(program);
  const auto clips = items(blob.clips());
  if (record_of(program).home() <= clips.back()) return program;
  return ClipAccess::beside(program, clips[items(blob.symbols())[record_of(program).name()].clip() - 1]);
}

Name symbol_name(const schema::Blob& blob, std::uint32_t symbol) {
  const auto symbols = items(blob.symbols());
  if (symbol >= symbols.size() - 1) return {};
  const std::uint32_t start = symbols[symbol].text();
  return {{at_byte<char>(blob.text()->Data(), 0) + start, symbols[symbol + 1].text() - start - 1},
          symbols[symbol].hash()};
}

std::uint64_t symbol_hash(const schema::Blob& blob, std::uint32_t symbol) {
  const auto symbols = items(blob.symbols());
  return symbol < symbols.size() - 1 ? symbols[symbol].hash() : 0;
}

std::optional<std::uint32_t> find_symbol(const schema::Blob& blob, std::uint64_t hash) {
  const auto symbols = items(blob.symbols());
  const schema::Symbol* low = symbols.data();
  for (std::size_t count = symbols.size() - 1; count > 1; count -= count / 2) {
    low += low[count / 2].hash() <= hash ? count / 2 : 0;
  }
  if (low->hash() != hash) return {};
  return static_cast<std::uint32_t>(low - symbols.data());
}

std::uint32_t target_symbol(const schema::ClipRecord& record, std::uint32_t target) {
  return items(blob_of(record).outputs())[record.first_output() + target - 1];
}

ValueNames value_names(const schema::ClipRecord& record, std::uint32_t index) {
  const schema::Blob& blob = blob_of(record);
  const std::uint32_t* words =
      &items(blob.outputs())[record.first_output() + record.target_count() + index * schema::words_per_value];
  return {&blob, words[0], words[1], words[2]};
}

}  // namespace anim::detail
