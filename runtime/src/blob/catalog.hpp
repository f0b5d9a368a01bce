#pragma once

#include <optional>

#include "anim/library.hpp"
#include "blob/access.hpp"

namespace anim::detail {

/// Where a player looks names up: in a library if it has one, from the newest blob back, and then in one more blob.
class Catalog {
 public:
  Catalog(const Library* library, BankView last) : library_(library), last_(last) {}

  bool empty() const { return library_ == nullptr && last_ == BankView{}; }

  /// Gives the first result of `find(bank)` that is true, or else an empty one.
  template <class Find>
  auto search(Find find) const {
    const auto banks = library_ != nullptr ? library_->banks() : std::span<const BankView>{};
    for (std::size_t index = banks.size(); index-- > 0;) {
      if (const auto found = find(banks[index])) return found;
    }
    return find(last_);
  }

  Clip clip(Name name) const;
  Mask mask(Name name) const;
  Rig rig(Name name) const;

  /// A string of some blob.
  struct Text {
    const schema::Blob* blob;
    std::uint32_t symbol;
  };
  std::optional<Text> text(std::uint64_t hash) const;
  /// The three names of a value, from a blob that has them all.
  std::optional<ValueNames> value(std::uint64_t name, std::uint64_t attribute, std::uint64_t target,
                                  bool has_rig) const;

 private:
  const Library* library_;
  BankView last_;
};

/// For looking up a name whose text is not at hand.
constexpr Name name_with_hash(std::uint64_t hash) { return {{}, hash}; }

}  // namespace anim::detail
