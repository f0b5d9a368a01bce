#include "read/script/tokens.hpp"

#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc::script {
namespace {

/// 0 if the text starts with no mark.
std::size_t mark_length(std::string_view text) {
  if (std::string_view(",:{}[]();`~@").find(text[0]) != std::string_view::npos) return 1;
  if (text.starts_with("?.") && text.size() > 2 && ascii::is_digit(text[2])) return 1;  // As in `a?.5:1`.
  constexpr std::string_view long_marks[] = {
      ">>>=", "...", "===", "!==", "**=", "<<=", ">>=", ">>>", "&&=", "||=", "?\?=", "=>", "==", "!=", "<=", ">=", "&&",
      "||",   "??",  "?.",  "++",  "--",  "+=",  "-=",  "*=",  "/=",  "%=",  "&=",   "|=", "^=", "<<", ">>", "**"};
  for (const std::string_view mark : long_marks) {
    if (mark[0] == text[0] && text.starts_with(mark)) return mark.size();
  }
  return std::string_view(".=<>!+-*/%&|^?").find(text[0]) != std::string_view::npos ? 1 : 0;
}

}  // namespace

Tokens::Tokens(std::string_view source, std::deque<std::string>& strings) : scanner_(source), strings_(strings) {
  scanner_.tolerate_escapes();
  if (source.starts_with("#!")) scanner_.skip_line();
  advance();
}

void Tokens::advance() {
  last_end_ = scanner_.offset();
  token_ = scan();
}

Token Tokens::next() {
  const Token taken = token_;
  if (taken.kind == Token::Kind::mark) {
    const char c = taken.text[0];
    if ((c == '(' || c == '[' || c == '{') && ++open_brackets_ > max_nesting) throw too_deep(taken.offset);
    if (c == ')' || c == ']' || c == '}') --open_brackets_;
  }
  advance();
  return taken;
}

Token Tokens::peek() {
  const std::uint32_t here = scanner_.offset();
  const Token ahead = scan();
  scanner_.seek(here);
  return ahead;
}

void Tokens::expect(std::string_view text) {
  if (!take(text)) fail_expecting(quote(text));
}

void Tokens::fail_expecting(std::string_view what) {
  scanner_.seek(token_.offset);
  scanner_.fail(scanner_.expected(what));
}

Token Tokens::scan() {
  Token token;
  token.starts_line = scanner_.skip_space();
  token.offset = scanner_.offset();
  if (scanner_.at_end()) return token;

  const std::string_view rest = scanner_.rest();
  if (scanner_.at_word() || scanner_.take('#')) {
    scanner_.word();
    token.kind = Token::Kind::word;
    token.text = rest.substr(0, scanner_.offset() - token.offset);
  } else if (scanner_.at_number()) {
    scan_number(token);
  } else if (rest[0] == '"' || rest[0] == '\'') {
    finish_string(token, scanner_.string());
  } else {
    token.kind = Token::Kind::mark;
    token.text = rest.substr(0, mark_length(rest));
    if (token.text.empty()) scanner_.fail(scanner_.expected("JavaScript"));
    scanner_.skip(token.text.size());
  }
  return token;
}

void Tokens::scan_number(Token& token) {
  token.kind = Token::Kind::odd_literal;
  if (scanner_.peek() == '0' && ascii::is_digit(scanner_.peek_second())) {
    while (ascii::is_digit(scanner_.peek()) || scanner_.peek() == '.') scanner_.skip();
    token.text = "a number with a leading 0, which old JavaScript reads as octal";
    return;
  }
  token.number = scanner_.number();
  if (scanner_.take('n')) {
    token.text = "a BigInt";
  } else {
    token.kind = Token::Kind::number;
  }
}

void Tokens::finish_string(Token& token, std::string_view text) {
  token.kind = Token::Kind::string;
  token.text = text;
  if (scanner_.is_source(text)) return;
  if (scanner_.had_faulty_escape()) {
    token.kind = Token::Kind::odd_literal;
    token.text = "a string with an escape that stands for no character";
  } else {
    token.text = strings_.emplace_back(text);
  }
}

void Tokens::skip_regular_expression() {
  scanner_.seek(token_.offset + 1);
  for (bool in_class = false; in_class || !scanner_.take('/'); scanner_.skip()) {
    if (!scanner_.take('\\')) in_class = scanner_.peek() == '[' || (in_class && scanner_.peek() != ']');
    if (scanner_.at_end() || scanner_.peek() == '\n' || scanner_.peek() == '\r') {
      Scanner::fail(token_.offset, "this regular expression is not closed on its line");
    }
  }
  scanner_.word();
  advance();
}

Token Tokens::template_part(bool& is_last) {
  Token part = token_;
  scanner_.seek(token_.offset);
  const Scanner::TemplatePart scanned = scanner_.template_part();
  is_last = scanned.is_last;
  finish_string(part, scanned.text);
  advance();
  return part;
}

}  // namespace animc::script
