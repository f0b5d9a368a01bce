#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace animc::utf8 {

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  ///< In bytes. 0 if they are not UTF-8.
};

/// The character that starts a text, which is not empty.
Character decode(std::string_view text);
void append(std::string& text, char32_t code);

/// The offset of the first byte that is not UTF-8, or `npos`.
std::size_t find_invalid(std::string_view text);

constexpr bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
std::size_t length(std::string_view text);
/// The offset `characters` after or before `offset`, within the text.
std::size_t advance(std::string_view text, std::size_t offset, std::size_t characters);
std::size_t retreat(std::string_view text, std::size_t offset, std::size_t characters);

/// The text with control characters and stray bytes written as escapes, so that a terminal only shows it.
std::string printable(std::string_view text);

}  // namespace animc::utf8
