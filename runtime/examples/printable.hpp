#pragma once

#include <algorithm>
#include <anim/anim.hpp>
#include <string>

/// A name from a blob may hold anything, and must not steer the terminal.
inline std::string printable(anim::Name name) {
  std::string text(name.text());
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
  std::replace_if(text.begin(), text.end(), is_control, '?');
  return text;
}
