#include "read/script/ease_function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "read/script/evaluator.hpp"
#include "read/script/parser.hpp"
#include "report/source.hpp"

namespace animc::script {
namespace {

using Kind = Expr::Kind;

}  // namespace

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

/// Calls the ease with an argument that is not known. What comes to a value all the same is a constant, and the rest is
/// taken apart. A call of one of the script's functions gives way to its body.
class Folder {
 public:
  explicit Folder(Evaluator& evaluator) : evaluator_(evaluator), script_(evaluator.script()) {}

  Term fold_ease(const Closure& ease) {
    const Function& function = script_.functions[ease.function];
    argument_ = evaluator_.refuse(script_[function.parameters], "is the argument of an ease").unknown();
    Container arguments;
    arguments.entries.push_back({.value = {argument_}});
    return fold(function.body, evaluator_.enter(ease, std::move(arguments), 0, nullptr), 0);
  }

 private:
  Term fold(ExprId id, Frame* frame, int depth) {
    const Expr& expr = script_[id];
    if (depth > 4 * max_nesting) throw too_deep(expr.offset);
    const Value value = evaluator_.evaluate(id, frame);
    const Unknown* unknown = value.unknown();
    if (unknown == nullptr || (unknown != argument_ && unknown->cause != argument_)) return constant(expr, value);

    const auto part = [&](ExprId operand) { return fold(operand, frame, depth + 1); };
    switch (expr.kind) {
      case Kind::name: {
        const Binding& parameter = script_.bindings[script_.resolve(expr)];
        return fold(parameter.value, evaluator_.frame_of(parameter, frame), depth + 1);
      }
      case Kind::argument: {
        const Deferred* given = frame->arguments.entries[expr.a].deferred;
        return given != nullptr ? fold(given->expr, given->frame, depth + 1) : counted(expr, {Kind::name});
      }
      case Kind::fallback: return part(evaluator_.evaluate(expr.a, frame).as<Undefined>() ? expr.b : expr.a);
      case Kind::unary: {
        Term term = counted(expr, {.kind = Kind::unary, .sign = expr.text[0]});
        term.operands.push_back(part(expr.a));
        return term;
      }
      case Kind::binary: {
        Term term = counted(expr, {.kind = Kind::binary, .op = find_binary_operator(expr.text)});
        if (term.op->apply == nullptr) refuse(expr, "is not arithmetic");
        for (const ExprId operand : {expr.a, expr.b}) term.operands.push_back(part(operand));
        return term;
      }
      case Kind::conditional: {
        const Value test = evaluator_.evaluate(expr.a, frame);
        if (test.unknown() == nullptr) return part(test.is_truthy() ? expr.b : script_[expr.b].next);
        Term term = counted(expr, {Kind::conditional});
        for (const ExprId operand : {expr.a, expr.b, script_[expr.b].next}) term.operands.push_back(part(operand));
        return term;
      }
      case Kind::call: return call(id, frame, depth);
      default: refuse(expr, "cannot be used in an ease, which holds only arithmetic, comparisons, '?:' and calls");
    }
  }

  Term call(ExprId id, Frame* frame, int depth) {
    const Expr& expr = script_[id];
    const Value callee = evaluator_.evaluate(expr.a, frame);
    if (const auto* own = callee.as<Closure>()) {
      Container arguments = evaluator_.arguments_of(expr, frame);
      if (arguments.flaw != nullptr) refuse(expr, "spreads the argument of an ease");
      return fold(script_.functions[own->function].body, evaluator_.enter(*own, std::move(arguments), id, frame),
                  depth + 1);
    }
    if (!callee.as<const MathFunction*>()) refuse(expr, "cannot be called in an ease");
    Term term = counted(expr, {.kind = Kind::call, .function = *callee.as<const MathFunction*>()});
    for (ExprId item = expr.b; item != 0; item = script_[item].next) {
      term.operands.push_back(fold(item, frame, depth + 1));
    }
    if (term.operands.size() > max_arguments) refuse(expr, fmt::format("has more than {} arguments", max_arguments));
    return term;
  }

  Term constant(const Expr& expr, const Value& value) {
    if (const Unknown* unknown = value.unknown_or_slip()) {
      throw ReadFault{unknown->code, unknown->offset, unknown->message()};
    }
    if (!value.as<double>() && !value.as<bool>()) refuse(expr, "is not a number");
    return counted(expr, {Kind::number, value.to_number().value_or(0)});
  }

  Term counted(const Expr& expr, Term term) {
    if (++terms_ <= max_ease_terms) return term;
    throw ReadFault{"limit", expr.offset,
                    fmt::format("an ease function is past the limit of {} terms", max_ease_terms)};
  }

  [[noreturn]] void refuse(const Expr& expr, std::string_view predicate) {
    throw ReadFault{"bad-ease", expr.offset, evaluator_.refuse(expr, predicate).unknown()->message()};
  }

  Evaluator& evaluator_;
  const Script& script_;
  const Unknown* argument_ = nullptr;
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

EaseFunction::EaseFunction(Evaluator& evaluator, const Closure& ease) {
  const Script& script = evaluator.script();
  const Function& function = script.functions[ease.function];
  const Expr& parameter = script[function.parameters];
  bool takes_one_argument = parameter.kind == Kind::name;
  for (ExprId other = parameter.next; other != 0; other = script[other].next) {
    takes_one_argument &= script[other].kind == Kind::assignment;
  }
  if (!takes_one_argument || function.body == 0 || function.is_resumable) {
    throw ReadFault{"bad-ease", script[function.expr].offset,
                    "an ease function must take one argument, and its body must be one expression or one 'return', "
                    "such as 't => t * t'"};
  }
  body_ = std::make_shared<const Term>(Folder(evaluator).fold_ease(ease));
}

EaseFunction EaseFunction::parse(std::string_view text) {
  const std::string terminated(text);
  Script script;
  script.source = terminated;
  const ExprId function = Parser(script).parse_lone_expression();
  Evaluator evaluator(script);
  return {evaluator, Closure{script[function].kind == Kind::function ? script[function].a : 0, nullptr}};
}

double EaseFunction::operator()(double t) const { return value_of(*body_, t); }

std::string EaseFunction::text() const { return fmt::format("t => {}", text_of(*body_)); }

}  // namespace animc::script
