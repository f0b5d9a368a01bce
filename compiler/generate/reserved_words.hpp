#pragma once

#include <string_view>

namespace animc {

/// Whether a lower-case word is a C++ keyword, or a macro without arguments in some common compiler or header.
bool is_reserved_word(std::string_view word);

/// Whether the standard headers may declare this outside any namespace, as they do `time`, so that no namespace can
/// have it.
bool is_global_name(std::string_view word);

}  // namespace animc
