#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "read/reader.hpp"

namespace animc::godot {

/// Thrown to give up on the track, animation, node or file in hand.
struct Fault {
  Code code;
  std::uint32_t offset;
  std::string message;
};

[[noreturn]] inline void throw_invalid(std::uint32_t offset, std::string message) {
  throw Fault{"godot-invalid", offset, std::move(message)};
}

/// Runs `work` and reports its fault, if any, so that the caller can go on and find the others.
template <class Work>
void attempt(const Reading& reading, Work work) {
  try {
    work();
  } catch (Fault& fault) {
    reading.report(fault.code, fault.offset, std::move(fault.message));
  }
}

}  // namespace animc::godot
