#include <utility>

#include "read/script/parser.hpp"
#include "read/script/variables.hpp"

namespace animc::script {

void Parser::parse_program() {
  while (!tokens_.at(Token::Kind::end)) statement();
  study_variables(script_);
}

ScopeId Parser::enter_scope(bool is_function) {
  script_.scopes.push_back(
      {.parent = scope_, .is_function = is_function, .is_in_with = script_.scopes[scope_].is_in_with});
  return scope_ = static_cast<ScopeId>(script_.scopes.size() - 1);
}

void Parser::statement() {
  const Descent descent(*this);
  if (tokens_.take(";")) return;
  if (tokens_.at("{")) return block();
  decorators();
  if (tokens_.at(Token::Kind::word) && keyword_statement()) return;
  const ExprId value = expression();
  const bool is_label = script_[value].kind == Kind::name && tokens_.take(":");
  if (!is_label) end_statement();
}

// A clause such as `case 1:` passes as a statement of its own.
bool Parser::keyword_statement() {
  const auto is_call_or_member = [](const Token& next) {
    return next.kind == Token::Kind::mark && (next.text == "(" || next.text == ".");
  };
  if (at_declaration()) {
    declaration(false);
    end_statement();
  } else if (at_function()) {
    function(true);
  } else if (tokens_.at("class")) {
    class_definition(true);
  } else if (tokens_.at("if")) {
    if_statement();
  } else if (tokens_.take("for")) {
    for_statement();
  } else if (tokens_.take("while")) {
    condition();
    branch();
  } else if (tokens_.take("switch")) {
    switch_statement();
  } else if (tokens_.take("with")) {
    with_statement();
  } else if (tokens_.take("do")) {
    branch();
    tokens_.expect("while");
    condition();
    tokens_.take(";");
  } else if (tokens_.take("case")) {
    expression();
    tokens_.expect(":");
  } else if (tokens_.take("try")) {
    try_statement();
  } else if (tokens_.at("return") || tokens_.at("throw") || tokens_.at("break") || tokens_.at("continue")) {
    jump_statement();
  } else if (tokens_.at("import") && !is_call_or_member(tokens_.peek())) {
    import_statement();
  } else if (tokens_.take("export")) {
    export_statement();
  } else {
    return false;
  }
  return true;
}

/// If the only statement is a `return`, gives what it returns.
ExprId Parser::statements_until_brace() {
  tokens_.expect("{");
  const std::vector<ExprId>& results = script_.functions[function_].results;
  const std::size_t earlier_results = results.size();
  const bool starts_with_return = tokens_.at("return");
  std::size_t count = 0;
  for (; !tokens_.at("}") && !tokens_.at(Token::Kind::end); ++count) statement();
  tokens_.expect("}");
  return starts_with_return && count == 1 && results.size() > earlier_results ? results.back() : 0;
}

/// A statement that may not run. Its scope tells that a `var` in it may have no value elsewhere.
void Parser::branch() {
  if (tokens_.at("{")) return statement();
  enter_scope();
  statement();
  leave_scope();
}

void Parser::jump_statement() {
  const std::string_view keyword = tokens_.next().text;
  if (operand_follows_on_line()) {
    const ExprId value = expression();
    if (keyword == "return") script_.functions[function_].results.push_back(value);
    if (keyword == "throw") script_.thrown.push_back(value);
  }
  end_statement();
}

void Parser::switch_statement() {
  condition();
  const ScopeId body = enter_scope();
  script_.scopes[body].is_switch = true;
  statements_until_brace();
  leave_scope();
}

void Parser::with_statement() {
  script_.with_objects.push_back(condition());
  const ScopeId body = enter_scope();
  script_.scopes[body].is_in_with = true;
  statement();
  leave_scope();
}

void Parser::block() {
  enter_scope();
  statements_until_brace();
  leave_scope();
}

void Parser::end_statement() {
  if (tokens_.take(";") || tokens_.at("}") || tokens_.at(Token::Kind::end) || tokens_.current().starts_line) return;
  tokens_.fail_expecting("';'");
}

ExprId Parser::condition() {
  tokens_.expect("(");
  const ExprId value = expression();
  tokens_.expect(")");
  return value;
}

void Parser::if_statement() {
  while (tokens_.take("if")) {
    condition();
    branch();
    if (!tokens_.take("else")) return;
  }
  branch();
}

void Parser::for_statement() {
  tokens_.take("await");
  tokens_.expect("(");
  enter_scope();
  const std::uint32_t start = tokens_.offset();
  ExprId variable = 0;
  if (at_declaration()) {
    variable = declaration(true);
  } else if (!tokens_.at(";")) {
    variable = expression();
  }
  if (tokens_.take("of")) {
    add(Kind::assignment, start, variable, add(Kind::item, start, expression()), "=");
  } else if (tokens_.take("in")) {
    expression();
  } else if (tokens_.at(")")) {
    // `for (key in object)` was read as a comparison.
    while (script_[variable].kind == Kind::binary || script_[variable].kind == Kind::conditional) {
      variable = script_[variable].a;
    }
    add(Kind::assignment, start, variable, 0, "=");
  }
  while (tokens_.take(";")) {
    if (!tokens_.at(";") && !tokens_.at(")")) expression();
  }
  tokens_.expect(")");
  branch();
  leave_scope();
}

void Parser::try_statement() {
  block();
  if (tokens_.take("catch")) {
    enter_scope();
    if (tokens_.take("(")) {
      const ExprId pattern = elements(")");
      declare_pattern(pattern, {Binding::Kind::parameter, scope_});
      initialise(pattern, add(Kind::caught, script_[pattern].offset));
    }
    block();
    leave_scope();
  }
  if (tokens_.take("finally")) block();
}

bool Parser::at_declaration() {
  if (tokens_.at("const") || tokens_.at("var")) return true;
  if (tokens_.at("await") && tokens_.peek().text == "using") tokens_.next();
  if (!tokens_.at("let") && !tokens_.at("using")) return false;
  const Token next = tokens_.peek();
  if (next.kind == Token::Kind::word) return next.text != "in" && next.text != "instanceof";
  return tokens_.at("let") && next.kind == Token::Kind::mark && (next.text == "[" || next.text == "{");
}

/// Gives the last pattern.
ExprId Parser::declaration(bool in_for) {
  const std::string_view keyword = tokens_.next().text;
  const bool is_var = keyword == "var";
  const bool may_be_skipped = is_var && script_.scopes[scope_].is_switch;
  ExprId pattern = 0;
  do {
    pattern = tokens_.at(Token::Kind::word) ? name(tokens_.next()) : primary();
    const ExprId value = tokens_.take("=") ? assignment() : 0;
    if (keyword == "const" && value == 0 && !in_for) tokens_.fail_expecting("'='");
    const auto kind = value != 0 && !may_be_skipped ? Binding::Kind::constant : Binding::Kind::variable;
    const ScopeId scope = is_var ? script_.function_of(scope_) : scope_;
    declare_pattern(pattern, {kind, scope, value, tokens_.last_end(), is_var, scope_, keyword == "const"});
    if (value != 0) initialise(pattern, value);
  } while (tokens_.take(","));
  return pattern;
}

// Each word that comes before a comma, a brace or the `from` is a name that the statement declares.
void Parser::import_statement() {
  tokens_.next();
  const auto at_source = [&] { return tokens_.at("from") && tokens_.peek().kind == Token::Kind::string; };
  bool in_braces = false;
  std::string_view exported_name;  // The word before an `as`.
  while (in_braces || !(tokens_.at(Token::Kind::string) || at_source())) {
    if (tokens_.at(Token::Kind::end) || tokens_.at(";")) tokens_.fail_expecting("'from'");
    in_braces = tokens_.at("{") || (in_braces && !tokens_.at("}"));
    const Token token = tokens_.next();
    if (tokens_.at("as")) exported_name = token.text;
    if (token.kind == Token::Kind::word && (tokens_.at(",") || tokens_.at("}") || at_source())) {
      const BindingId id = script_.declare(token.text, {Binding::Kind::import, scope_});
      script_.bindings[id].is_facade = std::exchange(exported_name, {}) == "anim";
    }
  }
  module_source();
}

void Parser::module_source() {
  tokens_.take("from");
  if (!tokens_.at(Token::Kind::string)) tokens_.fail_expecting("a module's name");
  tokens_.next();
  if (!tokens_.current().starts_line && (tokens_.take("with") || tokens_.take("assert"))) object();
  end_statement();
}

void Parser::export_statement() {
  if (tokens_.at("{")) return export_list();
  if (tokens_.take("*")) {
    if (tokens_.take("as")) tokens_.next();
    return module_source();
  }
  if (!tokens_.take("default") || at_function() || tokens_.at("class") || tokens_.at("@")) return statement();
  script_.exports.push_back(script_.default_export = assignment());
  end_statement();
}

void Parser::export_list() {
  ExprId by_default = 0;
  for (tokens_.next(); !tokens_.take("}"); tokens_.take(",")) {
    if (!tokens_.at(Token::Kind::word) && !tokens_.at(Token::Kind::string)) tokens_.fail_expecting("a name or '}'");
    const ExprId local = name(tokens_.next());
    if (tokens_.take("as") && tokens_.next().text == "default") by_default = local;
  }
  if (tokens_.at("from")) return module_source();
  if (by_default != 0) {
    script_.exprs[by_default].a = enter_scope(true);  // It is read last, so it may name a constant further down.
    leave_scope();
    script_.exports.push_back(script_.default_export = by_default);
  }
  end_statement();
}

}  // namespace animc::script
