#include "report/diagnostics.hpp"

#include <utility>

#include "report/utf8.hpp"

namespace animc {

void Diagnostics::report(Code code, Place place, std::string message, std::optional<Place> other) {
  if (!is_flooded(code, place)) {
    if (!seen_.emplace(place.file, place.offset, message).second) return;
    kept_.push_back({code, place, std::move(message), other});
  }
  const auto severity = static_cast<std::size_t>(code->severity);
  if (place.file >= by_file_.size()) by_file_.resize(place.file + 1);
  ++by_file_[place.file][severity];
  ++totals_[severity];
}

bool Diagnostics::is_flooded(Code code, Place place) const {
  return place.file < by_file_.size() &&
         by_file_[place.file][static_cast<std::size_t>(code->severity)] >= kept_per_file;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 120;
  const std::string_view head = text.size() <= longest ? text : text.substr(0, utf8::advance(text, 0, longest));
  return std::string("'").append(utf8::printable(head)).append(head.size() < text.size() ? "...'" : "'");
}

}  // namespace animc
