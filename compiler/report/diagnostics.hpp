// Where every stage leaves its faults.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "report/codes.hpp"
#include "report/place.hpp"

namespace animc {

struct Diagnostic {
  Code code;
  Place place;
  std::string message;
  std::optional<Place> other;  ///< A second place, printed as `file:line:column` at the end of the message.
};

class Diagnostics {
 public:
  /// A file's errors past this many are only counted, and so are its warnings and its notes.
  static constexpr std::size_t kept_per_file = 1000;

  /// The same fault at the same place, as in a constant that many clips use, is kept once.
  void report(Code code, Place place, std::string message, std::optional<Place> other = {});

  /// Whether a fault of this kind would only be counted, so that its message is not worth much work.
  bool is_flooded(Code code, Place place) const;
  std::size_t count(Severity severity) const { return totals_[static_cast<std::size_t>(severity)]; }
  /// In the order reported.
  const std::vector<Diagnostic>& kept() const { return kept_; }

 private:
  using Counts = std::array<std::size_t, 3>;  // By severity.

  std::vector<Diagnostic> kept_;
  std::set<std::tuple<std::uint32_t, std::uint32_t, std::string>> seen_;
  std::vector<Counts> by_file_;
  Counts totals_{};
};

/// A user's text as it goes into a message: in quotes, on one line, and cut short if it is long.
std::string quote(std::string_view text);

}  // namespace animc
