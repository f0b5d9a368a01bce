// A ReadFault gives up on the track, animation, node or file in hand.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "read/reader.hpp"
#include "read/scanner.hpp"

namespace animc::godot {

[[noreturn]] inline void throw_invalid(std::uint32_t offset, std::string message) {
  throw ReadFault{"godot-invalid", offset, std::move(message)};
}

/// Runs `work` and reports its fault, if any, so that the caller can go on and find the others.
template <class Work>
void attempt(const Reading& reading, Work work) {
  try {
    work();
  } catch (ReadFault& fault) {
    reading.report(fault.code, fault.offset, std::move(fault.message));
  }
}

}  // namespace animc::godot
