#include "read/script/variables.hpp"

#include <algorithm>
#include <utility>

namespace animc::script {
namespace {

using Kind = Expr::Kind;

void mark_reassigned(Binding& binding) {
  if (binding.kind == Binding::Kind::constant || binding.kind == Binding::Kind::parameter) {
    binding.kind = Binding::Kind::reassigned;
  }
}

void note_assigned_member(Script& script, const Expr& member) {
  const std::string_view key = member.b == 0 ? member.text : script[member.b].text;
  if (script.is_global(member.a, "Math") || script.is_global(member.a, "Object")) script.replaced_members.insert(key);
  const Expr& owner = script[member.a];
  if (owner.kind != Kind::name || !names_global_object(owner.text) || script.resolve(owner) != 0) return;
  // Outside a module, `window.a` is the outermost `var a` or `function a`.
  Binding& binding = script.bindings[script.resolve({.kind = Kind::name, .text = key})];
  if (binding.is_var || binding.ready == 0) mark_reassigned(binding);
}

void note_assigned(Script& script, ExprId target) {
  const Expr& expr = script[target];
  if (expr.kind == Kind::name) mark_reassigned(script.bindings[script.resolve(expr)]);
  if (expr.kind == Kind::member) note_assigned_member(script, expr);
  if (expr.kind == Kind::property || expr.kind == Kind::spread) note_assigned(script, expr.a);
  if (expr.kind != Kind::array && expr.kind != Kind::object) return;
  for (ExprId part = expr.a; part != 0; part = script[part].next) note_assigned(script, part);
}

/// A function that is the value of a name in the function around it can run only once that name is used.
class FunctionUses {
 public:
  explicit FunctionUses(Script& script) : script_(script), uses_(script.functions.size()) {
    for (const Binding& binding : script.bindings) {
      // The own name of a function expression is not what it is passed on by.
      const bool is_own_name = binding.ready == 0 && !script.scopes[binding.scope].is_function;
      if (const FunctionId id = function_in(binding); id != 0 && !is_own_name) uses_[id].is_named = true;
    }
    std::vector<bool> is_callee(script.exprs.size());
    for (const Expr& expr : script.exprs) {
      if (expr.kind == Kind::call) is_callee[expr.a] = true;
    }
    for (ExprId id = 1; id < script.exprs.size(); ++id) {
      if (script[id].kind == Kind::name && !script[id].is_declaration) note_use(script[id], is_callee[id]);
    }
  }

  void write_down() {
    for (FunctionId id = 1; id < uses_.size(); ++id) {
      Function& function = script_.functions[id];
      function.is_only_called = uses_[id].is_named && uses_[id].is_called && !uses_[id].is_passed;
      if (!uses_[id].is_named) starts_.emplace_back(script_[function.expr].offset, id);
    }
    std::sort(starts_.begin(), starts_.end());
    for (const auto& [offset, first] : starts_) {
      for (std::vector<FunctionId> reached{first}; !reached.empty();) {
        const FunctionId id = reached.back();
        reached.pop_back();
        if (script_.functions[id].earliest != Function::never) continue;
        script_.functions[id].earliest = offset;
        reached.insert(reached.end(), uses_[id].mentions.begin(), uses_[id].mentions.end());
      }
    }
  }

 private:
  struct Uses {
    bool is_named = false, is_called = false, is_passed = false;
    std::vector<FunctionId> mentions;  ///< The functions beside it whose names it uses.
  };

  FunctionId function_in(const Binding& binding) const {
    const Expr& value = script_[binding.value];
    return binding.kind == Binding::Kind::constant && value.kind == Kind::function ? value.a : 0;
  }

  void note_use(const Expr& name, bool is_callee) {
    const Binding& binding = script_.bindings[script_.resolve(name)];
    const FunctionId used = function_in(binding);
    if (used == 0) return;
    (is_callee ? uses_[used].is_called : uses_[used].is_passed) = true;
    if (const FunctionId user = script_.function_below(script_.function_of(binding.scope), name.a)) {
      uses_[user].mentions.push_back(used);
    } else {
      starts_.emplace_back(name.offset, used);
    }
  }

  Script& script_;
  std::vector<Uses> uses_;
  std::vector<std::pair<std::uint32_t, FunctionId>> starts_;  // Offsets from which functions may run.
};

}  // namespace

bool names_global_object(std::string_view name) {
  return name == "window" || name == "globalThis" || name == "self" || name == "global";
}

void study_variables(Script& script) {
  for (const Expr& expr : script.exprs) {
    if (expr.kind == Kind::assignment && !expr.is_declaration) note_assigned(script, expr.a);
  }
  for (const ExprId call : script.calls) {
    if (script.is_global(script[call].a, "eval")) script.eval = call;
  }
  FunctionUses(script).write_down();
}

bool has_value_at(const Script& script, const Binding& variable, const Expr& name) {
  const FunctionId user = script.function_below(variable.scope, name.a);
  return script.is_within(name.a, variable.block) &&
         (user == 0 ? name.offset : script.functions[user].earliest) >= variable.ready;
}

}  // namespace animc::script
