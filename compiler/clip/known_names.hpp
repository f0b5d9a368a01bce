// Names by which one thing of a build refers to another.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/numbered_name.hpp"
#include "report/place.hpp"

namespace animc {

/// How hard to look for the nearest names to unknown ones, so that many faults among many names take linear time.
inline constexpr std::size_t max_name_comparisons = 1'000'000;

struct NameUse {
  std::string name;
  Place place;
};

/// The names of one kind, such as all clips. It keeps views of them.
class KnownNames {
 public:
  explicit KnownNames(std::vector<std::string_view> names);

  /// The name's place among the sorted, distinct names.
  std::optional<std::size_t> find(std::string_view name) const;
  bool has_name_starting_with(std::string_view start) const;
  /// The end of a message about an unknown name, such as "; did you mean 'walk'?".
  std::string advice(std::string_view unknown);

 private:
  std::vector<std::string_view> names_;
  std::size_t comparisons_left_ = max_name_comparisons;
};

}  // namespace animc
