// JSON text for `dump`, in which every number reads back as the same bits.
#pragma once

#include <fmt/format.h>

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "clip/model.hpp"

namespace animc {

class DumpText {
 public:
  std::string take() { return std::move(text_); }

  void raw(std::string_view text) { text_ += text; }
  template <class... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    text_ += fmt::format(format, std::forward<Arguments>(arguments)...);
  }
  void string(std::string_view text);
  void number(float value);
  /// One number alone, and more in brackets.
  void numbers(std::span<const float> values);
  void color(const KeyValue& value);

  /// Starts a member that is not its object's first.
  void field(std::string_view name) { print(", \"{}\": ", name); }
  /// Nothing if the text is empty.
  void text_field(std::string_view name, std::string_view text);
  /// Nothing if the flag has its default.
  void flag_field(std::string_view name, bool flag, bool by_default = false) {
    if (flag != by_default) print(", \"{}\": {}", name, flag);
  }
  /// Starts a member whose name is the user's.
  void key(std::string_view name) {
    string(name);
    raw(": ");
  }

  /// The items between a pair of `brackets`, all on the present line.
  template <class Items, class Print>
  void row(std::string_view brackets, const Items& items, const Print& print_item) {
    text_ += brackets.front();
    std::string_view separator;
    for (const auto& item : items) {
      raw(std::exchange(separator, ", "));
      print_item(item);
    }
    text_ += brackets.back();
  }

  /// The same, with each item on a line of its own. The closing bracket is indented by `indent`.
  template <class Items, class Print>
  void lines(std::string_view brackets, const Items& items, std::size_t indent, const Print& print_item) {
    text_ += brackets.front();
    std::string_view separator = "\n";
    for (const auto& item : items) {
      text_.append(std::exchange(separator, ",\n")).append(indent + 2, ' ');
      print_item(item);
    }
    text_.append("\n").append(indent, ' ') += brackets.back();
  }

 private:
  std::string text_;
};

}  // namespace animc
