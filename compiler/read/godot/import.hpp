#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "read/godot/document.hpp"
#include "read/reader.hpp"
#include "read/unroll/budget.hpp"

namespace animc::godot {

/// What every step of one file's import works with.
struct Import {
  const Reading& reading;
  Document document{reading.text};
  UnrollBudget budget{reading};
  Tree tree{};  ///< Holds the clip being written.

  void leave_out(std::uint32_t offset, std::string message) const {
    reading.report("godot-left-out", offset, std::move(message));
  }
};

}  // namespace animc::godot
