#include "anim/library.hpp"

#include <algorithm>

#include "blob/access.hpp"

namespace anim {
namespace {

/// Hooks are kept in order of hash.
Library::Hook* place_of(std::span<Library::Hook> hooks, Name name) {
  return std::partition_point(hooks.data(), hooks.data() + hooks.size(),
                              [name](const Library::Hook& hook) { return hook.name < name.hash(); });
}

}  // namespace

Status Library::mount(BankView bank) {
  if (!unmount(bank) && bank_count_ == banks_.size()) return Error::no_room_in_library;
  banks_[bank_count_++] = bank;
  show_clips_of(bank);
  return {};
}

Status Library::replace(BankView old, BankView fresh) {
  const auto mounted = banks_.first(bank_count_);
  const auto place = std::ranges::find(mounted, old);
  if (place == mounted.end()) return Error::unknown_bank;
  *place = fresh;
  show_clips_of(fresh);
  return {};
}

Status Library::unmount(BankView bank) {
  const auto mounted = banks_.first(bank_count_);
  const auto end = std::remove(mounted.begin(), mounted.end(), bank);
  bank_count_ = static_cast<std::size_t>(end - mounted.begin());
  return end != mounted.end() ? Error::none : Error::unknown_bank;
}

Status Library::remove_clip(Name name) {
  if (!clip(name)) return Error::unknown_clip;
  if (removed_count_ == removed_.size()) return Error::no_room_in_library;
  removed_[removed_count_++] = name.hash();
  return {};
}

void Library::show_clips_of(BankView bank) {
  const auto removed = removed_.first(removed_count_);
  const auto end = std::remove_if(removed.begin(), removed.end(), [bank](std::uint64_t hash) {
    return static_cast<bool>(bank.clip({{}, hash}));
  });
  removed_count_ = static_cast<std::size_t>(end - removed.begin());
}

Clip Library::clip(Name name) const {
  if (std::ranges::count(removed_.first(removed_count_), name.hash()) != 0) return {};
  for (std::size_t index = bank_count_; index-- > 0;) {
    if (const Clip found = banks_[index].clip(name)) return found;
  }
  return {};
}

Capacity Library::needs() const {
  Capacity total;
  for (const BankView bank : banks()) {
    const Capacity each = bank.needs();
    total.targets += each.targets;
    total.values += each.values;
    total.parameters += each.parameters;
    total.points = std::max(total.points, each.points);
    total.windows = std::max(total.windows, each.windows);
  }
  return total;
}

Status Library::hook(Name name, Callback callback) {
  Hook* end = hooks_.data() + hook_count_;
  Hook* place = place_of(hooks_.first(hook_count_), name);
  if (place != end && place->name == name.hash()) {
    end = std::move(place + 1, end, place);
    --hook_count_;
  }
  if (!callback) return {};
  if (hook_count_ == hooks_.size()) return Error::no_room_in_library;
  std::move_backward(place, end, end + 1);
  *place = {name.hash(), callback};
  ++hook_count_;
  return {};
}

Callback Library::hook(Name name) const {
  const Hook* place = place_of(hooks_.first(hook_count_), name);
  return place != hooks_.data() + hook_count_ && place->name == name.hash() ? place->callback : Callback{};
}

bool Library::called_before(std::size_t bank, Name hook) const {
  return std::ranges::any_of(banks_.first(bank), [hook](BankView earlier) {
    const schema::Blob* blob = detail::ClipAccess::blob(earlier);
    return blob != nullptr && detail::find_named(*blob, detail::items(blob->hooks()), hook) != nullptr;
  });
}

Binding Library::find_node(std::string_view id) const {
  if (id.starts_with('#')) id.remove_prefix(1);
  return resolver_ ? resolver_(id) : Binding{};
}

}  // namespace anim
