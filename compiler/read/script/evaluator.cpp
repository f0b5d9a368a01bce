#include "read/script/evaluator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "read/scanner.hpp"
#include "report/diagnostics.hpp"
#include "report/source.hpp"
#include "report/suggest.hpp"
#include "report/utf8.hpp"

namespace animc::script {
namespace {

using Kind = Expr::Kind;

constexpr unsigned copy_mebibytes = 64;
constexpr std::uint64_t least_call_steps = 1'000'000, call_steps_a_byte = 8;
/// Of expressions within expressions, through constants and calls. The parser allows four for each level of nesting.
constexpr int max_depth = 5 * max_nesting;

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

/// Whether every object has a member of this name.
bool is_inherited(std::string_view key) {
  constexpr std::string_view names[] = {"constructor",    "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable",
                                        "toLocaleString", "toString",       "valueOf",       "__proto__"};
  return std::find(std::begin(names), std::end(names), key) != std::end(names);
}

std::string_view describe(const Expr& expr) {
  switch (expr.kind) {
    case Kind::other: return expr.text;
    case Kind::assignment: return "an assignment";
    case Kind::accessor: return "a getter or a setter";
    case Kind::type: return "a class";
    case Kind::tagged: return "a tagged template";
    default: return "an operation of the running game";
  }
}

}  // namespace

std::string Allowance::refusal() const {
  return fmt::format("constants expand past the size limit of {} MiB plus 32 times the script", mebibytes_);
}

Evaluator::Evaluator(const Script& script, Aliases* aliases)
    : script_(script),
      aliases_(aliases),
      constants_(script.bindings.size()),
      progress_(script.bindings.size()),
      copies_(copy_mebibytes, script.source.size()),
      steps_left_(least_call_steps + call_steps_a_byte * script.source.size()) {}

void Evaluator::forget_results() {
  if (std::exchange(must_keep_, false)) {
    kept_ = {containers_.size(), unknowns_.size(), strings_.size(), deferred_.size(), frames_.size()};
  }
  const auto shorten = [](auto& values, std::size_t size) {
    while (values.size() > size) values.pop_back();
  };
  shorten(containers_, kept_.containers);
  shorten(unknowns_, kept_.unknowns);
  shorten(strings_, kept_.strings);
  shorten(deferred_, kept_.deferred);
  shorten(frames_, kept_.frames);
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

/// Outside calls, each expression is worked out at most once, so only the steps within them are counted.
void Evaluator::spend_step(const Frame* frame) {
  if (frame != nullptr && frame->depth > 0 && steps_left_ > 0) --steps_left_;
}

Value Evaluator::evaluate(ExprId id, Frame* frame) {
  if (depth_ >= max_depth) return unknown("limit", script_[id].offset, too_deep(0).message);
  spend_step(frame);
  ++depth_;
  const Value value = work_out(id, frame);
  --depth_;
  return value;
}

Value Evaluator::work_out(ExprId id, Frame* frame) {
  const Expr& expr = script_[id];
  switch (expr.kind) {
    case Kind::number: return {expr.number, expr.offset};
    case Kind::string: return {expr.text, expr.offset};
    case Kind::name: return name(expr, frame);
    case Kind::bound: return bound(expr, expr.a, frame);
    case Kind::argument: return argument(expr, *frame);
    case Kind::interpolate: return interpolate(expr, frame);
    case Kind::array:
    case Kind::object: return container(id, frame);
    case Kind::hole: return {Undefined{}, expr.offset};
    case Kind::member:
    case Kind::call:
    case Kind::binary: return chain(id, frame);
    case Kind::unary: return unary(expr, frame);
    case Kind::conditional: return conditional(expr, frame);
    case Kind::function: return {Closure{expr.a, frame}, expr.offset};
    case Kind::fallback: {
      const Value given = evaluate(expr.a, frame);
      return given.as<Undefined>() ? evaluate(expr.b, frame) : given;
    }
    default: return refuse(expr, fmt::format("cannot be used in a clip: it is {}", describe(expr)));
  }
}

/// `a + b + c` and `a.b().c` lean to the left with no bound on their depth, so they are walked and not recursed into.
Value Evaluator::chain(ExprId id, Frame* frame) {
  const auto is_link = [](const Expr& e) {
    return e.kind == Kind::member || e.kind == Kind::call || e.kind == Kind::binary;
  };
  std::vector<ExprId> links;
  for (; is_link(script_[id]); id = script_[id].a) links.push_back(id);

  Value value = evaluate(id, frame);
  bool is_cut_short = false;  // By a `?.` after nothing.
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    const Expr& expr = script_[*link];
    spend_step(frame);
    is_cut_short = expr.kind != Kind::binary && (is_cut_short || (expr.is_optional && value.is_nullish()));
    if (is_cut_short) {
      value = {Undefined{}, expr.offset};
    } else if (expr.kind == Kind::binary) {
      value = binary(expr, value, frame);
    } else {
      value = expr.kind == Kind::member ? member(expr, value, frame) : call(*link, value, frame);
    }
  }
  return value;
}

Value Evaluator::member(const Expr& expr, const Value& object, Frame* frame) {
  if (const Unknown* inner = object.unknown_or_slip()) return through(expr, {inner});
  const Value key_value = key_of(expr, frame);
  if (key_value.unknown() != nullptr) return key_value;
  const std::string_view key = *key_value.as<std::string_view>();

  if (const auto* standard = object.as<Standard>()) return standard_member(expr, *standard, key);
  const auto* text = object.as<std::string_view>();
  if (text != nullptr && key == "length" && copies_.spend(text->size())) return {length_of(*text), expr.offset};
  const Container* parts = object.container();
  if (parts == nullptr) return refuse(expr, "is not a member of a constant object or array");
  if (parts->flaw != nullptr) return through(expr, {parts->flaw});
  if (parts->is_array && key == "length") return {static_cast<double>(parts->entries.size()), expr.offset};
  for (const Container::Entry& repeat : parts->repeats) {
    if (!copies_.spend(1)) return too_large(expr);
    if (repeat.key == key)
      return unknown("duplicate-field", repeat.key_offset, fmt::format("field {} is written twice", quote(key)));
  }
  if (const auto* entry = parts->is_array ? item_at(*parts, key) : parts->find(key)) {
    return through(expr, value_of(*entry));
  }
  if (parts->is_array ? !key.empty() && ascii::is_letter(key[0]) : is_inherited(key)) {
    return refuse(expr, "is not a field of the constant, and methods are not run");
  }

  NearestName nearest(key);
  if (!parts->is_array && parts->entries.size() <= 32) {
    for (const auto& entry : parts->entries) nearest.consider(entry.key);
  }
  return {Undefined{refuse(expr, "does not exist" + nearest.advice()).unknown()}, expr.offset};
}

Value Evaluator::standard_member(const Expr& expr, Standard owner, std::string_view key) {
  if (script_.replaced_members.contains(key)) return refuse(expr, "is replaced while the script runs");
  if (owner == Standard::object && key == "freeze") return {Standard::freeze, expr.offset};
  if (owner != Standard::math) return refuse(expr, "is not run; of Object's functions, only 'freeze' is known");
  if (const auto constant = find_math_constant(key)) return {*constant, expr.offset};
  if (const MathFunction* function = find_math_function(key)) return {function, expr.offset};
  return refuse(expr, "is none of Math's constants and pure functions");
}

Frame* Evaluator::enter(const Closure& callee, Container arguments, ExprId site, const Frame* caller) {
  const int depth = site == 0 ? 0 : 1 + (caller != nullptr ? caller->depth : 0);
  frames_.push_back({callee, std::move(arguments), site, depth, frames_.size()});
  return &frames_.back();
}

Value Evaluator::call_own(ExprId id, const Closure& callee, Container arguments, const Frame* frame) {
  const Expr& expr = script_[id];
  const Function& function = script_.functions[callee.function];
  if (function.is_resumable) return refuse(expr, "calls an 'async' function or a generator");
  if (function.body == 0) return refuse(expr, "calls a function whose body is not one expression or one 'return'");
  if (frame != nullptr && frame->depth >= max_nesting) return unknown("limit", expr.offset, too_deep(0).message);
  if (steps_left_ == 0) {
    return unknown("limit", expr.offset,
                   fmt::format("calls of the script's functions are past the limit of {} steps plus {} for each byte",
                               least_call_steps, call_steps_a_byte));
  }
  return through(expr, evaluate(function.body, enter(callee, std::move(arguments), id, frame)));
}

Value Evaluator::call(ExprId id, const Value& callee, Frame* frame) {
  const Expr& expr = script_[id];
  if (const Unknown* inner = callee.unknown(); inner != nullptr && inner->code->id == "limit") return callee;
  const auto* function = callee.as<const MathFunction*>();
  const bool is_freeze = callee.as<Standard>() && *callee.as<Standard>() == Standard::freeze;
  if (function == nullptr && !is_freeze && !callee.as<Closure>()) {
    return refuse(expr, "is a call; only Math's pure functions and the script's own constant ones are worked out");
  }
  Container arguments = arguments_of(expr, frame);
  if (arguments.flaw != nullptr) return {arguments.flaw, arguments.flaw->offset};
  if (is_freeze) return arguments.entries.empty() ? Value{Undefined{}, expr.offset} : value_of(arguments.entries[0]);
  if (function == nullptr) return call_own(id, *callee.as<Closure>(), std::move(arguments), frame);

  std::vector<double> numbers;
  for (const Container::Entry& argument : arguments.entries) {
    const Value number = to_number(expr, value_of(argument));
    if (number.unknown() != nullptr) return number;
    numbers.push_back(*number.as<double>());
  }
  return {(*function)->apply(numbers), expr.offset};
}

}  // namespace animc::script
