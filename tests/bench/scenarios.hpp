#pragma once

#include <span>
#include <string_view>

#include "crowd.hpp"

namespace bench {

struct Result {
  /// For each player and frame.
  double nanoseconds;
  /// The sum of |x| + |y| over what the last frame gave: nodes, world origins, corners or vertices. Scenarios that do
  /// the same by other means have the same checksum.
  double checksum;
};

struct Scenario {
  std::string_view name, description;
  /// Starts the clips of an idle crowd, and times it.
  Result (*run)(Crowd&);
  anim::Capacity extra = {};
};

std::span<const Scenario> scenarios();

}  // namespace bench
