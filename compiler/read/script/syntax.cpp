#include "read/script/syntax.hpp"

namespace animc::script {

BindingId Script::declare(std::string_view name, const Binding& binding) {
  const auto id = static_cast<BindingId>(bindings.size());
  bindings.push_back(binding);
  bindings.back().name = name;
  if (name.empty()) return id;
  scopes[binding.scope].has_names = true;
  const auto [entry, is_new] = names_.emplace(Name{binding.scope, name}, id);
  Binding& first = bindings[entry->second];
  if (!is_new && first.kind == Binding::Kind::constant) first.kind = Binding::Kind::twice;
  return id;
}

BindingId Script::resolve(const Expr& name) const {
  for (ScopeId scope = name.a;; scope = scopes[scope].parent) {
    if (scopes[scope].has_names) {
      if (const auto found = names_.find({scope, name.text}); found != names_.end()) return found->second;
    }
    if (scope == 0) return 0;
  }
}

ScopeId Script::function_of(ScopeId scope) const {
  while (!scopes[scope].is_function) scope = scopes[scope].parent;
  return scope;
}

FunctionId Script::function_below(ScopeId outer, ScopeId scope) const {
  FunctionId outermost = 0;
  for (; scope > outer; scope = scopes[scope].parent) {
    if (scopes[scope].function != 0) outermost = scopes[scope].function;
  }
  return outermost;
}

bool Script::is_within(ScopeId scope, ScopeId outer) const {
  while (scope > outer) scope = scopes[scope].parent;
  return scope == outer;
}

bool Script::is_global(ExprId id, std::string_view name) const {
  return exprs[id].kind == Expr::Kind::name && exprs[id].text == name && resolve(exprs[id]) == 0;
}

bool Script::ends_with_word(ExprId id, std::string_view word) const {
  const Expr& expr = exprs[id];
  if (expr.kind == Expr::Kind::member && expr.b != 0) {
    return exprs[expr.b].kind == Expr::Kind::string && exprs[expr.b].text == word;
  }
  return (expr.kind == Expr::Kind::name || expr.kind == Expr::Kind::member) && expr.text == word;
}

}  // namespace animc::script
