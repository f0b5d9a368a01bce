#include "read/script/arithmetic.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace animc::script {
namespace {

using Arguments = std::span<const double>;
using OperatorKind = BinaryOperator::Kind;

std::uint32_t bits(double value) {
  return std::isfinite(value) ? static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(value, 0x1p32))) : 0;
}
double signed_value(std::uint32_t value) { return static_cast<std::int32_t>(value); }
double truth(bool value) { return value ? 1 : 0; }

double power(double base, double exponent) {
  return std::abs(base) == 1 && !std::isfinite(exponent) ? not_a_number : std::pow(base, exponent);
}

double round_half_up(double value) {
  const double below = std::floor(value);
  return std::copysign(value - below < 0.5 ? below : below + 1, value);
}

double greater(double a, double b) { return std::isnan(a) || a > b || (a == b && std::signbit(b)) ? a : b; }
double lesser(double a, double b) { return -greater(-a, -b); }
double hypotenuse(double a, double b) { return std::hypot(a, b); }

/// A missing argument is `undefined`.
double at(Arguments arguments, std::size_t index) { return index < arguments.size() ? arguments[index] : not_a_number; }

// clang-format off
constexpr BinaryOperator binary_operators[] = {
    {"+", 10, OperatorKind::arithmetic, [](double a, double b) { return a + b; }},
    {"-", 10, OperatorKind::arithmetic, [](double a, double b) { return a - b; }},
    {"*", 11, OperatorKind::arithmetic, [](double a, double b) { return a * b; }},
    {"/", 11, OperatorKind::arithmetic, [](double a, double b) { return a / b; }},
    {"%", 11, OperatorKind::arithmetic, [](double a, double b) { return std::fmod(a, b); }},
    {"**", power_precedence, OperatorKind::arithmetic, power},
    {"<<", 9, OperatorKind::arithmetic, [](double a, double b) { return signed_value(bits(a) << (bits(b) & 31)); }},
    {">>", 9, OperatorKind::arithmetic, [](double a, double b) { return std::floor(signed_value(bits(a)) / (1U << (bits(b) & 31))); }},
    {">>>", 9, OperatorKind::arithmetic, [](double a, double b) { return static_cast<double>(bits(a) >> (bits(b) & 31)); }},
    {"&", 6, OperatorKind::arithmetic, [](double a, double b) { return signed_value(bits(a) & bits(b)); }},
    {"^", 5, OperatorKind::arithmetic, [](double a, double b) { return signed_value(bits(a) ^ bits(b)); }},
    {"|", 4, OperatorKind::arithmetic, [](double a, double b) { return signed_value(bits(a) | bits(b)); }},
    {"<", 8, OperatorKind::comparison, [](double a, double b) { return truth(a < b); }},
    {">", 8, OperatorKind::comparison, [](double a, double b) { return truth(a > b); }},
    {"<=", 8, OperatorKind::comparison, [](double a, double b) { return truth(a <= b); }},
    {">=", 8, OperatorKind::comparison, [](double a, double b) { return truth(a >= b); }},
    {"===", 7, OperatorKind::comparison, [](double a, double b) { return truth(a == b); }},
    {"!==", 7, OperatorKind::comparison, [](double a, double b) { return truth(a != b); }},
    {"==", 7, OperatorKind::comparison, [](double a, double b) { return truth(a == b); }},
    {"!=", 7, OperatorKind::comparison, [](double a, double b) { return truth(a != b); }},
    {"&&", 3, OperatorKind::logical, [](double a, double b) { return is_truthy(a) ? b : a; }},
    {"||", 2, OperatorKind::logical, [](double a, double b) { return is_truthy(a) ? a : b; }},
    {"??", 1, OperatorKind::logical, nullptr},
    {"in", 8, OperatorKind::other, nullptr},
    {"instanceof", 8, OperatorKind::other, nullptr},
};

constexpr MathFunction math_functions[] = {
    {"abs", [](Arguments a) { return std::abs(at(a, 0)); }},
    {"acos", [](Arguments a) { return std::acos(at(a, 0)); }},
    {"acosh", [](Arguments a) { return std::acosh(at(a, 0)); }},
    {"asin", [](Arguments a) { return std::asin(at(a, 0)); }},
    {"asinh", [](Arguments a) { return std::asinh(at(a, 0)); }},
    {"atan", [](Arguments a) { return std::atan(at(a, 0)); }},
    {"atan2", [](Arguments a) { return std::atan2(at(a, 0), at(a, 1)); }},
    {"atanh", [](Arguments a) { return std::atanh(at(a, 0)); }},
    {"cbrt", [](Arguments a) { return std::cbrt(at(a, 0)); }},
    {"ceil", [](Arguments a) { return std::ceil(at(a, 0)); }},
    {"clz32", [](Arguments a) { return static_cast<double>(std::countl_zero(bits(at(a, 0)))); }},
    {"cos", [](Arguments a) { return std::cos(at(a, 0)); }},
    {"cosh", [](Arguments a) { return std::cosh(at(a, 0)); }},
    {"exp", [](Arguments a) { return std::exp(at(a, 0)); }},
    {"expm1", [](Arguments a) { return std::expm1(at(a, 0)); }},
    {"floor", [](Arguments a) { return std::floor(at(a, 0)); }},
    {"fround", [](Arguments a) { return static_cast<double>(static_cast<float>(at(a, 0))); }},
    {"hypot", [](Arguments a) { return std::accumulate(a.begin(), a.end(), 0.0, hypotenuse); }},
    {"imul", [](Arguments a) { return signed_value(bits(at(a, 0)) * bits(at(a, 1))); }},
    {"log", [](Arguments a) { return std::log(at(a, 0)); }},
    {"log10", [](Arguments a) { return std::log10(at(a, 0)); }},
    {"log1p", [](Arguments a) { return std::log1p(at(a, 0)); }},
    {"log2", [](Arguments a) { return std::log2(at(a, 0)); }},
    {"max", [](Arguments a) { return std::accumulate(a.begin(), a.end(), -infinity, greater); }},
    {"min", [](Arguments a) { return std::accumulate(a.begin(), a.end(), infinity, lesser); }},
    {"pow", [](Arguments a) { return power(at(a, 0), at(a, 1)); }},
    {"round", [](Arguments a) { return round_half_up(at(a, 0)); }},
    {"sign", [](Arguments a) { return is_truthy(at(a, 0)) ? std::copysign(1.0, at(a, 0)) : at(a, 0); }},
    {"sin", [](Arguments a) { return std::sin(at(a, 0)); }},
    {"sinh", [](Arguments a) { return std::sinh(at(a, 0)); }},
    {"sqrt", [](Arguments a) { return std::sqrt(at(a, 0)); }},
    {"tan", [](Arguments a) { return std::tan(at(a, 0)); }},
    {"tanh", [](Arguments a) { return std::tanh(at(a, 0)); }},
    {"trunc", [](Arguments a) { return std::trunc(at(a, 0)); }},
};
// clang-format on

}  // namespace

bool is_truthy(double value) { return value != 0 && !std::isnan(value); }

const BinaryOperator* find_binary_operator(std::string_view text) {
  if (text.empty() || text[0] == ',' || text[0] == '}' || text[0] == ']') return nullptr;  // What ends most operands.
  for (const BinaryOperator& known : binary_operators) {
    if (known.text == text) return &known;
  }
  return nullptr;
}

double apply_unary(char op, double value) {
  switch (op) {
    case '-': return -value;
    case '!': return truth(!is_truthy(value));
    case '~': return signed_value(~bits(value));
    default: return value;
  }
}

const MathFunction* find_math_function(std::string_view name) {
  for (const MathFunction& known : math_functions) {
    if (known.name == name) return &known;
  }
  return nullptr;
}

std::optional<double> find_math_constant(std::string_view name) {
  using namespace std::numbers;
  constexpr std::pair<std::string_view, double> constants[] = {
      {"PI", pi},       {"E", e},           {"LN2", ln2},     {"LN10", ln10},
      {"LOG2E", log2e}, {"LOG10E", log10e}, {"SQRT2", sqrt2}, {"SQRT1_2", sqrt2 / 2}};
  for (const auto& [known, value] : constants) {
    if (known == name) return value;
  }
  return {};
}

}  // namespace animc::script
