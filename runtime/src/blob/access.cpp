#include "blob/access.hpp"

namespace anim::detail {

BankView ClipAccess::bank(Clip clip) {
  BankView bank;
  bank.blob_ = &blob_of(record(clip));
  bank.wide_vectors_ = wide(clip);
  return bank;
}

Name symbol_name(const schema::Blob& blob, std::uint32_t symbol) {
  const auto symbols = items(blob.symbols());
  if (symbol >= symbols.size() - 1) return {};
  const std::uint32_t start = symbols[symbol].text();
  return {{at_byte<char>(blob.text()->Data(), start), symbols[symbol + 1].text() - start - 1}, symbols[symbol].hash()};
}

const schema::Symbol* find_symbol(const schema::Blob& blob, std::uint64_t hash) {
  const auto symbols = items(blob.symbols());
  const schema::Symbol* low = symbols.data();
  for (std::size_t count = symbols.size() - 1; count > 1; count -= count / 2) {
    low += low[count / 2].hash() <= hash ? count / 2 : 0;
  }
  return low->hash() == hash ? low : nullptr;
}

ValueNames value_names(Clip clip, std::uint32_t index) {
  const schema::ClipRecord& record = record_of(clip);
  const schema::Blob& blob = blob_of(record);
  const std::uint32_t* words =
      &items(blob.outputs())[record.first_output() + record.target_count() + index * schema::words_per_value];
  return {symbol_name(blob, words[0]), symbol_name(blob, words[1]), symbol_name(blob, words[2])};
}

}  // namespace anim::detail
