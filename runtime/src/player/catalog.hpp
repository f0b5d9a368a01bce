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

  /// The text with this hash, as it lies in one of the blobs.
  std::optional<Name> text(std::uint64_t hash) const {
    for (const BankView bank : library_ != nullptr ? library_->banks() : std::span(&bank_, 1)) {
      const schema::Blob* blob = ClipAccess::blob(bank);
      if (const schema::Symbol* symbol = blob != nullptr ? find_symbol(*blob, hash) : nullptr) {
        return symbol_name(*blob, static_cast<std::uint32_t>(symbol - items(blob->symbols()).data()));
      }
    }
    return {};
  }

 private:
  const Library* library_ = nullptr;
  BankView bank_;
};

}  // namespace anim::detail
