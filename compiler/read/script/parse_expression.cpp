#include <algorithm>

#include "read/script/arithmetic.hpp"
#include "read/script/parser.hpp"
#include "read/script/variables.hpp"
#include "report/source.hpp"

namespace animc::script {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_assignment_operator(std::string_view mark) { return mark.ends_with('=') && !find_binary_operator(mark); }

}  // namespace

Parser::Descent::Descent(Parser& parser) : depth_(parser.depth_) {
  if (++depth_ > 4 * max_nesting) throw too_deep(parser.tokens_.offset());
}

ExprId Parser::add(Kind kind, std::uint32_t start, std::uint32_t a, std::uint32_t b, std::string_view text) {
  script_.exprs.push_back({kind, false, false, start, std::max(start, tokens_.last_end()), a, b, 0, 0, text});
  return static_cast<ExprId>(script_.exprs.size() - 1);
}

void Parser::append(List& list, ExprId item) {
  (list.last == 0 ? list.first : script_.exprs[list.last].next) = item;
  list.last = item;
}

ExprId Parser::parse_lone_expression() {
  const ExprId whole = assignment();
  if (!tokens_.at(Token::Kind::end)) tokens_.fail_expecting("the end of the function");
  study_variables(script_);
  return whole;
}

ExprId Parser::expression() {
  const std::uint32_t start = tokens_.offset();
  const ExprId first = assignment();
  if (!tokens_.at(",")) return first;
  ExprId last = first;
  while (tokens_.take(",")) last = assignment();
  return add(Kind::other, start, last, 0, "a comma expression");
}

void Parser::initialise(ExprId pattern, ExprId value) {
  const ExprId whole = add(Kind::assignment, script_[pattern].offset, pattern, value, "=");
  script_.exprs[whole].is_declaration = script_.exprs[pattern].is_declaration = true;
}

ExprId Parser::assignment() {
  const Descent descent(*this);
  const std::uint32_t start = tokens_.offset();
  if (script_.functions[function_].is_resumable && tokens_.take("yield")) {
    tokens_.take("*");
    return add(Kind::yield, start, operand_follows_on_line() ? assignment() : 0, function_);
  }
  const ExprId left = conditional();
  if (!is_assignment_operator(tokens_.symbol())) return left;
  const std::string_view op = tokens_.next().text;
  const ExprId right = assignment();
  if (op == "=" && script_[left].kind == Kind::member && script_.ends_with_word(left, "exports") &&
      script_.ends_with_word(script_[left].a, "module")) {
    ExprId value = right;  // As in `module.exports = exports = {...}`.
    while (script_[value].kind == Kind::assignment && script_[value].text == "=") value = script_[value].b;
    script_.exports.push_back(value);
  }
  return add(Kind::assignment, start, left, right, op);
}

ExprId Parser::conditional() {
  const std::uint32_t start = tokens_.offset();
  const ExprId test = binary(1);
  if (!tokens_.take("?")) return test;
  List branches;
  append(branches, assignment());
  tokens_.expect(":");
  append(branches, assignment());
  return add(Kind::conditional, start, test, branches.first);
}

ExprId Parser::binary(int least_precedence) {
  const std::uint32_t start = tokens_.offset();
  ExprId left = unary();
  while (true) {
    const BinaryOperator* op = find_binary_operator(tokens_.symbol());
    if (op == nullptr || op->precedence < least_precedence || is_after_arrow_block()) return left;
    const Expr& base = script_[left];
    if (op->precedence == power_precedence && base.kind == Kind::unary && base.offset == start) {
      Scanner::fail(start, "a sign before '**' needs parentheses");
    }
    const Descent descent(*this);
    tokens_.next();
    const ExprId right = binary(op->precedence == power_precedence ? op->precedence : op->precedence + 1);
    left = add(Kind::binary, start, left, right, op->text);
  }
}

bool Parser::operand_follows() {
  return !tokens_.at(Token::Kind::end) && !is_one_of(tokens_.symbol(), {";", ",", ":", ")", "]", "}", ".", "=", "=>"});
}

ExprId Parser::unary() {
  const std::string_view op = tokens_.symbol();
  const bool is_arithmetic = op.size() == 1 && std::string_view("-+!~").find(op[0]) != std::string_view::npos;
  if (!is_arithmetic && (op.size() < 2 || !is_one_of(op, {"++", "--", "typeof", "void", "delete", "await"}))) {
    return postfix();
  }
  const Descent descent(*this);
  const std::uint32_t start = tokens_.next().offset;
  const ExprId operand = op == "await" && !operand_follows() ? 0 : unary();
  if (is_arithmetic) return add(Kind::unary, start, operand, 0, op);
  if (op == "++" || op == "--" || op == "delete") return add(Kind::assignment, start, operand, 0, op);
  return add(Kind::other, start, op == "await" ? operand : 0, 0, "an operation of the running game");
}

ExprId Parser::construct() {
  const Descent descent(*this);
  const std::uint32_t start = tokens_.next().offset;
  const ExprId type = postfix(false);
  return add(Kind::construct, start, type, tokens_.take("(") ? elements(")") : 0);
}

ExprId Parser::postfix(bool takes_calls) {
  const std::uint32_t start = tokens_.offset();
  ExprId left = primary();
  while (tokens_.at(Token::Kind::mark) && !is_after_arrow_block() && (takes_calls || !tokens_.at("("))) {
    const bool is_optional = tokens_.take("?.");
    if (tokens_.take("(")) {
      left = call(left, elements(")"), start);
    } else if (tokens_.take("[")) {
      const ExprId key = expression();
      tokens_.expect("]");
      left = add(Kind::member, start, left, key);
    } else if (is_optional || tokens_.take(".")) {
      if (!tokens_.at(Token::Kind::word)) tokens_.fail_expecting("a member's name");
      const std::string_view key = tokens_.next().text;
      left = add(Kind::member, start, left, 0, key);
    } else if (tokens_.at("`")) {
      left = add(Kind::tagged, start, left, script_[template_string()].a);
    } else if (!tokens_.current().starts_line && (tokens_.take("++") || tokens_.take("--"))) {
      left = add(Kind::assignment, start, left, 0, "++");
    } else {
      break;
    }
    script_.exprs[left].is_optional = is_optional;
  }
  return left;
}

ExprId Parser::call(ExprId callee, ExprId arguments, std::uint32_t start) {
  const ExprId whole = add(Kind::call, start, callee, arguments);
  if (arguments != 0) script_.calls.push_back(whole);
  return whole;
}

ExprId Parser::literal(const Token& token) {
  if (token.kind == Token::Kind::odd_literal) return add_other(token.offset, token.text);
  const ExprId id =
      add(token.kind == Token::Kind::number ? Kind::number : Kind::string, token.offset, 0, 0, token.text);
  script_.exprs[id].number = token.number;
  return id;
}

ExprId Parser::name(const Token& token) { return add(Kind::name, token.offset, scope_, 0, token.text); }

ExprId Parser::primary() {
  const std::uint32_t start = tokens_.offset();
  if (tokens_.at(Token::Kind::word)) return word();
  if (!tokens_.at(Token::Kind::mark) && !tokens_.at(Token::Kind::end)) return literal(tokens_.next());
  if (tokens_.at("{")) return object();
  if (tokens_.take("[")) return add(Kind::array, start, elements("]"));
  if (tokens_.at("(")) return parenthesised(start, 0);
  if (tokens_.at("`")) return template_string();
  if (!tokens_.at("/") && !tokens_.at("/=")) tokens_.fail_expecting("a value");
  tokens_.skip_regular_expression();
  return add_other(start, "a regular expression");
}

ExprId Parser::word() {
  if (at_function()) return function(false);
  if (tokens_.at("class")) return class_definition(false);
  if (tokens_.at("new") && tokens_.peek().text != ".") return construct();
  if (is_one_of(tokens_.symbol(), {"const", "var", "if", "else", "for", "while", "return", "export"})) {
    tokens_.fail_expecting("a value");
  }
  Token token = tokens_.next();
  const std::uint32_t start = token.offset;
  bool is_async = false;
  if (token.text == "async" && !tokens_.current().starts_line) {
    if (tokens_.at("(")) return parenthesised(start, name(token));
    is_async = tokens_.at(Token::Kind::word) && tokens_.peek().text == "=>";
    if (is_async) token = tokens_.next();
  }
  if (!tokens_.at("=>")) return name(token);
  const ScopeId scope = enter_scope();
  return arrow_rest(start, name(token), scope, is_async);
}

/// An expression, an arrow function's parameters, or the arguments of a function that is called `async`.
ExprId Parser::parenthesised(std::uint32_t start, ExprId async_word) {
  const ScopeId scope = enter_scope();
  tokens_.next();
  if (tokens_.at(")") && async_word == 0 && tokens_.peek().text != "=>") tokens_.fail_expecting("a value");
  const ExprId list = elements(")");
  leave_scope();
  if (tokens_.at("=>")) return arrow_rest(start, list, scope, async_word != 0);
  if (async_word != 0) return call(async_word, list, start);
  const bool is_single = list != 0 && script_[list].next == 0 && script_[list].kind != Kind::spread;
  if (is_single) return list;
  ExprId last = list;
  while (script_[last].next != 0) last = script_[last].next;
  return add(Kind::other, start, last, 0, "a comma expression");
}

ExprId Parser::template_string() {
  const std::uint32_t start = tokens_.offset();
  List parts;
  for (bool is_last = false;;) {
    append(parts, literal(tokens_.template_part(is_last)));
    if (is_last) return add(Kind::interpolate, start, parts.first);
    append(parts, expression());
    if (!tokens_.at("}")) tokens_.fail_expecting("'}'");
  }
}

ExprId Parser::object() {
  const std::uint32_t start = tokens_.offset();
  List parts;
  for (tokens_.expect("{"); !tokens_.take("}");) {
    append(parts, tokens_.at("...") ? element() : property(false));
    if (!tokens_.take(",") && !tokens_.at("}")) tokens_.fail_expecting("',' or '}'");
  }
  return add(Kind::object, start, parts.first);
}

ExprId Parser::element() {
  const std::uint32_t start = tokens_.offset();
  return tokens_.take("...") ? add(Kind::spread, start, assignment()) : assignment();
}

/// What comes after an opening bracket, up to and with `closing`.
ExprId Parser::elements(std::string_view closing) {
  List items;
  while (!tokens_.take(closing)) {
    const bool is_hole = tokens_.at(",") && closing == "]";
    append(items, is_hole ? add(Kind::hole, tokens_.offset()) : element());
    if (!tokens_.take(",") && !tokens_.at(closing))
      tokens_.fail_expecting(closing == "]" ? "',' or ']'" : "',' or ')'");
  }
  return items.first;
}

}  // namespace animc::script
