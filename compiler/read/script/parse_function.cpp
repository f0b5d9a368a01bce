// Functions, classes, properties, and the patterns that declare names.
#include <utility>

#include "read/script/parser.hpp"

namespace animc::script {

bool Parser::at_function() {
  if (!tokens_.at("async")) return tokens_.at("function");
  const Token next = tokens_.peek();
  return next.kind == Token::Kind::word && next.text == "function" && !next.starts_line;
}

ExprId Parser::function(bool is_declaration) {
  const std::uint32_t start = tokens_.offset();
  const bool is_async = tokens_.take("async");
  tokens_.next();
  const bool is_generator = tokens_.take("*");
  const std::string_view own_name = tokens_.at(Token::Kind::word) ? tokens_.next().text : "";
  if (!is_declaration) enter_scope();
  const ExprId whole = function_rest(start, is_async || is_generator);
  if (!own_name.empty()) {
    script_.declare(own_name, {Binding::Kind::constant, scope_, whole});
    initialise(add(Kind::name, start, scope_, 0, own_name), whole);
    // Outside strict mode, a function that is declared in a block is also assigned to its name around the block.
    if (is_declaration && !script_.scopes[scope_].is_function) {
      add(Kind::assignment, start, add(Kind::name, start, script_.function_of(scope_), 0, own_name), whole, "=");
    }
  }
  if (!is_declaration) leave_scope();
  return whole;
}

/// Makes the present scope that of a new function, and gives the function around it.
FunctionId Parser::begin_function() {
  script_.scopes[scope_].is_function = true;
  script_.scopes[scope_].function = static_cast<FunctionId>(script_.functions.size());
  script_.functions.emplace_back().scope = scope_;
  return std::exchange(function_, script_.scopes[scope_].function);
}

ExprId Parser::end_function(Kind kind, std::uint32_t start, FunctionId outer, ExprId properties) {
  const FunctionId ended = std::exchange(function_, outer);
  leave_scope();
  return script_.functions[ended].expr = add(kind, start, ended, properties);
}

ExprId Parser::function_rest(std::uint32_t start, bool is_resumable) {
  enter_scope();
  const FunctionId outer = begin_function();
  Function& made = script_.functions[function_];
  made.is_resumable = is_resumable;
  tokens_.expect("(");
  declare_parameters(elements(")"));
  made.body = statements_until_brace();
  return end_function(Kind::function, start, outer);
}

/// `scope` is the one in which the parameters were parsed.
ExprId Parser::arrow_rest(std::uint32_t start, ExprId parameters, ScopeId scope, bool is_async) {
  tokens_.expect("=>");
  scope_ = scope;
  const FunctionId outer = begin_function();
  Function& made = script_.functions[function_];
  made.is_arrow = true;
  made.is_resumable = is_async;
  declare_parameters(parameters);
  if (tokens_.at("{")) {
    made.body = statements_until_brace();
    arrow_block_end_ = tokens_.last_end();
  } else {
    made.body = assignment();
    made.results.push_back(made.body);
  }
  return end_function(Kind::function, start, outer);
}

ExprId Parser::class_definition(bool is_declaration) {
  const Descent descent(*this);
  const std::uint32_t start = tokens_.next().offset;
  const bool has_name = tokens_.at(Token::Kind::word) && !tokens_.at("extends");
  const ScopeId around = scope_;
  const ScopeId inner = enter_scope();
  const FunctionId outer = begin_function();
  const ExprId own_name = has_name ? name(tokens_.next()) : 0;
  declare_pattern(own_name, {Binding::Kind::type, is_declaration ? around : inner});
  if (tokens_.take("extends")) script_.functions[function_].base = postfix();
  List properties;
  for (tokens_.expect("{"); !tokens_.take("}");) {
    decorators();
    if (tokens_.at("static") && tokens_.peek().text == "{") {
      tokens_.next();
      block();
    } else if (!tokens_.take(";")) {
      append(properties, property(true));
    }
  }
  const ExprId whole = end_function(Kind::type, start, outer, properties.first);
  if (has_name) initialise(own_name, whole);
  return whole;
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
  bool is_accessor = false, is_resumable = false;
  for (std::string_view word = tokens_.symbol(); take_modifier(); word = tokens_.symbol()) {
    is_accessor |= word == "get" || word == "set";
    is_resumable |= word == "async" || word == "*";
  }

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
    value = function_rest(start, is_resumable);
    if (is_accessor) value = add(Kind::accessor, start, value);
  } else if (tokens_.take(in_class ? "=" : ":")) {
    value = assignment();
  } else if (!in_class) {
    if (key.kind != Token::Kind::word) tokens_.fail_expecting("':'");
    value = name(key);
    if (tokens_.take("=")) value = add(Kind::assignment, start, value, assignment(), "=");
  }
  return add(Kind::property, key.offset, value, computed, key.text);
}

void Parser::declare_parameters(ExprId list) {
  script_.functions[function_].parameters = list;
  std::uint32_t position = 0;
  for (ExprId id = list; id != 0; id = script_[id].next, ++position) {
    const Expr& pattern = script_[id];
    const bool is_rest = pattern.kind == Kind::spread;
    const ExprId given = add(Kind::argument, pattern.offset, position, is_rest ? id : 0);
    declare_pattern(is_rest ? pattern.a : id, {Binding::Kind::parameter, scope_, given});
  }
}

void Parser::declare_pattern(ExprId pattern, Binding binding) {
  Expr& expr = script_.exprs[pattern];
  if (pattern != 0) expr.is_declaration = true;
  if (expr.kind == Kind::name) script_.declare(expr.text, binding);
  if (expr.kind == Kind::array || expr.kind == Kind::object) declare_parts(expr, binding);
  if (expr.kind == Kind::assignment || expr.kind == Kind::spread) {
    if (binding.value != 0) {
      binding.value = expr.kind == Kind::spread ? add_other(expr.offset, "the rest of a pattern")
                                                : add(Kind::fallback, expr.offset, binding.value, expr.b);
      script_.exprs[binding.value].end = expr.end;
    }
    declare_pattern(expr.a, binding);
  }
}

// `const {a, b: [c]} = x` comes to `const _ = x, a = _.a, __ = _.b, c = __[0]`.
void Parser::declare_parts(const Expr& pattern, Binding binding) {
  const bool has_value = binding.value != 0;
  const BindingId whole = has_value ? script_.declare("", binding) : 0;
  std::size_t index = 0;
  for (ExprId id = pattern.a; id != 0; id = script_[id].next, ++index) {
    const Expr& part = script_[id];
    const bool has_key = part.kind == Kind::property;
    if (has_value) {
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
