// Reads a verified blob in place.
#pragma once

#include <algorithm>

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

/// For a vector that may be absent.
template <class Item>
auto items_if_any(const flatbuffers::Vector<Item>* vector) {
  return vector != nullptr ? items(vector) : decltype(items(vector)){};
}

/// Converts between the public handles and the records behind them. A Clip is the address of its record, plus 1 if
/// it is to be sampled with wide vectors. Inside the runtime a Clip may also be a side program.
struct ClipAccess {
  static bool wide(Clip clip) { return (reinterpret_cast<std::uintptr_t>(clip.handle_) & 1) != 0; }
  static const schema::ClipRecord& record(Clip clip) {
    return *at_byte<schema::ClipRecord>(clip.handle_, wide(clip) ? -1 : 0);
  }
  static Clip clip(BankView bank, std::size_t index) {
    Clip clip;
    clip.handle_ = at_byte<std::byte>(bank.blob_->programs()->Data(), bank.wide_vectors_ ? 1 : 0) +
                   items(bank.blob_->clips())[index];
    return clip;
  }
  /// The program at an offset in the same blob.
  static Clip beside(Clip clip, std::uint32_t program) {
    clip.handle_ = clip.handle_ - record(clip).home() + program;
    return clip;
  }

  static const schema::Blob* blob(BankView bank) { return bank.blob_; }
  static BankView bank(Clip clip);
  static BankView bank(Rig rig);

  static Rig rig(BankView bank, const schema::RigRecord* record);
  static const schema::Blob& blob(Rig rig) { return *rig.blob_; }
  static const schema::RigRecord& record(Rig rig) { return *rig.record_; }
};

inline const schema::ClipRecord& record_of(Clip clip) { return ClipAccess::record(clip); }

inline const schema::Preamble& preamble_of(const schema::ClipRecord& record) {
  return *at_byte<schema::Preamble>(&record, -static_cast<std::ptrdiff_t>(record.home()));
}

inline const schema::Blob& blob_of(const schema::ClipRecord& record) {
  const schema::Preamble& preamble = preamble_of(record);
  return *schema::GetBlob(at_byte<std::byte>(&preamble, -static_cast<std::ptrdiff_t>(preamble.home())));
}
inline const schema::Blob& blob_of(Clip clip) { return blob_of(record_of(clip)); }

// Programs

/// The own node, the targets and the values.
inline std::uint32_t output_count(const schema::ClipRecord& record) {
  return 1 + record.target_count() + record.value_count();
}

inline std::span<const schema::Cycle> cycles_of(const schema::ClipRecord& record) {
  return {at_byte<schema::Cycle>(&record, 0) - record.cycle_count(), record.cycle_count()};
}

inline bool has_details(const schema::ClipRecord& record) { return (record.own_channels() & schema::has_details) != 0; }

/// All zeros for a program that has none.
const schema::ClipDetails& details_of(const schema::ClipRecord& record);
inline const schema::ClipDetails& details_of(Clip clip) { return details_of(record_of(clip)); }

std::span<const schema::Arc> arcs_of(const schema::ClipRecord& record);
std::span<const schema::Window> windows_of(Clip clip);
/// Null if it is no blend.
const schema::Blend* blend_of(Clip clip);
/// None if it is no blend.
std::span<const schema::Point> points_of(Clip clip);

/// What a player with a rig plays for a clip, and back.
Clip rig_program_of(Clip clip);
Clip clip_of(Clip program);

// Names

/// The empty name for an index past the table.
Name symbol_name(const schema::Blob& blob, std::uint32_t symbol);
std::uint64_t symbol_hash(const schema::Blob& blob, std::uint32_t symbol);
std::optional<std::uint32_t> find_symbol(const schema::Blob& blob, std::uint64_t hash);

/// The symbol of a program's target. The first is 1.
std::uint32_t target_symbol(const schema::ClipRecord& record, std::uint32_t target);

/// How a value is named, in symbols of one blob.
struct ValueNames {
  const schema::Blob* blob;
  std::uint32_t name, attribute, target;
};
ValueNames value_names(const schema::ClipRecord& record, std::uint32_t index);

inline std::uint32_t symbol_of(std::uint32_t symbol) { return symbol; }
inline std::uint32_t symbol_of(const schema::MaskEntry& entry) { return entry.path(); }
template <class Record>
std::uint32_t symbol_of(const Record& record) {
  return record.name();
}

/// Searches a list of symbols or named records that is in order of name. Null if it lacks the name.
template <class Item>
const Item* find_named(const schema::Blob& blob, std::span<const Item> list, Name name) {
  const auto text_of = [&blob](const Item& item) { return symbol_name(blob, symbol_of(item)).text(); };
  const std::optional<std::uint32_t> symbol = find_symbol(blob, name.hash());
  if (!symbol) return nullptr;
  const auto found = std::ranges::lower_bound(list, symbol_name(blob, *symbol).text(), {}, text_of);
  return found != list.end() && symbol_of(*found) == *symbol ? &*found : nullptr;
}

/// The same for a list that is in order of symbol, and so of hash.
template <class Item>
const Item* find_hashed(const schema::Blob& blob, std::span<const Item> list, std::uint64_t hash) {
  const auto hash_of = [&blob](const Item& item) { return symbol_hash(blob, symbol_of(item)); };
  const auto found = std::ranges::lower_bound(list, hash, {}, hash_of);
  return found != list.end() && hash_of(*found) == hash ? &*found : nullptr;
}

}  // namespace anim::detail
