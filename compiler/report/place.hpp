#pragma once

#include <cstdint>

namespace animc {

/// A byte of one of the build's source files. Lines and columns are worked out only when a fault is printed.
struct Place {
  std::uint32_t file = 0;
  std::uint32_t offset = 0;
};

}  // namespace animc
