#pragma once

#include <cstddef>
#include <string>

namespace animc {

inline constexpr std::size_t max_source_bytes = std::size_t{256} << 20;
inline constexpr int max_nesting = 256;

/// One file of a build. `Place::file` is its index among them.
struct Source {
  std::string path;  ///< UTF-8, as it is shown in messages.
  std::string text;  ///< Without its byte order mark. Offsets count from here.
};

}  // namespace animc
