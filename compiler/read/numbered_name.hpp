#pragma once

#include <map>
#include <string>

namespace animc {

/// The first of `name#2`, `name#3` and so on that `take` accepts. `last_numbers` remembers how far each name has come.
template <class Take>
std::string numbered_name(const std::string& name, std::map<std::string, int>& last_numbers, const Take& take) {
  for (int& number = last_numbers.try_emplace(name, 1).first->second;;) {
    std::string numbered = name + "#" + std::to_string(++number);
    if (take(numbered)) return numbered;
  }
}

}  // namespace animc
