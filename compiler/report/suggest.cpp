#include "report/suggest.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "report/ascii.hpp"
#include "report/diagnostics.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

constexpr std::size_t longest = 63;  // Only the start of a longer name is compared.

std::u32string folded(std::string_view text) {
  std::u32string codes;
  while (!text.empty() && codes.size() < longest) {
    const auto [code, size] = utf8::decode(text);
    codes += size == 1 ? static_cast<char32_t>(ascii::lower(text[0])) : code;
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return codes;
}

/// The optimal string alignment distance, or `bound` if it is no less than that.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b, std::size_t bound) {
  std::array<std::array<std::size_t, longest + 1>, 3> rows;
  std::iota(rows[0].begin(), rows[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& two_above = rows[(i + 1) % 3];
    std::size_t least = row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
      const bool is_swap = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (is_swap) row[j] = std::min(row[j], two_above[j - 2] + 1);
      least = std::min(least, row[j]);
    }
    if (least >= bound) return bound;
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

NearestName::NearestName(std::string_view misspelt) : misspelt_(folded(misspelt)) {}

bool NearestName::consider(std::string_view known) {
  const std::size_t distance = edit_distance(misspelt_, folded(known), distance_);
  if (distance >= distance_) return false;
  distance_ = distance;
  name_ = known;
  return true;
}

bool NearestName::is_close() const { return distance_ <= misspelt_.size() / 7 + (misspelt_.size() > 2 ? 1 : 0); }

std::string NearestName::advice() const {
  if (name_.empty()) return {};
  return is_close() ? "; did you mean " + quote(name_) + "?" : "; the nearest known name is " + quote(name_);
}

}  // namespace animc
