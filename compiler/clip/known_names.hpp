// Names by which one thing of a build refers to another.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/place.hpp"

namespace animc {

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
  std::size_t comparisons_left_ = 1'000'000;  // Keeps many faults among many names from taking quadratic time.
};

/// The first of `name#2`, `name#3` and so on that `take` accepts. `last_numbers` remembers how far each name has come.
template <class Take>
std::string numbered_name(const std::string& name, std::map<std::string, int>& last_numbers, const Take& take) {
  for (int& number = last_numbers.try_emplace(name, 1).first->second;;) {
    std::string numbered = name + "#" + std::to_string(++number);
    if (take(numbered)) return numbered;
  }
}

}  // namespace animc
