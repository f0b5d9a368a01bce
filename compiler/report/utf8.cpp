#include "report/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace animc::utf8 {

Character decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return {};
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (!is_continuation(byte)) return {};
    code = code << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr char32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least_of_size[size] || code > 0x10FFFF || is_surrogate) return {};
  return {code, size};
}

void append(std::string& text, char32_t code) {
  const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  constexpr char32_t lead_bits[] = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead_bits[more] | code >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::size_t find_invalid(std::string_view text) {
  constexpr std::size_t stride = 128;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view run = text.substr(at, stride);
    const std::size_t end = at + run.size();
    unsigned char bits = 0;
    for (const char byte : run) bits |= static_cast<unsigned char>(byte);
    if (bits < 0x80) at = end;
    while (at < end) {
      const std::size_t size = decode(text.substr(at)).size;
      if (size == 0) return at;
      at += size;
    }
  }
  return std::string_view::npos;
}

std::size_t length(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::size_t advance(std::string_view text, std::size_t offset, std::size_t characters) {
  for (; characters > 0 && offset < text.size(); --characters) {
    offset += std::max<std::size_t>(decode(text.substr(offset)).size, 1);
  }
  return offset;
}

std::size_t retreat(std::string_view text, std::size_t offset, std::size_t characters) {
  while (characters > 0 && offset > 0) {
    if (!is_continuation(text[--offset])) --characters;
  }
  return offset;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string shown;
  while (!text.empty()) {
    const auto [code, size] = decode(text);
    if (size == 0) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    } else if (code == '\n' || code == '\r' || code == '\t') {
      shown += code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t";
    } else if (code < 0x20 || (code >= 0x7F && code < 0xA0)) {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      shown += text.substr(0, size);
    }
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return shown;
}

}  // namespace animc::utf8
