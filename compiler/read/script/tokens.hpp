#pragma once

#include <deque>
#include <string>

#include "read/scanner.hpp"

namespace animc::script {

struct Token {
  enum class Kind : std::uint8_t {
    end,
    word,
    mark,  ///< An operator, a bracket or the like.
    number,
    string,
    odd_literal,  ///< Well formed, but of no use in a clip. `text` says what it is.
  };
  Kind kind = Kind::end;
  bool starts_line = false;
  std::uint32_t offset = 0;
  std::string_view text;
  double number = 0;
};

/// A script's tokens, one at a time. Only the parser knows where a `/` starts a regular expression and where a `}`
/// goes back into a template string, so it says so. Faults are thrown as ReadFault.
class Tokens {
 public:
  /// `strings` keeps the strings that differ from their source.
  Tokens(std::string_view source, std::deque<std::string>& strings);

  const Token& current() const { return token_; }
  std::uint32_t offset() const { return token_.offset; }
  /// Where the token before the current one ended.
  std::uint32_t last_end() const { return last_end_; }

  /// The current word or mark, or else nothing.
  std::string_view symbol() const {
    return token_.kind == Token::Kind::word || token_.kind == Token::Kind::mark ? token_.text : "";
  }
  bool at(std::string_view text) const { return symbol() == text; }
  bool at(Token::Kind kind) const { return token_.kind == kind; }

  Token next();
  Token peek();
  bool take(std::string_view text) {
    if (!at(text)) return false;
    next();
    return true;
  }
  void expect(std::string_view text);
  [[noreturn]] void fail_expecting(std::string_view what);

  void skip_regular_expression();
  /// Reads on from the current backtick or `}`. The result is a `string` or an `odd_literal`.
  Token template_part(bool& is_last);

 private:
  Token scan();
  void scan_number(Token& token);
  void finish_string(Token& token, std::string_view text);
  void advance();

  Scanner scanner_;
  std::deque<std::string>& strings_;
  Token token_;
  std::uint32_t last_end_ = 0;
  int open_brackets_ = 0;
};

}  // namespace animc::script
