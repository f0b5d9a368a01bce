#include "read/script/ease_function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "read/script/evaluator.hpp"
#include "read/script/parser.hpp"

namespace animc::script {

using Kind = Expr::Kind;

/// A number, the argument (a `name`), or an operation on other terms.
struct EaseFunction::Term {
  Kind kind;
  double number = 0;
  char sign = 0;
  const BinaryOperator* op = nullptr;
  const MathFunction* function = nullptr;
  std::vector<Term> operands;
};

namespace {

using Term = EaseFunction::Term;
constexpr std::size_t max_arguments = 8;

class Folder {
 public:
  Folder(Evaluator& evaluator, ExprId function) : evaluator_(evaluator), script_(evaluator.script()) {
    const Expr& whole = script_[function];
    for (ExprId id = function - 1; id > 0 && script_[id].offset >= whole.offset; --id) {
      if (script_[id].kind == Kind::name && script_.resolve(script_[id]) == whole.b)
        uses_.push_back(script_[id].offset);
    }
    std::sort(uses_.begin(), uses_.end());
  }

  Term fold(ExprId id) {
    const Expr& expr = script_[id];
    if (++terms_ > max_ease_terms) {
      throw ReadFault{"limit", expr.offset,
                      fmt::format("an ease function is past the limit of {} terms", max_ease_terms)};
    }
    if (!uses_argument(expr)) return constant(id);
    Term term{expr.kind};
    if (expr.kind == Kind::unary) {
      term.sign = expr.text[0];
      term.operands.push_back(fold(expr.a));
    } else if (expr.kind == Kind::binary) {
      term.op = find_binary_operator(expr.text);
      if (term.op->apply == nullptr) refuse(expr, "is not arithmetic");
      for (const ExprId operand : {expr.a, expr.b}) term.operands.push_back(fold(operand));
    } else if (expr.kind == Kind::conditional) {
      for (const ExprId operand : {expr.a, expr.b, script_[expr.b].next}) term.operands.push_back(fold(operand));
    } else if (expr.kind == Kind::call) {
      const Value callee = evaluator_.evaluate(expr.a);
      if (!callee.as<const MathFunction*>()) refuse(expr, "is a call; an ease can call only Math's pure functions");
      term.function = *callee.as<const MathFunction*>();
      for (ExprId item = expr.b; item != 0; item = script_[item].next) term.operands.push_back(fold(item));
      if (term.operands.size() > max_arguments) refuse(expr, fmt::format("has more than {} arguments", max_arguments));
    } else if (expr.kind != Kind::name) {
      refuse(expr, "cannot be used in an ease, which holds only arithmetic, comparisons, '?:' and Math");
    }
    return term;
  }

 private:
  bool uses_argument(const Expr& expr) const {
    const auto use = std::lower_bound(uses_.begin(), uses_.end(), expr.offset);
    return use != uses_.end() && *use < expr.end;
  }

  Term constant(ExprId id) {
    const Value value = evaluator_.evaluate(id);
    if (const Unknown* unknown = value.unknown_or_slip())
      throw ReadFault{unknown->code, unknown->offset, unknown->message()};
    if (!value.as<double>() && !value.as<bool>()) refuse(script_[id], "is not a number");
    return {Kind::number, value.to_number().value_or(0)};
  }

  [[noreturn]] void refuse(const Expr& expr, std::string_view predicate) {
    throw ReadFault{"bad-ease", expr.offset, evaluator_.refuse(expr, predicate).unknown()->message()};
  }

  Evaluator& evaluator_;
  const Script& script_;
  std::vector<std::uint32_t> uses_;  // Of the argument, as offsets.
  std::size_t terms_ = 0;
};

double value_of(const Term& term, double t) {
  const auto operand = [&](std::size_t index) { return value_of(term.operands[index], t); };
  switch (term.kind) {
    case Kind::name: return t;
    case Kind::unary: return apply_unary(term.sign, operand(0));
    case Kind::binary: return term.op->apply(operand(0), operand(1));
    case Kind::conditional: return operand(is_truthy(operand(0)) ? 1 : 2);
    case Kind::call: {
      std::array<double, max_arguments> arguments{};
      for (std::size_t i = 0; i < term.operands.size(); ++i) arguments[i] = operand(i);
      return term.function->apply(std::span(arguments).first(term.operands.size()));
    }
    default: return term.number;
  }
}

bool is_negative(const Term& term) { return std::signbit(term.number) && !std::isnan(term.number); }

int precedence_of(const Term& term) {
  if (term.kind == Kind::conditional) return 0;
  if (term.kind == Kind::binary) return term.op->precedence;
  return term.kind == Kind::unary || is_negative(term) ? unary_precedence : unary_precedence + 1;
}

/// In parentheses if it binds less tightly than `least`.
std::string text_of(const Term& term, int least = 0) {
  if (precedence_of(term) < least) return fmt::format("({})", text_of(term));
  const std::vector<Term>& operands = term.operands;
  switch (term.kind) {
    case Kind::name: return "t";
    case Kind::unary: return fmt::format("{}{}", term.sign, text_of(operands[0], unary_precedence + 1));
    case Kind::binary: {
      const int own = term.op->precedence;
      const bool is_power = own == power_precedence;
      return fmt::format("{} {} {}", text_of(operands[0], is_power ? unary_precedence + 1 : own), term.op->text,
                         text_of(operands[1], is_power ? own : own + 1));
    }
    case Kind::conditional:
      return fmt::format("{} ? {} : {}", text_of(operands[0], 1), text_of(operands[1]), text_of(operands[2]));
    case Kind::call: {
      std::string arguments;
      for (const Term& operand : operands) arguments.append(arguments.empty() ? "" : ", ").append(text_of(operand));
      return fmt::format("Math.{}({})", term.function->name, arguments);
    }
    default: return fmt::format("{}{}", is_negative(term) ? "-" : "", number_to_string(std::abs(term.number)));
  }
}

}  // namespace

EaseFunction::EaseFunction(Evaluator& evaluator, ExprId function) {
  const Expr& expr = evaluator.script()[function];
  if (expr.kind != Kind::function || expr.a == 0) {
    throw ReadFault{"bad-ease", expr.offset,
                    "an ease function must be an arrow function of one argument whose body is an expression, such as "
                    "'t => t * t'"};
  }
  body_ = std::make_shared<const Term>(Folder(evaluator, function).fold(expr.a));
}

EaseFunction EaseFunction::parse(std::string_view text) {
  const std::string terminated(text);
  Script script;
  script.source = terminated;
  const ExprId function = Parser(script).parse_lone_expression();
  Evaluator evaluator(script);
  return {evaluator, function};
}

double EaseFunction::operator()(double t) const { return value_of(*body_, t); }

std::string EaseFunction::text() const { return fmt::format("t => {}", text_of(*body_)); }

}  // namespace animc::script
