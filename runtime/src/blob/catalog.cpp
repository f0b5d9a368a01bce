#include "blob/catalog.hpp"

namespace anim::detail {

Clip Catalog::clip(Name name) const {
  if (library_ == nullptr) return last_.clip(name);
  const Clip found = library_->clip(name);
  // A mounted blob is the library's to answer for, as it may hide a clip.
  return found || std::ranges::count(library_->banks(), last_) != 0 ? found : last_.clip(name);
}

Mask Catalog::mask(Name name) const {
  return search([name](BankView bank) { return bank.mask(name); });
}

Rig Catalog::rig(Name name) const {
  return search([name](BankView bank) { return bank.rig(name); });
}

std::optional<Catalog::Text> Catalog::text(std::uint64_t hash) const {
  return search([hash](BankView bank) -> std::optional<Text> {
    const schema::Blob* blob = ClipAccess::blob(bank);
    const auto symbol = blob != nullptr ? find_symbol(*blob, hash) : std::nullopt;
    if (!symbol) return {};
    return Text{blob, *symbol};
  });
}

std::optional<ValueNames> Catalog::value(std::uint64_t name, std::uint64_t attribute, std::uint64_t target,
                                         bool has_rig) const {
  return search([=](BankView bank) -> std::optional<ValueNames> {
    const schema::Blob* blob = ClipAccess::blob(bank);
    if (blob == nullptr) return {};
    // The values that only rigs read are in no list, so there the text must do.
    if (!has_rig && find_named(*blob, items(blob->values()), name_with_hash(name)) == nullptr) return {};
    const auto first = find_symbol(*blob, name), second = find_symbol(*blob, attribute),
               third = find_symbol(*blob, target);
    if (!first || !second || !third) return {};
    return ValueNames{blob, *first, *second, *third};
  });
}

}  // namespace anim::detail
