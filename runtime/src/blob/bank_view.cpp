#include "blob/art.hpp"

namespace anim {

using namespace detail;

namespace {

/// One of the lists of a table that may be absent, in a blob that may be.
template <class Table, class List>
auto list_in(const schema::Blob* blob, const Table* (schema::Blob::*table)() const,
             const List* (Table::*list)() const) {
  const Table* found = blob != nullptr ? (blob->*table)() : nullptr;
  return items_if_any(found != nullptr ? (found->*list)() : nullptr);
}

auto parameters(const schema::Blob* blob) { return list_in(blob, &schema::Blob::blends, &schema::Blends::parameters); }
auto masks(const schema::Blob* blob) { return list_in(blob, &schema::Blob::masks, &schema::Masks::list); }
auto rigs(const schema::Blob* blob) { return list_in(blob, &schema::Blob::art, &schema::Art::rigs); }
auto sheets(const schema::Blob* blob) { return list_in(blob, &schema::Blob::art, &schema::Art::sheets); }

template <class Item>
const Item* find_in(const schema::Blob* blob, std::span<const Item> list, Name name) {
  return list.empty() ? nullptr : find_named(*blob, list, name);
}

}  // namespace

Clip BankView::clip(Name name) const {
  const auto symbol = blob_ != nullptr ? find_symbol(*blob_, name.hash()) : std::nullopt;
  return symbol ? clip_at(items(blob_->symbols())[*symbol].clip() - 1) : Clip{};
}

bool BankView::holds(Clip clip) const { return clip && ClipAccess::bank(clip) == *this; }

Rig BankView::rig(Name name) const { return ClipAccess::rig(*this, find_in(blob_, rigs(blob_), name)); }
Mask BankView::mask(Name name) const { return {blob_, find_in(blob_, masks(blob_), name)}; }

Sheet BankView::sheet(Name name) const {
  const schema::SheetRecord* record = find_in(blob_, sheets(blob_), name);
  return record != nullptr ? sheet_of(*record) : Sheet{};
}

Name BankView::sheet_name(Sheet sheet) const {
  const auto frames = list_in(blob_, &schema::Blob::art, &schema::Art::frames);
  const auto first = static_cast<std::size_t>(sheet.first_sprite);
  return sheet.frames > 0 && first < frames.size() ? sheet_at(frames[first].sheet()) : Name{};
}

std::size_t BankView::clip_count() const { return blob_ != nullptr ? blob_->clips()->size() : 0; }
std::size_t BankView::target_count() const { return blob_ != nullptr ? blob_->targets()->size() : 0; }
std::size_t BankView::value_count() const { return blob_ != nullptr ? blob_->values()->size() : 0; }
std::size_t BankView::hook_count() const { return blob_ != nullptr ? blob_->hooks()->size() : 0; }
std::size_t BankView::parameter_count() const { return parameters(blob_).size(); }
std::size_t BankView::mask_count() const { return masks(blob_).size(); }
std::size_t BankView::rig_count() const { return rigs(blob_).size(); }
std::size_t BankView::sheet_count() const { return sheets(blob_).size(); }
std::size_t BankView::image_count() const { return list_in(blob_, &schema::Blob::art, &schema::Art::images).size(); }

Clip BankView::clip_at(std::size_t index) const {
  return index < clip_count() ? ClipAccess::clip(*this, index) : Clip{};
}
Name BankView::target_at(std::size_t index) const {
  return index < target_count() ? symbol_name(*blob_, items(blob_->targets())[index]) : Name{};
}
Name BankView::value_at(std::size_t index) const {
  return index < value_count() ? symbol_name(*blob_, items(blob_->values())[index]) : Name{};
}
Name BankView::hook_at(std::size_t index) const {
  return index < hook_count() ? symbol_name(*blob_, items(blob_->hooks())[index]) : Name{};
}
Name BankView::parameter_at(std::size_t index) const {
  return index < parameter_count() ? symbol_name(*blob_, parameters(blob_)[index]) : Name{};
}
Mask BankView::mask_at(std::size_t index) const {
  return index < mask_count() ? Mask(blob_, &masks(blob_)[index]) : Mask{};
}
Rig BankView::rig_at(std::size_t index) const {
  return index < rig_count() ? ClipAccess::rig(*this, &rigs(blob_)[index]) : Rig{};
}
Name BankView::sheet_at(std::size_t index) const {
  return index < sheet_count() ? symbol_name(*blob_, sheets(blob_)[index].name()) : Name{};
}
Image BankView::image_at(std::size_t index) const {
  return index < image_count() ? Image(blob_, static_cast<std::uint32_t>(index)) : Image{};
}

}  // namespace anim
