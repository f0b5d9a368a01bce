// The words, numbers, strings and comments of JavaScript, for data files and scripts alike.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "report/ascii.hpp"
#include "report/codes.hpp"

namespace animc {

/// Thrown where reading cannot go on.
struct ReadFault {
  Code code;
  std::uint32_t offset;
  std::string message;
};

/// A position in a text that has a NUL after its last byte. A token is read by the function for its first character.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : begin_(text.data()), end_(begin_ + text.size()), at_(begin_) {}

  /// Lets quoted strings hold raw line breaks, which Aseprite writes.
  void allow_line_breaks_in_strings() { line_breaks_in_strings_ = true; }

  char peek() const { return *at_; }
  /// Not at the end.
  char peek_second() const { return at_[1]; }
  std::string_view rest() const { return {at_, static_cast<std::size_t>(end_ - at_)}; }
  bool at_end() const { return at_ == end_; }
  std::uint32_t offset() const { return static_cast<std::uint32_t>(at_ - begin_); }
  void seek(std::uint32_t offset) { at_ = begin_ + offset; }
  void skip(std::size_t bytes = 1) { at_ += bytes; }
  bool take(char c) {
    if (*at_ != c) return false;
    ++at_;
    return true;
  }

  /// Skips spaces and comments, and tells whether a line ended among them.
  bool skip_space() { return static_cast<signed char>(*at_) <= ' ' || *at_ == '/' ? skip_some_space() : false; }
  void skip_line();

  bool at_word() const;
  std::string_view word();

  bool at_number() const { return ascii::is_digit(*at_) || (*at_ == '.' && ascii::is_digit(at_[1])); }
  double number();

  /// The text between quotes. It is part of the source if `is_source(text)`, and else lasts until the next string.
  std::string_view string() {
    const char* end = at_ + 1;
    while (!may_end_string[static_cast<unsigned char>(*end)]) ++end;
    if (*end != *at_) return unusual_string();
    const std::string_view text(at_ + 1, static_cast<std::size_t>(end - at_ - 1));
    at_ = end + 1;
    return text;
  }
  bool is_source(std::string_view text) const { return text.data() != decoded_.data(); }

  struct TemplatePart {
    std::string_view text;  ///< Lasts until the next string.
    bool is_last;           ///< It ends with a backtick and not with `${`.
  };
  /// Reads on from the backtick or the `}` that is next.
  TemplatePart template_part();

  /// From now on a faulty escape gives U+FFFD and is only noted, as game code may hold such strings.
  void tolerate_escapes() { tolerate_escapes_ = true; }
  bool had_faulty_escape() const { return had_faulty_escape_; }

  [[noreturn]] void fail(std::string message) const { fail(offset(), std::move(message)); }
  [[noreturn]] static void fail(std::uint32_t offset, std::string message);
  /// "expected ..., but found ...", at the next token.
  std::string expected(std::string_view what) const;

 private:
  static constexpr std::array<bool, 256> may_end_string = [] {
    std::array<bool, 256> table{};
    for (const char c : {'"', '\'', '\\', '\n', '\r', '\0'}) table[static_cast<unsigned char>(c)] = true;
    return table;
  }();

  bool skip_some_space();
  bool skip_block_comment();
  double unusual_number();
  std::string_view unusual_string();
  void escape();
  std::optional<char32_t> hex_digits(int count);
  std::optional<char32_t> unicode_escape();

  const char* begin_;
  const char* end_;
  const char* at_;
  std::string decoded_;
  bool line_breaks_in_strings_ = false;
  bool tolerate_escapes_ = false;
  bool had_faulty_escape_ = false;
};

/// Without what JavaScript takes for white space at either end.
std::string_view trim_space(std::string_view text);

/// The number that a whole text spells in digits, as in `"600"`, by the rules of JavaScript's `Number`.
std::optional<double> parse_number(std::string_view text);

/// A number as JavaScript prints it.
std::string number_to_string(double value);

/// The fault of a level past `max_nesting`.
ReadFault too_deep(std::uint32_t offset);

}  // namespace animc
