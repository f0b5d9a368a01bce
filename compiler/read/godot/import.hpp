#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "read/godot/animation.hpp"
#include "read/godot/document.hpp"
#include "read/reader.hpp"
#include "read/unroll/budget.hpp"

namespace animc::godot {

/// One file of a build, or one that it refers to, with what every step of its import works with.
struct Import {
  explicit Import(const Reading& source) : reading(source) {}
  Import(const Import&) = delete;
  Import& operator=(const Import&) = delete;

  Reading reading;
  Document document{reading.text};
  UnrollBudget budget{reading};
  Tree tree{};                                     ///< Holds the clip being written.
  std::map<const Section*, Animation> animations;  ///< Those that have been read.

  void leave_out(std::uint32_t offset, std::string message) const {
    reading.report("godot-left-out", offset, std::move(message));
  }
};

}  // namespace animc::godot
