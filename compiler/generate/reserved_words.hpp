#pragma once

#include <string_view>

namespace animc {

/// Whether a lower-case word is a C++ keyword, or a macro without arguments in some common compiler or header.
bool is_reserved_word(std::string_view word);

}  // namespace animc
