#pragma once

#include <span>
#include <string_view>

#include "crowd.hpp"

namespace bench {

struct Scenario {
  std::string_view name, description;
  /// Gives nanoseconds for each player and frame. Every player is playing already.
  double (*run)(Crowd&);
};

std::span<const Scenario> scenarios();

}  // namespace bench
