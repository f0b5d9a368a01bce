#include "read/godot/scanner.hpp"

#include <fast_float/fast_float.h>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <limits>
#include <vector>

#include "read/godot/fault.hpp"
#include "report/ascii.hpp"
#include "report/source.hpp"
#include "report/utf8.hpp"

namespace animc::godot {
namespace {

bool starts_name(char c) { return ascii::is_letter(c) || c == '_'; }
bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/// How many bytes come before the first of `stops`, or before a NUL.
std::uint32_t span_until(const char* text, const char* stops) {
  return static_cast<std::uint32_t>(std::strcspn(text, stops));
}

}  // namespace

std::string_view leading_word(std::string_view text) {
  const auto end = std::ranges::find_if_not(
      text, [](char c) { return starts_name(c) || ascii::is_digit(c) || c == '.' || c == '-' || c == '+'; });
  return text.substr(0, static_cast<std::size_t>(end - text.begin()));
}

void Scanner::fail(std::uint32_t offset, std::string message) {
  throw ReadFault{"godot-syntax", offset, std::move(message)};
}

void Scanner::skip_line() { at_ += span_until(text_.data() + at_, "\r\n"); }

std::uint32_t Scanner::next_offset() {
  for (;;) {
    const char c = peek();
    if (c == ';') {
      skip_line();
    } else if (c == ' ' || c == '\t' || is_line_end(c)) {
      ++at_;
    } else {
      return at_;
    }
  }
}

bool Scanner::at_end() { return next_offset() == text_.size(); }

bool Scanner::take(char wanted) {
  next_offset();
  if (peek() != wanted) return false;
  ++at_;
  return true;
}

void Scanner::expect(char wanted) {
  if (!take(wanted)) fail(at_, fmt::format("expected '{}'{}", wanted, at_end() ? ", but the file ends" : ""));
}

void Scanner::expect_line_end() {
  while (peek() == ' ' || peek() == '\t') ++at_;
  if (at_ != text_.size() && peek() != ';' && !is_line_end(peek())) fail(at_, "expected the end of the line");
}

std::string_view Scanner::name() {
  const std::string_view word = leading_word(text_.substr(next_offset()));
  if (!starts_name(peek())) fail(at_, "expected a name");
  at_ += static_cast<std::uint32_t>(word.size());
  return word;
}

std::string_view Scanner::property_key() {
  const std::uint32_t start = next_offset();
  if (peek() == '"') return string(start).text();
  at_ += span_until(text_.data() + at_, "=\r\n");
  if (peek() != '=' || at_ == start) fail(start, "expected 'name = value' or a '[section]'");
  const std::string_view key = text_.substr(start, at_ - start);
  return key.substr(0, key.find_last_not_of(" \t") + 1);
}

void Scanner::skip_string() {
  const std::uint32_t start = at_++;
  for (;;) {
    at_ += span_until(text_.data() + at_, "\"\\");
    if (peek() == '"') break;
    at_ += peek() == '\\' ? 2 : 1;
    if (at_ >= text_.size()) fail(start, "this string is never closed");
  }
  ++at_;
}

void Scanner::skip_brackets() {
  const std::uint32_t start = at_;
  std::size_t depth = 0;
  do {
    at_ += span_until(text_.data() + at_, "()[]{}\";");
    switch (peek()) {
      case '"': skip_string(); continue;
      case ';': skip_line(); continue;
      case '\0': fail(start, fmt::format("this '{}' is never closed", text_[start]));
      case '(':
      case '[':
      case '{': ++depth; break;
      default: --depth;
    }
    ++at_;
  } while (depth > 0);
}

void Scanner::skip_value() {
  if (at_end()) fail(at_, "expected a value, but the file ends");
  for (;;) {
    at_ += span_until(text_.data() + at_, "([{\";\r\n");
    if (peek() == '"') {
      skip_string();
    } else if (peek() == '(' || peek() == '[' || peek() == '{') {
      skip_brackets();
    } else {
      return;
    }
  }
}

char32_t Scanner::hex_digits(std::size_t count) {
  const std::string_view digits = text_.substr(at_, count);
  std::uint32_t code = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
  if (end != digits.data() + count) fail(at_, fmt::format("expected {} hexadecimal digits", count));
  at_ += static_cast<std::uint32_t>(count);
  return code;
}

void Scanner::append_escape(std::string& text) {
  constexpr std::string_view letters = "btnfr", controls = "\b\t\n\f\r";
  const std::uint32_t start = at_++;
  const char letter = text_[at_++];
  if (letter != 'u' && letter != 'U') {
    const std::size_t index = letters.find(letter);
    text += index == std::string_view::npos ? letter : controls[index];
    return;
  }
  char32_t code = hex_digits(letter == 'u' ? 4 : 6);
  if (code >= 0xD800 && code < 0xDC00 && text_.substr(at_).starts_with("\\u")) {
    at_ += 2;
    const char32_t low = hex_digits(4);
    if (low >= 0xDC00 && low < 0xE000) code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
  }
  if ((code >= 0xD800 && code < 0xE000) || code > 0x10FFFF) fail(start, "this escape is not a Unicode character");
  utf8::append(text, code);
}

Node Scanner::string(std::uint32_t start) {
  const std::uint32_t first = at_ + 1;
  skip_string();
  const std::uint32_t close = at_ - 1;
  const std::string_view raw = text_.substr(first, close - first);
  if (raw.find_first_of("\\\r") == std::string_view::npos) return Node::string_view(raw, start);

  std::string text;
  for (at_ = first; at_ < close;) {
    if (peek() == '\\') {
      append_escape(text);
    } else if (const char c = text_[at_++]; c != '\r') {
      text += c;
    } else if (peek() != '\n') {
      text += '\n';
    }
  }
  ++at_;
  return tree_.string(text, start);
}

Node Scanner::number() {
  const std::uint32_t start = at_;
  const std::string_view word = leading_word(text_.substr(start));
  if (word.empty()) fail(start, "expected a value");
  double number = -std::numeric_limits<double>::infinity();
  if (word != "inf_neg") {
    const auto [end, error] = fast_float::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc::invalid_argument || end != word.data() + word.size())
      fail(start, quote(word) + " is not a number");
  }
  at_ += static_cast<std::uint32_t>(word.size());
  return Node::number(number, start);
}

Node Scanner::list(char close, std::uint32_t start, int depth) {
  std::vector<Node> items;
  while (!take(close)) {
    items.push_back(value(depth + 1));
    if (take(',')) continue;
    expect(close);
    break;
  }
  return tree_.array(items, start);
}

Node Scanner::dictionary(std::uint32_t start, int depth) {
  std::vector<Member> members;
  while (!take('}')) {
    const Node key = value(depth + 1);
    expect(':');
    members.push_back({key, value(depth + 1)});
    if (take(',')) continue;
    expect('}');
    break;
  }
  return tree_.object(members, start);
}

Node Scanner::named_value(int depth) {
  const std::uint32_t start = at_;
  const std::string_view word = name();
  if (word == "true" || word == "false") return Node::boolean(word == "true", start);
  if (word == "null" || word == "nil") return Node::null(start);
  if (word == "inf" || word == "inf_neg" || word == "nan") {
    at_ = start;
    return number();
  }
  if (word == "Array" || word == "Dictionary") {  // Typed, as in `Array[int]([1, 2])`.
    if (peek() == '[') skip_brackets();
    expect('(');
    const Node content = value(depth + 1);
    expect(')');
    return content;
  }
  if (word == "Object" && peek() == '(') {
    skip_brackets();
    return tree_.array(std::span<const Node>(), start);
  }
  if (!take('(')) fail(start, quote(word) + " is not a value");
  return list(')', start, depth);
}

Node Scanner::value(int depth) {
  const std::uint32_t start = next_offset();
  if (depth >= max_nesting) throw too_deep(start);
  if (take('[')) return list(']', start, depth);
  if (take('{')) return dictionary(start, depth);
  if (text_.substr(at_).starts_with("&\"") || text_.substr(at_).starts_with("^\"")) ++at_;
  if (peek() == '"') return string(start);
  return starts_name(peek()) ? named_value(depth) : number();
}

}  // namespace animc::godot
