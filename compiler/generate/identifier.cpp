#include "generate/identifier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "generate/reserved_words.hpp"
#include "report/ascii.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

constexpr std::size_t max_length = 200;
constexpr std::size_t hash_digits = 16;

/// Letters that every C++20 compiler takes in an identifier, and that Unicode normalisation leaves alone.
constexpr std::pair<char32_t, char32_t> portable_letters[] = {
    {0x00C0, 0x00D6}, {0x00D8, 0x00F6}, {0x00F8, 0x017F},  // Latin
    {0x038E, 0x03A1}, {0x03A3, 0x03CE},                    // Greek
    {0x0400, 0x0481}, {0x048A, 0x04FF},                    // Cyrillic
    {0x3041, 0x3096}, {0x30A1, 0x30FA}, {0x30FC, 0x30FE},  // Kana
    {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3},                    // Han and Hangul
};

bool is_portable_letter(char32_t code) {
  return std::any_of(std::begin(portable_letters), std::end(portable_letters),
                     [code](const auto& range) { return code >= range.first && code <= range.second; });
}

bool is_upper(char c) { return ascii::lower(c) != c; }
bool is_lower(char c) { return ascii::is_letter(c) && !is_upper(c); }

/// Lower case keeps clear of nearly all macros. Underscores come only between words, as other uses are reserved.
std::string snake_case(std::string_view text) {
  std::string words;
  bool word_ended = false;
  const auto append = [&](std::string_view part) {
    if (std::exchange(word_ended, false) && !words.empty()) words += '_';
    words += part;
  };
  for (char previous = 0; !text.empty() && words.size() < max_length;) {
    const char first = text.front();
    const utf8::Character character = utf8::decode(text);
    const auto code = static_cast<std::uint32_t>(character.code);
    if (ascii::is_letter(first) || ascii::is_digit(first)) {
      word_ended = word_ended || (is_upper(first) && is_lower(previous));
      append(std::string(1, ascii::lower(first)));
    } else if (character.size <= 1) {
      word_ended = true;
    } else if (is_portable_letter(character.code)) {
      append(fmt::format("\\u{:04X}", code));
    } else {
      word_ended = true;
      append(fmt::format("u{:04x}", code));
      word_ended = true;
    }
    previous = first;
    text.remove_prefix(std::max<std::size_t>(character.size, 1));
  }
  return words;
}

/// Such an identifier gets its own hash too, or it could pass for that of another name.
bool seems_to_end_in_hash(std::string_view identifier) {
  const std::string_view word = identifier.substr(identifier.rfind('_') + 1);
  return word.size() == hash_digits &&
         std::all_of(word.begin(), word.end(), [](char c) { return ascii::hex_value(c) < 16; });
}

bool is_plain_identifier(std::string_view word) {
  const auto is_part = [](char c) { return ascii::is_letter(c) || ascii::is_digit(c) || c == '_'; };
  return !word.empty() && !ascii::is_digit(word.front()) && std::all_of(word.begin(), word.end(), is_part) &&
         !is_reserved_word(word);
}

bool is_qualified_identifier(std::string_view name) {
  const std::size_t separator = name.find("::");
  return is_plain_identifier(name.substr(0, separator)) &&
         (separator == std::string_view::npos || is_qualified_identifier(name.substr(separator + 2)));
}

}  // namespace

std::string identifier_for(std::string_view text) {
  const std::string words = snake_case(text);
  if (words.empty()) return "unnamed";
  if (ascii::is_digit(words.front())) return "n" + words;
  return is_reserved_word(words) ? words + "_" : words;
}

std::string namespace_for(std::string_view text) {
  const std::string identifier = identifier_for(text);
  return is_global_name(identifier) ? identifier + "_" : identifier;
}

std::vector<std::string> distinct_identifiers(std::span<const anim::Name> names) {
  std::vector<std::string> identifiers;
  std::unordered_map<std::string, int> uses;
  for (const anim::Name name : names) ++uses[identifiers.emplace_back(identifier_for(name.text()))];
  for (std::size_t index = 0; index < names.size(); ++index) {
    std::string& identifier = identifiers[index];
    if (uses[identifier] == 1 && !seems_to_end_in_hash(identifier)) continue;
    if (!identifier.ends_with('_')) identifier += '_';
    identifier += fmt::format("{:0{}x}", names[index].hash(), hash_digits);
  }
  return identifiers;
}

bool is_namespace_name(std::string_view name) {
  return !is_global_name(name.substr(0, name.find("::"))) && is_qualified_identifier(name);
}

}  // namespace animc
