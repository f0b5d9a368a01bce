#pragma once

#include <optional>

#include "anim/library.hpp"
#include "blob/access.hpp"

namespace anim::detail {

/// Where `restore` and `reload` look names up by hash: a library, or else one bank.
class Catalog {
 public:
  explicit Catalog(const Library& library) : library_(&library) {}
  explicit Catalog(BankView bank) : bank_(bank) {}

  Clip clip(std::uint64_t hash) const {
    return library_ != nullptr ? library_->clip({{}, hash}) : bank_.clip({{}, hash});
  }

  /// The text with this hash, as it lies in the newest blob that has it.
  std::optional<Name> text(std::uint64_t hash) const { return find(hash, false); }
  /// The same, but only where it names a value.
  std::optional<Name> value(std::uint64_t hash) const { return find(hash, true); }

 private:
  std::optional<Name> find(std::uint64_t hash, bool as_value) const {
    const std::span banks = library_ != nullptr ? library_->banks() : std::span(&bank_, 1);
    for (std::size_t index = banks.size(); index-- > 0;) {
      const BankView bank = banks[index];
      const schema::Blob* blob = ClipAccess::blob(bank);
      const schema::Symbol* symbol = blob != nullptr ? find_symbol(*blob, hash) : nullptr;
      if (symbol == nullptr) continue;
      const Name name = symbol_name(*blob, static_cast<std::uint32_t>(symbol - items(blob->symbols()).data()));
      const auto value_at = [bank](std::size_t value) { return bank.value_at(value); };
      if (!as_value || lists(bank.value_count(), value_at, name)) return name;
    }
    return {};
  }

  const Library* library_ = nullptr;
  BankView bank_;
};

}  // namespace anim::detail
