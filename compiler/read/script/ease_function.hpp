// An ease written as a function: `t => t * t * (3 - 2 * t)`.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace animc::script {

class Evaluator;
struct Closure;

/// Counts operations, numbers and uses of the argument, after constants are folded.
inline constexpr std::size_t max_ease_terms = 250;

class EaseFunction {
 public:
  /// Both throw a ReadFault.
  EaseFunction(Evaluator& evaluator, const Closure& ease);
  static EaseFunction parse(std::string_view text);

  double operator()(double t) const;
  /// With its constants folded and its argument called `t`. It parses to the same function and the same text.
  std::string text() const;

  struct Term;

 private:
  std::shared_ptr<const Term> body_;
};

}  // namespace animc::script
