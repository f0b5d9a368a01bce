#include "read/literal.hpp"

#include <fmt/format.h>

#include <limits>

#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc {

bool starts_with_bracket(std::string_view text) {
  Scanner scanner(text);
  try {
    scanner.skip_space();
  } catch (const ReadFault&) {
    return true;  // An open comment, which the parser reports.
  }
  return scanner.peek() == '{' || scanner.peek() == '[';
}

Node LiteralParser::parse() {
  scanner_.skip_space();
  const Node root = value(0, consumer_ != nullptr);
  scanner_.skip_space();
  if (scanner_.take(';')) scanner_.skip_space();
  if (!scanner_.at_end()) scanner_.fail(scanner_.expected("the end of the file after its one value"));
  return root;
}

inline Node LiteralParser::string() {
  const std::uint32_t start = scanner_.offset();
  const std::string_view text = scanner_.string();
  return scanner_.is_source(text) ? Node::string_view(text, start) : tree_.string(text, start);
}

inline double LiteralParser::number() {
  const double value = scanner_.number();
  if (ascii::is_letter(scanner_.peek())) scanner_.fail(scanner_.expected("a number with no unit after it"));
  return value;
}

inline Node LiteralParser::value(int depth, bool offer_parts) {
  const std::uint32_t start = scanner_.offset();
  const char first = scanner_.peek();
  if (ascii::is_digit(first)) return Node::number(number(), start);
  if (first == '"') return string();
  if (first == '-' && ascii::is_digit(scanner_.peek_second())) {
    scanner_.skip();
    return Node::number(-number(), start);
  }
  if (first == '{') return object(depth + 1, offer_parts);
  if (first == '[') return array(depth + 1, offer_parts);
  return unusual_value();
}

Node LiteralParser::unusual_value() {
  const std::uint32_t start = scanner_.offset();
  if (scanner_.peek() == '\'') return string();
  if (scanner_.peek() == '`') {
    const auto [text, is_last] = scanner_.template_part();
    if (!is_last) Scanner::fail(start, "a file that is one value holds only literals; '${' needs a script");
    return tree_.string(text, start);
  }

  const double sign = scanner_.peek() == '-' ? -1 : 1;
  const bool has_sign = scanner_.take('-') || scanner_.take('+');
  scanner_.skip_space();
  if (scanner_.at_number()) return Node::number(sign * number(), start);
  if (!scanner_.at_word()) scanner_.fail(scanner_.expected(has_sign ? "a number" : "a value"));

  const std::string_view word = scanner_.word();
  if (word == "Infinity" || (allows_c_numbers_ && word == "inf"))
    return Node::number(sign * std::numeric_limits<double>::infinity(), start);
  if (allows_c_numbers_ && word == "nan" && scanner_.take('(')) {  // Windows writes `-nan(ind)`.
    if (scanner_.at_word()) scanner_.word();
    if (!scanner_.take(')')) scanner_.fail(scanner_.expected("')'"));
  }
  if (word == "NaN" || (allows_c_numbers_ && word == "nan"))
    return Node::number(std::numeric_limits<double>::quiet_NaN(), start);
  if (!has_sign) {
    if (word == "true" || word == "false") return Node::boolean(word == "true", start);
    if (word == "null") return Node::null(start);
    if (word == "undefined") return Node::undefined(start);
  }
  Scanner::fail(start, fmt::format("expected a value, but found {}; text goes in quotes, and code needs a script, "
                                   "such as one that starts with 'export default'",
                                   quote(word)));
}

inline Node LiteralParser::key() {
  const std::uint32_t start = scanner_.offset();
  if (scanner_.peek() == '"' || scanner_.peek() == '\'') return string();
  if (scanner_.at_word()) return Node::string_view(scanner_.word(), start);
  if (!scanner_.at_number()) scanner_.fail(scanner_.expected("a field name or '}'"));
  return tree_.string(number_to_string(number()), start);
}

inline void LiteralParser::colon() {
  scanner_.skip_space();
  if (!scanner_.take(':')) scanner_.fail(scanner_.expected("':'"));
  scanner_.skip_space();
}

inline void LiteralParser::open(int depth) {
  if (depth > max_nesting) throw too_deep(scanner_.offset());
  scanner_.skip();
}

inline bool LiteralParser::close(char bracket) {
  scanner_.skip_space();
  return scanner_.take(bracket);
}

inline void LiteralParser::separate(char bracket) {
  if (scanner_.take(',') || scanner_.peek() == bracket) return;
  scanner_.skip_space();
  if (!scanner_.take(',') && scanner_.peek() != bracket) supply_comma(bracket);
}

// Reading goes on only where the comma is surely all that is missing.
void LiteralParser::supply_comma(char bracket) {
  ReadFault fault{"syntax", scanner_.offset(), scanner_.expected(fmt::format("',' or '{}'", bracket))};
  bool part_follows = bracket == ']' && scanner_.peek() == '{';
  if (bracket == '}' && (scanner_.peek() == '"' || scanner_.at_word())) {
    try {
      key();
      scanner_.skip_space();
      part_follows = scanner_.peek() == ':';
    } catch (const ReadFault&) {
      part_follows = false;
    }
    scanner_.seek(fault.offset);
  }
  if (!part_follows || slips_.size() >= Diagnostics::kept_per_file) throw ReadFault(std::move(fault));
  slips_.push_back(std::move(fault));
}

/// In an array, `key` is undefined. `mark` is where the tree was before `value`.
Node LiteralParser::offer(Node key, Node value, Tree::Mark mark) {
  const bool has_key = key.is(Node::Kind::string);
  if (!consumer_->take(has_key ? &key : nullptr, value)) return value;
  tree_.rewind(mark);
  return Node::compiled(value.offset());
}

Node LiteralParser::array(int depth, bool offer_parts) {
  const std::uint32_t start = scanner_.offset();
  const std::size_t first = items_.size();
  for (open(depth); !close(']'); separate(']')) {
    const Tree::Mark mark = offer_parts ? tree_.mark() : Tree::Mark();
    Node item = value(depth);
    if (offer_parts) item = offer(Node(), item, mark);
    items_.emplace_back() = item;
  }
  const Node node = tree_.array(std::span(items_).subspan(first), start);
  items_.resize(first);
  return node;
}

Node LiteralParser::object(int depth, bool offer_parts) {
  const std::uint32_t start = scanner_.offset();
  const std::size_t first = members_.size();
  for (open(depth); !close('}'); separate('}')) {
    const Node name = key();
    colon();
    const Tree::Mark mark = offer_parts ? tree_.mark() : Tree::Mark();
    // The two levels around the clips of `{"clips": [...]}` do not count, so that any clip can be dumped in that form.
    const bool holds_clips = offer_parts && depth == 1 && name.text() == "clips";
    Node item = value(holds_clips ? depth - 2 : depth, holds_clips);
    if (offer_parts) item = offer(name, item, mark);
    Member& member = members_.emplace_back();
    member.key = name;
    member.value = item;
  }
  const Node node = tree_.object(std::span(members_).subspan(first), start);
  members_.resize(first);
  return node;
}

}  // namespace animc
