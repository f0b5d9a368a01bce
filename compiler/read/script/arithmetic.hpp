// JavaScript's operators and `Math`, on numbers. True is 1 and false is 0.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

namespace animc::script {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

struct BinaryOperator {
  enum class Kind : std::uint8_t { arithmetic, comparison, logical, other };
  std::string_view text;
  int precedence;
  Kind kind;
  double (*apply)(double, double);  ///< Null if numbers are not what it is for.
};
inline constexpr int power_precedence = 12, unary_precedence = 13;

/// Null if there is none.
const BinaryOperator* find_binary_operator(std::string_view text);

/// `op` is one of `-`, `+`, `!` and `~`.
double apply_unary(char op, double value);

bool is_truthy(double value);

/// One of `Math`'s pure functions.
struct MathFunction {
  std::string_view name;
  double (*apply)(std::span<const double>);
};

const MathFunction* find_math_function(std::string_view name);
std::optional<double> find_math_constant(std::string_view name);

}  // namespace animc::script
