// Diagnostics in the order of printing, with their lines and columns.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc {

struct ListedFault {
  Code code;
  const Source* source;
  std::size_t offset;
  std::size_t line;    ///< From 1. A line ends at LF, CR or CRLF.
  std::size_t column;  ///< From 1, in code points.
  std::string message;
};

struct Listing {
  std::vector<ListedFault> faults;                  ///< By file and place.
  std::size_t errors = 0, warnings = 0, notes = 0;  ///< Those left out too.

  std::size_t left_out() const { return errors + warnings + notes - faults.size(); }
};

/// Lists up to `per_file` faults of each file. Errors get those places first, and notes last.
Listing list_faults(const Diagnostics& diagnostics, std::span<const Source> sources, std::size_t per_file);

}  // namespace animc
