#include "clip/known_names.hpp"

#include <algorithm>
#include <utility>

#include "report/diagnostics.hpp"
#include "report/suggest.hpp"

namespace animc {

KnownNames::KnownNames(std::vector<std::string_view> names) : names_(std::move(names)) {
  if (!std::is_sorted(names_.begin(), names_.end())) std::sort(names_.begin(), names_.end());
  names_.erase(std::unique(names_.begin(), names_.end()), names_.end());
}

std::optional<std::size_t> KnownNames::find(std::string_view name) const {
  const auto found = std::lower_bound(names_.begin(), names_.end(), name);
  if (found == names_.end() || *found != name) return {};
  return static_cast<std::size_t>(found - names_.begin());
}

bool KnownNames::has_name_starting_with(std::string_view start) const {
  const auto found = std::lower_bound(names_.begin(), names_.end(), start);
  return found != names_.end() && found->starts_with(start);
}

std::string KnownNames::advice(std::string_view unknown) {
  if (comparisons_left_ < names_.size()) return {};
  comparisons_left_ -= names_.size();
  NearestName nearest(unknown);
  const std::string last_part = std::string("/").append(unknown);
  std::string_view whole_path;
  for (const std::string_view name : names_) {
    if (name != unknown) nearest.consider(name);
    if (whole_path.empty() && name.ends_with(last_part)) whole_path = name;
  }
  if (!whole_path.empty() && !nearest.is_close()) return std::string("; did you mean ").append(quote(whole_path)) + "?";
  return nearest.advice();
}

}  // namespace animc
