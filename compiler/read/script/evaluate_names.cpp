// Constants, parameters and globals.
#include <algorithm>
#include <limits>
#include <utility>

#include "read/script/evaluator.hpp"
#include "read/script/variables.hpp"
#include "report/source.hpp"

namespace animc::script {
namespace {

using Kind = Expr::Kind;

std::string_view why_not_constant(Binding::Kind kind) {
  switch (kind) {
    case Binding::Kind::parameter: return "is a parameter, which has a value only when the script runs";
    case Binding::Kind::import: return "is imported, and imports are not followed";
    case Binding::Kind::type: return "is a class";
    case Binding::Kind::twice: return "is declared twice";
    case Binding::Kind::reassigned: return "is assigned again while the script runs";
    default: return "is a variable, which gets its value only when the script runs";
  }
}

/// The bindings that working out an expression may need.
std::vector<BindingId> bindings_in(const Script& script, ExprId whole) {
  std::vector<BindingId> found;
  std::vector<ExprId> parts{whole};
  const auto add_list = [&](ExprId first) {
    for (; first != 0; first = script[first].next) parts.push_back(first);
  };
  while (!parts.empty()) {
    const Expr& expr = script[parts.back()];
    parts.pop_back();
    switch (expr.kind) {
      case Kind::name: found.push_back(script.resolve(expr)); break;
      case Kind::bound: found.push_back(expr.a); break;
      case Kind::function: parts.push_back(script.functions[expr.a].body); break;
      case Kind::interpolate:
      case Kind::array:
      case Kind::object: add_list(expr.a); break;
      case Kind::call:
      case Kind::conditional:
        parts.push_back(expr.a);
        add_list(expr.b);
        break;
      case Kind::property:
      case Kind::spread:
      case Kind::member:
      case Kind::unary:
      case Kind::binary:
      case Kind::fallback: parts.insert(parts.end(), {expr.a, expr.b}); break;
      default: break;
    }
  }
  return found;
}

}  // namespace

Value Evaluator::name(const Expr& expr, Frame* frame) {
  if (script_.scopes[expr.a].is_in_with) return refuse(expr, "is within 'with', where a name may be a member");
  const BindingId id = script_.resolve(expr);
  if (id == 0) return global(expr);
  const Binding& binding = script_.bindings[id];
  if (binding.kind == Binding::Kind::constant) {
    if (expr.offset < binding.ready && script_.function_of(expr.a) == script_.function_of(binding.scope)) {
      const bool is_in_own_value = expr.offset >= script_[binding.value].offset;
      return refuse(expr, is_in_own_value ? "refers to itself" : "is used before it is defined");
    }
    if (binding.is_var && !has_value_at(script_, binding, expr)) return refuse(expr, "may not have its value yet");
    if (script_.eval != 0 && !binding.is_const) return refuse(expr, "may be assigned by 'eval'");
  }
  return bound(expr, id, frame);
}

Value Evaluator::global(const Expr& expr) {
  if (expr.text == "true" || expr.text == "false") return {expr.text == "true", expr.offset};
  if (expr.text == "null") return {Null{}, expr.offset};
  if (expr.text == "undefined") return {Undefined{}, expr.offset};
  if (expr.text == "Infinity") return {infinity, expr.offset};
  if (expr.text == "NaN") return {not_a_number, expr.offset};
  if (expr.text == "Math") return {Standard::math, expr.offset};
  if (expr.text == "Object") return {Standard::object, expr.offset};
  return refuse(expr, "is not a 'const' in scope");
}

Frame* Evaluator::frame_of(const Binding& parameter, Frame* frame) const {
  while (frame != nullptr && script_.functions[frame->callee.function].scope != parameter.scope) {
    frame = frame->callee.frame;
  }
  return frame;
}

Value Evaluator::bound(const Expr& expr, BindingId id, Frame* frame) {
  const Binding& binding = script_.bindings[id];
  if (binding.kind == Binding::Kind::constant) return through(expr, constant(expr, id));
  Frame* own = binding.kind == Binding::Kind::parameter ? frame_of(binding, frame) : nullptr;
  if (own == nullptr) return refuse(expr, why_not_constant(binding.kind));
  if (script_[binding.value].kind == Kind::argument && script_[binding.value].b == 0) {
    return argument(script_[binding.value], *own);
  }

  if (const auto known = own->parameters.find(id); known != own->parameters.end()) return known->second;
  Value value = evaluate(binding.value, own);
  if (value.as<Undefined>()) value.held = Undefined{};  // A pattern's field is often left out on purpose.
  must_keep_ |= own->serial < kept_.frames;
  return own->parameters[id] = value;
}

/// A fault in an argument is shown where the argument is written.
Value Evaluator::argument(const Expr& expr, const Frame& frame) {
  const std::span<const Container::Entry> given = frame.arguments.entries;
  if (expr.b == 0) return expr.a < given.size() ? value_of(given[expr.a]) : Value{Undefined{}, expr.offset};
  const auto rest = given.subspan(std::min<std::size_t>(expr.a, given.size()));
  Container made;
  made.is_array = true;
  made.entries.assign(rest.begin(), rest.end());
  if (aliases_ != nullptr) apply_changes(made, expr.b, 0);
  return {&containers_.emplace_back(std::move(made)), expr.offset};
}

Value Evaluator::constant(const Expr& expr, BindingId id) {
  if (progress_[id] == Progress::begun) return refuse(expr, "refers to itself");
  if (progress_[id] == Progress::none && depth_ > max_nesting / 2) evaluate_deepest_first(id);
  if (progress_[id] != Progress::done) evaluate_constant(id);
  return constants_[id];
}

void Evaluator::evaluate_constant(BindingId id) {
  progress_[id] = Progress::begun;
  constants_[id] = evaluate(script_.bindings[id].value);
  progress_[id] = Progress::done;
  must_keep_ = true;
}

/// A chain of constants may be longer than the stack allows. Here each is worked out whole, after those that it names.
void Evaluator::evaluate_deepest_first(BindingId first) {
  const bool deferred_before = std::exchange(defers_, false);
  std::vector<std::pair<BindingId, bool>> stack{{first, false}};  // Each with whether those that it names are done.
  while (!stack.empty()) {
    const auto [id, is_ready] = stack.back();
    stack.pop_back();
    if (is_ready && progress_[id] == Progress::queued) evaluate_constant(id);
    if (progress_[id] != Progress::none || script_.bindings[id].kind != Binding::Kind::constant) continue;
    progress_[id] = Progress::queued;
    stack.emplace_back(id, true);
    for (const BindingId named : bindings_in(script_, script_.bindings[id].value)) stack.emplace_back(named, false);
  }
  defers_ = deferred_before;
}

}  // namespace animc::script
