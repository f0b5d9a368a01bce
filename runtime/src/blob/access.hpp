// Reads a verified blob in place.
#pragma once

#include "anim/bank.hpp"
#include "layout.hpp"

namespace anim::detail {

template <class T>
const T* at_byte(const void* base, std::ptrdiff_t offset) {
  return reinterpret_cast<const T*>(static_cast<const std::byte*>(base) + offset);
}

template <class Item>
auto items(const flatbuffers::Vector<Item>* vector) {
  using Stored = std::remove_const_t<std::remove_pointer_t<Item>>;
  return std::span(reinterpret_cast<const Stored*>(vector->Data()), vector->size());
}

/// Converts between the public handles and the records behind them. A Clip is the address of its record, plus 1 if
/// it is to be sampled with wide vectors.
struct ClipAccess {
  static bool wide(Clip clip) { return (reinterpret_cast<std::uintptr_t>(clip.handle_) & 1) != 0; }
  static const schema::ClipRecord& record(Clip clip) {
    return *at_byte<schema::ClipRecord>(clip.handle_, wide(clip) ? -1 : 0);
  }
  static Clip clip(BankView bank, std::size_t index) {
    Clip clip;
    clip.handle_ = at_byte<std::byte>(bank.blob_->programs()->Data(),
                                      items(bank.blob_->clips())[index] + (bank.wide_vectors_ ? 1 : 0));
    return clip;
  }
  static const schema::Blob* blob(BankView bank) { return bank.blob_; }
  static BankView bank(Clip clip);
};

inline const schema::ClipRecord& record_of(Clip clip) { return ClipAccess::record(clip); }

inline const schema::Preamble& preamble_of(const schema::ClipRecord& record) {
  return *at_byte<schema::Preamble>(&record, -std::ptrdiff_t{record.home()});
}

inline const schema::Blob& blob_of(const schema::ClipRecord& record) {
  const schema::Preamble& preamble = preamble_of(record);
  return *schema::GetBlob(at_byte<std::byte>(&preamble, -std::ptrdiff_t{preamble.home()}));
}

inline std::span<const schema::Cycle> cycles_of(const schema::ClipRecord& record) {
  return {at_byte<schema::Cycle>(&record, 0) - record.cycle_count(), record.cycle_count()};
}

/// The empty name for an index past the table.
Name symbol_name(const schema::Blob& blob, std::uint32_t symbol);
const schema::Symbol* find_symbol(const schema::Blob& blob, std::uint64_t hash);

/// Whether a list that is in order of name, as all of a blob's are, has a name.
template <class NameAt>
bool lists(std::size_t count, NameAt name_at, Name name) {
  std::size_t low = 0;
  for (; count > 1; count -= count / 2) {
    if (name_at(low + count / 2).text() <= name.text()) low += count / 2;
  }
  return count != 0 && name_at(low) == name;
}

/// How a clip names one of its values.
struct ValueNames {
  Name full, attribute, target;
};
ValueNames value_names(Clip clip, std::uint32_t index);

}  // namespace anim::detail
