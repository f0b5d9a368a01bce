#include "read/script/evaluator.hpp"

namespace animc::script {
namespace {

/// The result of `==`, `!=`, `===` or `!==` where the operands' types alone decide it.
std::optional<bool> equality_by_type(std::string_view op, const Value& left, const Value& right) {
  if (op[0] != '=' && op[0] != '!') return {};
  const bool is_strict = op.size() == 3, wants_equal = op[0] == '=';
  if (is_strict && left.held.index() != right.held.index()) return !wants_equal;
  if (left.is_nullish() || right.is_nullish()) return (left.is_nullish() && right.is_nullish()) == wants_equal;
  return {};
}

}  // namespace

Value Evaluator::too_large(const Expr& expr) { return unknown("limit", expr.offset, copies_.refusal()); }

/// A number or an Unknown.
Value Evaluator::to_number(const Expr& expr, const Value& operand) {
  if (const Unknown* inner = operand.unknown_or_slip()) return {inner, inner->offset};
  if (operand.as<std::string_view>() && !copies_.spend(operand.size())) return too_large(expr);
  const auto number = operand.to_number();
  return number ? Value{*number, expr.offset} : refuse(expr, "does arithmetic on an object, an array or a function");
}

Value Evaluator::unary(const Expr& expr, Frame* frame) {
  const Value operand = evaluate(expr.a, frame);
  if (expr.text == "!" && operand.unknown() == nullptr) return {!operand.is_truthy(), expr.offset};
  const Value number = to_number(expr, operand);
  return number.unknown() != nullptr ? number : Value{apply_unary(expr.text[0], *number.as<double>()), expr.offset};
}

Value Evaluator::binary(const Expr& expr, const Value& left, Frame* frame) {
  if (left.unknown() != nullptr) return left;
  const BinaryOperator& op = *find_binary_operator(expr.text);
  if (op.kind == BinaryOperator::Kind::other) return refuse(expr, "is neither arithmetic nor a comparison");
  if (op.kind == BinaryOperator::Kind::logical) {
    const bool left_decides = op.text == "??" ? !left.is_nullish() : left.is_truthy() == (op.text == "||");
    return left_decides ? left : evaluate(expr.b, frame);
  }

  const Value right = evaluate(expr.b, frame);
  if (right.unknown() != nullptr) return right;
  const auto *left_text = left.as<std::string_view>(), *right_text = right.as<std::string_view>();
  if (op.text == "+" && (left_text != nullptr || right_text != nullptr)) return join(expr, std::array{left, right});
  const bool is_comparison = op.kind == BinaryOperator::Kind::comparison;
  if (is_comparison) {
    if (const auto decided = equality_by_type(op.text, left, right)) return {*decided, expr.offset};
    if (left_text != nullptr && right_text != nullptr) {
      if (!copies_.spend(left.size())) return too_large(expr);
      return {op.apply(left_text->compare(*right_text), 0) != 0, expr.offset};
    }
  }

  const Value a = to_number(expr, left), b = to_number(expr, right);
  if (a.unknown() != nullptr || b.unknown() != nullptr) return a.unknown() != nullptr ? a : b;
  const double result = op.apply(*a.as<double>(), *b.as<double>());
  return is_comparison ? Value{result != 0, expr.offset} : Value{result, expr.offset};
}

Value Evaluator::conditional(const Expr& expr, Frame* frame) {
  const Value test = evaluate(expr.a, frame);
  if (test.unknown() != nullptr) return test;
  return evaluate(test.is_truthy() ? expr.b : script_[expr.b].next, frame);
}

Value Evaluator::interpolate(const Expr& expr, Frame* frame) {
  std::vector<Value> parts;
  for (ExprId part = expr.a; part != 0; part = script_[part].next) parts.push_back(evaluate(part, frame));
  return join(expr, parts);
}

/// A string or an Unknown.
Value Evaluator::join(const Expr& expr, std::span<const Value> parts) {
  std::string joined;
  for (const Value& part : parts) {
    if (const Unknown* inner = part.unknown_or_slip()) return {inner, inner->offset};
    if (part.container() == nullptr && !copies_.spend(part.size())) return too_large(expr);
    const auto text = part.to_string();
    if (!text) return refuse(expr, "makes text of an object, an array or a function");
    joined += *text;
  }
  return {std::string_view(strings_.emplace_back(std::move(joined))), expr.offset};
}

}  // namespace animc::script
