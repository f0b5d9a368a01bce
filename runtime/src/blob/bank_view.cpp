#include "blob/access.hpp"

namespace anim {
namespace {

Name name_in(const schema::Blob& blob, const flatbuffers::Vector<std::uint32_t>* list, std::size_t index) {
  return detail::symbol_name(blob, detail::items(list)[index]);
}

}  // namespace

Clip BankView::clip(Name name) const {
  const schema::Symbol* symbol = blob_ != nullptr ? detail::find_symbol(*blob_, name.hash()) : nullptr;
  return symbol != nullptr && symbol->clip() != 0 ? clip_at(symbol->clip() - 1) : Clip{};
}

bool BankView::holds(Clip clip) const { return clip && detail::ClipAccess::bank(clip) == *this; }

std::size_t BankView::clip_count() const { return blob_ != nullptr ? blob_->clips()->size() : 0; }
std::size_t BankView::target_count() const { return blob_ != nullptr ? blob_->targets()->size() : 0; }
std::size_t BankView::value_count() const { return blob_ != nullptr ? blob_->values()->size() : 0; }
std::size_t BankView::hook_count() const { return blob_ != nullptr ? blob_->hooks()->size() : 0; }

Clip BankView::clip_at(std::size_t index) const {
  return index < clip_count() ? detail::ClipAccess::clip(*this, index) : Clip{};
}
Name BankView::target_at(std::size_t index) const {
  return index < target_count() ? name_in(*blob_, blob_->targets(), index) : Name{};
}
Name BankView::value_at(std::size_t index) const {
  return index < value_count() ? name_in(*blob_, blob_->values(), index) : Name{};
}
Name BankView::hook_at(std::size_t index) const {
  return index < hook_count() ? name_in(*blob_, blob_->hooks(), index) : Name{};
}

Capacity BankView::needs() const {
  return {.targets = static_cast<std::uint32_t>(target_count()), .values = static_cast<std::uint32_t>(value_count())};
}

}  // namespace anim
