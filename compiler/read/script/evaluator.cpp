#include "read/script/evaluator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <tuple>

#include "report/diagnostics.hpp"
#include "report/suggest.hpp"
#include "report/utf8.hpp"

namespace animc::script {
namespace {

using Kind = Expr::Kind;

constexpr unsigned copy_mebibytes = 64;

/// In UTF-16 units, as JavaScript counts.
double length_of(std::string_view text) {
  const auto is_lead_of_four = [](char c) { return static_cast<unsigned char>(c) >= 0xF0; };
  return static_cast<double>(utf8::length(text)) +
         static_cast<double>(std::count_if(text.begin(), text.end(), is_lead_of_four));
}

const Container::Entry* item_at(const Container& array, std::string_view key) {
  std::size_t index = 0;
  std::from_chars(key.data(), key.data() + key.size(), index);
  return index < array.entries.size() && std::to_string(index) == key ? &array.entries[index] : nullptr;
}

std::string_view why_not_constant(Binding::Kind kind) {
  switch (kind) {
    case Binding::Kind::parameter: return "is a parameter, which has a value only when the script runs";
    case Binding::Kind::import: return "is imported, and imports are not followed";
    case Binding::Kind::type: return "is a class";
    case Binding::Kind::twice: return "is declared twice";
    default: return "is a variable; only a 'const' with a value is known without running the script";
  }
}

}  // namespace

std::string Allowance::refusal() const {
  return fmt::format("constants expand past the size limit of {} MiB plus 32 times the script", mebibytes_);
}

Evaluator::Evaluator(const Script& script) : script_(script), copies_(copy_mebibytes, script.source.size()) {
  evaluate_constants();
  for (const Change& change : script.changes) find_change(change);
  if (!changed_.empty()) {
    forget_results();
    copies_ = Allowance(copy_mebibytes, script.source.size());
    evaluate_constants();
  }
  kept_ = {containers_.size(), unknowns_.size(), strings_.size()};
}

void Evaluator::forget_results() {
  while (containers_.size() > kept_.containers) containers_.pop_back();
  while (unknowns_.size() > kept_.unknowns) unknowns_.pop_back();
  strings_.resize(kept_.strings);
}

// A constant can use those before it in its function, and any in the functions around it. Those functions have lower
// scope numbers, so in this order no constant waits for another, however long their chain is.
void Evaluator::evaluate_constants() {
  std::vector<std::tuple<ScopeId, bool, BindingId>> order;
  for (BindingId id = 1; id < script_.bindings.size(); ++id) {
    const Binding& binding = script_.bindings[id];
    const bool is_hoisted = binding.ready == 0;
    if (binding.kind == Binding::Kind::constant)
      order.emplace_back(script_.function_of(binding.scope), !is_hoisted, id);
  }
  std::sort(order.begin(), order.end());
  constants_.assign(script_.bindings.size(), {});
  for (const auto& [function, is_late, id] : order) constants_[id] = evaluate(script_.bindings[id].value);
}

Value Evaluator::unknown(Code code, std::uint32_t offset, std::string reason) {
  unknowns_.push_back({code, offset, std::move(reason)});
  return {&unknowns_.back(), offset};
}

Value Evaluator::refuse(const Expr& expr, std::string_view predicate) {
  return unknown("not-constant", expr.offset, fmt::format("{} {}", quote(script_.source_of(expr)), predicate));
}

/// A value as `expr` fetches it. Faults in a container are shown where it is written, and others where they are used.
Value Evaluator::through(const Expr& expr, const Value& value) {
  if (value.container() != nullptr) return value;
  const Unknown* inner = value.unknown();
  if (inner == nullptr) return {value.held, expr.offset};
  unknowns_.push_back({inner->code, expr.offset, {}, script_.source_of(expr), inner->cause ? inner->cause : inner});
  return {&unknowns_.back(), expr.offset};
}

Value Evaluator::evaluate(ExprId id) {
  const Expr& expr = script_[id];
  switch (expr.kind) {
    case Kind::number: return {expr.number, expr.offset};
    case Kind::string: return {expr.text, expr.offset};
    case Kind::name: return name(expr);
    case Kind::bound: return constants_[expr.a];
    case Kind::interpolate: return interpolate(expr);
    case Kind::array:
    case Kind::object: return container(id);
    case Kind::hole: return {Undefined{}, expr.offset};
    case Kind::member:
    case Kind::call:
    case Kind::binary: return chain(id);
    case Kind::unary: return unary(expr);
    case Kind::conditional: return conditional(expr);
    case Kind::function: return {Function{id}, expr.offset};
    case Kind::fallback: {
      const Value given = evaluate(expr.a);
      return given.as<Undefined>() ? evaluate(expr.b) : given;
    }
    default:
      return refuse(expr, fmt::format("cannot be used in a clip: it is {}",
                                      expr.kind == Kind::other ? expr.text : "no plain value"));
  }
}

Value Evaluator::name(const Expr& expr) {
  const BindingId id = script_.resolve(expr);
  if (id == 0) return global(expr);
  const Binding& binding = script_.bindings[id];
  if (binding.kind != Binding::Kind::constant) return refuse(expr, why_not_constant(binding.kind));
  if (expr.offset < binding.ready && script_.function_of(expr.a) == script_.function_of(binding.scope)) {
    const bool is_in_own_value = expr.offset >= script_[binding.value].offset;
    return refuse(expr, is_in_own_value ? "refers to itself" : "is used before it is defined");
  }
  return through(expr, constants_[id]);
}

Value Evaluator::global(const Expr& expr) {
  if (expr.text == "true" || expr.text == "false") return {expr.text == "true", expr.offset};
  if (expr.text == "null") return {Null{}, expr.offset};
  if (expr.text == "undefined") return {Undefined{}, expr.offset};
  if (expr.text == "Infinity") return {std::numeric_limits<double>::infinity(), expr.offset};
  if (expr.text == "NaN") return {std::numeric_limits<double>::quiet_NaN(), expr.offset};
  if (expr.text == "Math") return {MathObject{}, expr.offset};
  return refuse(expr, "is not a 'const' in scope");
}

/// `a + b + c` and `a.b().c` lean to the left with no bound on their depth, so they are walked and not recursed into.
Value Evaluator::chain(ExprId id) {
  const auto is_link = [](const Expr& e) {
    return e.kind == Kind::member || e.kind == Kind::call || e.kind == Kind::binary;
  };
  std::vector<const Expr*> links;
  for (; is_link(script_[id]); id = script_[id].a) links.push_back(&script_[id]);

  Value value = evaluate(id);
  bool is_cut_short = false;  // By a `?.` after nothing.
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    const Expr& expr = **link;
    is_cut_short = expr.kind != Kind::binary && (is_cut_short || (expr.is_optional && value.is_nullish()));
    if (is_cut_short) {
      value = {Undefined{}, expr.offset};
    } else if (expr.kind == Kind::binary) {
      value = binary(expr, value);
    } else {
      value = expr.kind == Kind::member ? member(expr, value) : call(expr, value);
    }
  }
  return value;
}

Value Evaluator::member(const Expr& expr, const Value& object) {
  if (const Unknown* inner = object.unknown_or_slip()) return through(expr, {inner});
  const Value key_value = key_of(expr);
  if (key_value.unknown() != nullptr) return key_value;
  const std::string_view key = *key_value.as<std::string_view>();

  if (object.as<MathObject>()) {
    if (const auto constant = find_math_constant(key)) return {*constant, expr.offset};
    if (const MathFunction* function = find_math_function(key)) return {function, expr.offset};
    return refuse(expr, "is none of Math's constants and pure functions");
  }
  const auto* text = object.as<std::string_view>();
  if (text != nullptr && key == "length" && copies_.spend(text->size())) return {length_of(*text), expr.offset};
  const Container* parts = object.container();
  if (parts == nullptr) return refuse(expr, "is not a member of a constant object or array");
  if (parts->flaw != nullptr) return through(expr, {parts->flaw});
  if (parts->is_array && key == "length") return {static_cast<double>(parts->entries.size()), expr.offset};
  if (const auto* entry = parts->is_array ? item_at(*parts, key) : parts->find(key)) return through(expr, entry->value);

  NearestName nearest(key);
  if (!parts->is_array && parts->entries.size() <= 32) {
    for (const auto& entry : parts->entries) nearest.consider(entry.key);
  }
  return {Undefined{refuse(expr, "does not exist" + nearest.advice()).unknown()}, expr.offset};
}

Value Evaluator::call(const Expr& expr, const Value& callee) {
  const auto* function = callee.as<const MathFunction*>();
  if (function == nullptr) return refuse(expr, "is a call; nothing is executed but Math's pure functions");
  const Container arguments = arguments_of(expr);
  if (arguments.flaw != nullptr) return {arguments.flaw, arguments.flaw->offset};

  std::vector<double> numbers;
  for (const Container::Entry& argument : arguments.entries) {
    const Value number = to_number(expr, argument.value);
    if (number.unknown() != nullptr) return number;
    numbers.push_back(*number.as<double>());
  }
  return {(*function)->apply(numbers), expr.offset};
}

}  // namespace animc::script
