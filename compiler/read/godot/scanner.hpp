// Godot's syntax for values. Malformed text throws a ReadFault.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "read/tree.hpp"

namespace animc::godot {

class Scanner {
 public:
  /// A NUL must follow the last byte of `text`.
  Scanner(std::string_view text, std::uint32_t offset, Tree& tree) : text_(text), at_(offset), tree_(tree) {}

  /// Each of these first passes over spaces, line ends and comments.
  bool at_end();
  std::uint32_t next_offset();
  bool take(char wanted);
  void expect(char wanted);
  std::string_view name();
  /// What stands left of a property's `=`.
  std::string_view property_key();
  /// A constructor such as `Vector2(1, 2)` gives the array of its arguments, placed at its name.
  Node value(int depth = 0);
  /// Passes over a property's value, and builds nothing.
  void skip_value();

  void expect_line_end();

 private:
  char peek() const { return text_.data()[at_]; }
  [[noreturn]] static void fail(std::uint32_t offset, std::string message);
  void skip_line();
  void skip_string();
  void skip_brackets();
  Node string(std::uint32_t start);
  char32_t hex_digits(std::size_t count);
  void append_escape(std::string& text);
  Node number();
  Node named_value(int depth);
  Node list(char close, std::uint32_t start, int depth);
  Node dictionary(std::uint32_t start, int depth);

  std::string_view text_;
  std::uint32_t at_;
  Tree& tree_;
};

/// The name or number that starts a text.
std::string_view leading_word(std::string_view text);

}  // namespace animc::godot
