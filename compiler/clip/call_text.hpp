#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace animc {

/// A text such as `rgb(1, 2, 3)` or `steps(4)`.
struct CallText {
  std::string_view name;                         ///< All that comes before the `(`.
  std::optional<std::vector<double>> arguments;  ///< Empty unless they are all numbers and the `)` ends the text.
  std::vector<std::string_view> words;           ///< The arguments as written. None unless the `)` ends the text.
};

/// Empty if the text has no `(`.
std::optional<CallText> parse_call_text(std::string_view text);

}  // namespace animc
