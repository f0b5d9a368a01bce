#pragma once

#include <anim/anim.hpp>
#include <stdexcept>

/// Throws the reason for a refusal that the program cannot go on after.
inline void require(anim::Status status) {
  if (!status) throw std::runtime_error(status.message());
}
