#include "pipeline/glob.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "report/utf8.hpp"

namespace animc {
namespace {

using Parts = std::vector<std::string_view>;

/// Whether each of `items` is taken by the next of `patterns`, among which `star` takes any number of them.
template <class Matches>
bool matches_all(const Parts& patterns, const Parts& items, std::string_view star, Matches matches) {
  std::size_t pattern = 0, item = 0, star_end = 0;
  std::optional<std::size_t> after_star;
  while (item < items.size()) {
    if (pattern < patterns.size() && patterns[pattern] == star) {
      after_star = ++pattern;
      star_end = item;
    } else if (pattern < patterns.size() && matches(patterns[pattern], items[item])) {
      ++pattern;
      ++item;
    } else if (after_star) {
      pattern = *after_star;
      item = ++star_end;
    } else {
      return false;
    }
  }
  while (pattern < patterns.size() && patterns[pattern] == star) ++pattern;
  return pattern == patterns.size();
}

Parts names_of(std::string_view path) {
  Parts names;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('/'));
    if (!name.empty() && name != ".") names.push_back(name);
    path.remove_prefix(std::min(name.size() + 1, path.size()));
  }
  return names;
}

/// With `has_sets`, a set such as `[a-z]` counts as one character.
Parts characters_of(std::string_view text, bool has_sets) {
  Parts characters;
  while (!text.empty()) {
    const std::size_t close = has_sets && text.front() == '[' ? text.find(']', 2) : std::string_view::npos;
    characters.push_back(text.substr(0, close == std::string_view::npos ? utf8::advance(text, 0, 1) : close + 1));
    text.remove_prefix(characters.back().size());
  }
  return characters;
}

bool matches_character(std::string_view pattern, std::string_view character) {
  if (pattern.size() == 1 || pattern.front() != '[') return pattern == "?" || pattern == character;
  const Parts set = characters_of(pattern.substr(1, pattern.size() - 2), false);
  const bool is_negated = set.front() == "!" || set.front() == "^";
  for (std::size_t at = is_negated ? 1 : 0; at < set.size(); ++at) {
    const std::string_view low = set[at];
    if (at + 2 < set.size() && set[at + 1] == "-") at += 2;
    if (character >= low && character <= set[at]) return !is_negated;
  }
  return is_negated;
}

bool matches_name(std::string_view pattern, std::string_view name) {
  return matches_all(characters_of(pattern, true), characters_of(name, false), "*", matches_character);
}

}  // namespace

bool matches_glob(std::string_view glob, std::string_view path, bool is_folder) {
  if (glob.ends_with('/')) {
    if (!is_folder) return false;
    glob.remove_suffix(1);
  }
  Parts patterns = names_of(glob);
  if (glob.find('/') == std::string_view::npos) patterns.insert(patterns.begin(), "**");
  return !glob.empty() && matches_all(patterns, names_of(path), "**", matches_name);
}

}  // namespace animc
