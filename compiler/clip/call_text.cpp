#include "clip/call_text.hpp"

#include "read/scanner.hpp"

namespace animc {

std::optional<CallText> parse_call_text(std::string_view text) {
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos) return {};
  CallText call{ascii::trim(text.substr(0, open)), {}};
  std::string_view rest = ascii::trim(text.substr(open + 1));
  if (!rest.ends_with(')')) return call;

  while (!rest.empty()) {
    const std::size_t end = std::min(rest.find(','), rest.size() - 1);
    call.words.push_back(rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
  std::vector<double> arguments;
  for (const std::string_view word : call.words) {
    const auto argument = parse_number(word);
    if (!argument) return call;
    arguments.push_back(*argument);
  }
  call.arguments = std::move(arguments);
  return call;
}

}  // namespace animc
