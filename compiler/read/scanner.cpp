#include "read/scanner.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "report/diagnostics.hpp"
#include "report/source.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

using ascii::is_digit;

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
bool is_ascii_word_start(char c) { return ascii::is_letter(c) || c == '_' || c == '$'; }
bool is_line_separator(char32_t code) { return code == 0x2028 || code == 0x2029; }

bool is_wide_space(char32_t code) {
  return code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
         code == 0x3000 || code == 0xFEFF || is_line_separator(code);
}

/// Without Unicode's tables, anything but a space or common punctuation counts as a letter.
bool is_wide_letter(char32_t code) {
  const bool is_joiner = code == 0x200C || code == 0x200D;
  const bool is_punctuation = code == 0xAB || code == 0xBB || (code >= 0x2000 && code <= 0x203E) || code == 0x2212;
  return code >= 0xA0 && !is_wide_space(code) && (is_joiner || !is_punctuation);
}

unsigned radix_of(char prefix) {
  switch (ascii::lower(prefix)) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
  }
}

}  // namespace

void Scanner::fail(std::uint32_t offset, std::string message) { throw ReadFault{"syntax", offset, std::move(message)}; }

ReadFault too_deep(std::uint32_t offset) {
  return {"limit", offset, fmt::format("nesting is deeper than the limit of {} levels", max_nesting)};
}

std::string Scanner::expected(std::string_view what) const {
  std::string found = "the end of the text";
  if (at_word()) {
    Scanner ahead(rest());
    found = quote(ahead.word());
  } else if (*at_ == '"' || *at_ == '\'') {
    found = "a string";
  } else if (at_number()) {
    found = "a number";
  } else if (!at_end()) {
    const auto [code, size] = utf8::decode(rest());
    found = quote(rest().substr(0, size));
    if (size > 1) found += fmt::format(" (U+{:04X})", static_cast<unsigned>(code));
  }
  return fmt::format("expected {}, but found {}", what, found);
}

bool Scanner::skip_some_space() {
  bool line_ended = false;
  while (true) {
    while (*at_ == ' ') ++at_;
    if (*at_ >= '\t' && *at_ <= '\r') {
      line_ended |= *at_ == '\n' || *at_ == '\r';
      ++at_;
    } else if (*at_ == '/' && at_[1] == '/') {
      skip_line();
    } else if (*at_ == '/' && at_[1] == '*') {
      line_ended |= skip_block_comment();
    } else {
      if (is_ascii(*at_)) return line_ended;
      const auto [code, size] = utf8::decode(rest());
      if (!is_wide_space(code)) return line_ended;
      line_ended |= is_line_separator(code);
      at_ += size;
    }
  }
}

void Scanner::skip_line() {
  while (!at_end() && *at_ != '\n' && *at_ != '\r') {
    if (*at_ == '\xE2' && is_line_separator(utf8::decode(rest()).code)) return;
    ++at_;
  }
}

bool Scanner::skip_block_comment() {
  const std::size_t end = rest().find("*/", 2);
  if (end == std::string_view::npos) fail("this comment is never closed");
  const bool line_ended = rest().substr(0, end).find_first_of("\r\n") != std::string_view::npos;
  at_ += end + 2;
  return line_ended;
}

bool Scanner::at_word() const {
  return is_ascii(*at_) ? is_ascii_word_start(*at_) : is_wide_letter(utf8::decode(rest()).code);
}

std::string_view Scanner::word() {
  const char* start = at_;
  while (true) {
    while (is_ascii_word_start(*at_) || is_digit(*at_)) ++at_;
    if (!at_word()) return {start, static_cast<std::size_t>(at_ - start)};
    at_ += utf8::decode(rest()).size;
  }
}

// Up to 15 digits, the digits and the power of ten are both exact, so one division rounds correctly.
double Scanner::number() {
  static constexpr double powers_of_ten[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13};
  const char* end = at_;
  std::uint64_t digits = 0;
  for (; is_digit(*end); ++end) digits = digits * 10 + static_cast<unsigned>(*end - '0');
  const bool has_leading_zero = *at_ == '0' && end - at_ > 1;
  const char* fraction = end;
  if (*end == '.') {
    for (fraction = ++end; is_digit(*end); ++end) digits = digits * 10 + static_cast<unsigned>(*end - '0');
  }
  if (end - at_ > 14 || has_leading_zero || is_ascii_word_start(*end)) return unusual_number();
  at_ = end;
  return static_cast<double>(static_cast<std::int64_t>(digits)) / powers_of_ten[end - fraction];
}

double Scanner::unusual_number() {
  const std::uint32_t start = offset();
  const unsigned radix = *at_ == '0' ? radix_of(at_[1]) : 10;
  if (*at_ == '0' && is_digit(at_[1])) fail("a number cannot start with 0, which old JavaScript reads as octal");
  std::string plain;
  const auto take_digits = [&] {
    const std::size_t before = plain.size();
    for (; ascii::hex_value(*at_) < radix; at_ += at_[1] == '_' && ascii::hex_value(at_[2]) < radix ? 2 : 1) {
      plain += *at_;
    }
    return plain.size() > before;
  };

  double value = 0;
  bool complete = true;
  if (radix == 10) {
    take_digits();
    if (take('.')) plain += '.';
    take_digits();
    if (take('e') || take('E')) {
      plain += 'e';
      if (*at_ == '+' || *at_ == '-') plain += *at_++;
      complete = take_digits();
    }
    // A decimal that no double can hold gives infinity or 0, as in JavaScript.
    fast_float::from_chars(plain.data(), plain.data() + plain.size(), value);
  } else {
    at_ += 2;
    complete = take_digits();
    for (const char digit : plain) value = value * radix + ascii::hex_value(digit);
  }
  if (!complete) fail(start, "this number is not complete");
  return value;
}

std::string_view trim_space(std::string_view text) {
  std::size_t start = text.size(), end = text.size();
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = utf8::decode(text.substr(at));
    if (code != ' ' && (code < '\t' || code > '\r') && !is_wide_space(code)) {
      start = std::min(start, at);
      end = at + size;
    }
    at += size;
  }
  return text.substr(start, end - start);
}

std::optional<double> parse_number(std::string_view text) {
  const std::string terminated(trim_space(text));
  Scanner scanner(terminated);
  const bool is_negative = scanner.take('-');
  if (!is_negative) scanner.take('+');
  while (scanner.peek() == '0' && is_digit(scanner.peek_second())) scanner.skip();
  // Unlike a literal, a string has no `_`, and nothing before a prefix such as `0x`.
  const bool has_prefix = scanner.peek() == '0' && radix_of(scanner.peek_second()) != 10;
  if ((has_prefix && scanner.offset() > 0) || terminated.find('_') != std::string::npos) return {};
  if (!scanner.at_number()) return {};
  try {
    const double value = scanner.number();
    if (scanner.at_end()) return is_negative ? -value : value;
    return {};
  } catch (const ReadFault&) {
    return {};
  }
}

std::string number_to_string(double value) {
  if (std::isnan(value)) return "NaN";
  if (value < 0) return fmt::format("-{}", number_to_string(-value));
  if (std::isinf(value)) return "Infinity";
  if (value == 0) return "0";
  char buffer[32];
  std::string digits(buffer, std::to_chars(buffer, std::end(buffer), value, std::chars_format::scientific).ptr);
  const int exponent = std::stoi(digits.substr(digits.find('e') + 1));
  digits.resize(digits.find('e'));
  if (exponent < -6 || exponent > 20) return fmt::format("{}e{:+}", digits, exponent);
  std::erase(digits, '.');
  if (exponent < 0) return fmt::format("0.{:0>{}}", digits, digits.size() + static_cast<std::size_t>(-exponent - 1));
  const auto whole = static_cast<std::size_t>(exponent) + 1;
  return digits.size() > whole ? digits.insert(whole, 1, '.') : digits.append(whole - digits.size(), '0');
}

std::string_view Scanner::unusual_string() {
  const std::uint32_t start = offset();
  const char closing = *at_++;
  decoded_.clear();
  had_faulty_escape_ = false;
  for (const char* run = at_;;) {
    if (at_end() || ((*at_ == '\n' || *at_ == '\r') && !line_breaks_in_strings_)) {
      fail(start, "this string is not closed on its line");
    }
    if (*at_ == '\\') {
      decoded_.append(run, at_);
      escape();
      run = at_;
    } else if (*at_++ == closing) {
      const std::string_view last_run(run, static_cast<std::size_t>(at_ - 1 - run));
      return run == begin_ + start + 1 ? last_run : std::string_view(decoded_.append(last_run));
    }
  }
}

Scanner::TemplatePart Scanner::template_part() {
  const std::uint32_t start = offset();
  decoded_.clear();
  had_faulty_escape_ = false;
  for (++at_; !take('`');) {
    if (at_end()) fail(start, "this template string is never closed");
    if (rest().starts_with("${")) {
      at_ += 2;
      return {decoded_, false};
    }
    if (*at_ == '\\') {
      escape();
    } else if (take('\r')) {
      take('\n');
      decoded_ += '\n';
    } else {
      decoded_ += *at_++;
    }
  }
  return {decoded_, true};
}

void Scanner::escape() {
  const std::uint32_t start = offset();
  ++at_;
  if (at_end()) return;
  const auto [letter, size] = utf8::decode(rest());
  at_ += size;
  std::optional<char32_t> code = letter;
  switch (letter) {
    case '\r': take('\n'); return;
    case '\n':
    case 0x2028:
    case 0x2029: return;
    case 'b': code = '\b'; break;
    case 'f': code = '\f'; break;
    case 'n': code = '\n'; break;
    case 'r': code = '\r'; break;
    case 't': code = '\t'; break;
    case 'v': code = '\v'; break;
    case 'x': code = hex_digits(2); break;
    case 'u': code = unicode_escape(); break;
    default:
      if (letter >= '0' && letter <= '9') code.reset();
      if (letter == '0' && !is_digit(*at_)) code = 0;
  }
  if (!code && !tolerate_escapes_) fail(start, "this escape stands for no character");
  had_faulty_escape_ |= !code;
  utf8::append(decoded_, code.value_or(0xFFFD));
}

std::optional<char32_t> Scanner::hex_digits(int count) {
  char32_t code = 0;
  for (; count > 0; --count) {
    if (ascii::hex_value(*at_) > 15) return {};
    code = code * 16 + ascii::hex_value(*at_++);
  }
  return code;
}

std::optional<char32_t> Scanner::unicode_escape() {
  const auto is_surrogate = [](char32_t code, char32_t first) { return code >= first && code < first + 0x400; };
  std::optional<char32_t> code;
  if (take('{')) {
    while (ascii::hex_value(*at_) < 16 && code.value_or(0) <= 0x10FFFF) {
      code = code.value_or(0) * 16 + ascii::hex_value(*at_++);
    }
    if (!take('}')) return {};
  } else {
    code = hex_digits(4);
  }
  if (!code || *code > 0x10FFFF || is_surrogate(*code, 0xDC00)) return {};
  if (!is_surrogate(*code, 0xD800)) return code;
  if (!rest().starts_with("\\u")) return {};
  at_ += 2;
  const char32_t low = hex_digits(4).value_or(0);
  if (!is_surrogate(low, 0xDC00)) return {};
  return 0x10000 + ((*code - 0xD800) << 10) + (low - 0xDC00);
}

}  // namespace animc
