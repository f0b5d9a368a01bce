// Functions, classes, properties, and the patterns that declare names.
#include "read/script/parser.hpp"

namespace animc::script {

bool Parser::at_function() {
  if (!tokens_.at("async")) return tokens_.at("function");
  const Token next = tokens_.peek();
  return next.kind == Token::Kind::word && next.text == "function" && !next.starts_line;
}

ExprId Parser::function(bool is_declaration) {
  const std::uint32_t start = tokens_.offset();
  tokens_.take("async");
  tokens_.next();
  tokens_.take("*");
  const std::string_view own_name = tokens_.at(Token::Kind::word) ? tokens_.next().text : "";
  if (!is_declaration) enter_scope();
  const ExprId whole = function_rest(start);
  script_.declare(own_name, {Binding::Kind::constant, scope_, whole});
  if (!is_declaration) leave_scope();
  return whole;
}

ExprId Parser::function_rest(std::uint32_t start) {
  enter_scope(true);
  tokens_.expect("(");
  const BindingId first = declare_parameters(elements(")"));
  statements_until_brace();
  leave_scope();
  return add(Kind::function, start, 0, first);
}

/// `scope` is the one in which the parameters were parsed.
ExprId Parser::arrow_rest(std::uint32_t start, ExprId parameters, ScopeId scope, bool is_async) {
  tokens_.expect("=>");
  scope_ = scope;
  script_.scopes[scope].is_function = true;
  const BindingId first = declare_parameters(parameters);
  ExprId body = 0;
  if (tokens_.at("{")) {
    statements_until_brace();
    arrow_block_end_ = tokens_.last_end();
  } else {
    body = assignment();
  }
  leave_scope();
  const bool has_one_name = script_[parameters].kind == Kind::name && script_[parameters].next == 0;
  return add(Kind::function, start, has_one_name && !is_async ? body : 0, first);
}

ExprId Parser::class_definition(bool is_declaration) {
  const Descent descent(*this);
  const std::uint32_t start = tokens_.next().offset;
  const bool has_name = tokens_.at(Token::Kind::word) && !tokens_.at("extends");
  const ScopeId outer = scope_;
  const ScopeId inner = enter_scope(true);
  if (has_name) script_.declare(tokens_.next().text, {Binding::Kind::type, is_declaration ? outer : inner});
  if (tokens_.take("extends")) postfix();
  for (tokens_.expect("{"); !tokens_.take("}");) {
    decorators();
    if (tokens_.at("static") && tokens_.peek().text == "{") {
      tokens_.next();
      block();
    } else if (!tokens_.take(";")) {
      property(true);
    }
  }
  leave_scope();
  return add_other(start, "a class");
}

void Parser::decorators() {
  while (tokens_.take("@")) postfix();
}

/// A word such as `get` is a modifier only if a key follows it.
bool Parser::take_modifier() {
  if (tokens_.take("*")) return true;
  if (!tokens_.at("get") && !tokens_.at("set") && !tokens_.at("async") && !tokens_.at("static")) return false;
  const Token next = tokens_.peek();
  if (next.kind == Token::Kind::mark && next.text != "[" && next.text != "*") return false;
  tokens_.next();
  return true;
}

ExprId Parser::property(bool in_class) {
  const std::uint32_t start = tokens_.offset();
  const bool may_be_accessor = tokens_.at("get") || tokens_.at("set");
  bool is_accessor = false;
  while (take_modifier()) is_accessor = may_be_accessor;

  const Token key = tokens_.current();
  ExprId computed = 0;
  if (tokens_.take("[")) {
    computed = assignment();
    tokens_.expect("]");
  } else if (key.kind == Token::Kind::mark || key.kind == Token::Kind::end) {
    tokens_.fail_expecting("a field name or '}'");
  } else {
    tokens_.next();
    if (key.kind != Token::Kind::word && key.kind != Token::Kind::string) computed = literal(key);
  }

  ExprId value = 0;
  if (tokens_.at("(")) {
    value = function_rest(start);
    if (is_accessor) value = add_other(start, "a getter or a setter");
  } else if (tokens_.take(in_class ? "=" : ":")) {
    value = assignment();
  } else if (!in_class) {
    if (key.kind != Token::Kind::word) tokens_.fail_expecting("':'");
    value = name(key);
    if (tokens_.take("=")) value = add(Kind::assignment, start, value, assignment());
  }
  return add(Kind::property, key.offset, value, computed, key.text);
}

/// Gives the first parameter's binding, if it is a plain name.
BindingId Parser::declare_parameters(ExprId list) {
  const Binding parameter{Binding::Kind::parameter, scope_};
  const BindingId first = declare_pattern(list, parameter);
  for (ExprId id = script_[list].next; id != 0; id = script_[id].next) declare_pattern(id, parameter);
  return first;
}

/// Gives the binding, if the pattern is a plain name.
BindingId Parser::declare_pattern(ExprId pattern, Binding binding) {
  const Expr& expr = script_[pattern];
  const bool is_constant = binding.kind == Binding::Kind::constant;
  if (expr.kind == Kind::name) return script_.declare(expr.text, binding);
  if (expr.kind == Kind::array || expr.kind == Kind::object) declare_parts(expr, binding);
  if (expr.kind == Kind::assignment || expr.kind == Kind::spread) {
    if (is_constant) {
      binding.value = expr.kind == Kind::spread ? add_other(expr.offset, "the rest of a pattern")
                                                : add(Kind::fallback, expr.offset, binding.value, expr.b);
      script_.exprs[binding.value].end = expr.end;
    }
    declare_pattern(expr.a, binding);
  }
  return 0;
}

// `const {a, b: [c]} = x` comes to `const _ = x, a = _.a, __ = _.b, c = __[0]`.
void Parser::declare_parts(const Expr& pattern, Binding binding) {
  const bool is_constant = binding.kind == Binding::Kind::constant;
  const BindingId whole = is_constant ? script_.declare("", binding) : 0;
  std::size_t index = 0;
  for (ExprId id = pattern.a; id != 0; id = script_[id].next, ++index) {
    const Expr& part = script_[id];
    const bool has_key = part.kind == Kind::property;
    if (is_constant) {
      const std::string_view key =
          has_key ? part.text : std::string_view(script_.strings.emplace_back(std::to_string(index)));
      const ExprId source = add(Kind::bound, part.offset, whole);
      binding.value = add(Kind::member, part.offset, source, has_key ? part.b : 0, key);
      script_.exprs[source].end = script_.exprs[binding.value].end = binding.ready = part.end;
    }
    declare_pattern(has_key ? part.a : id, binding);
  }
}

}  // namespace animc::script
