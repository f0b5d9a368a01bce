#include "clip/timeline.hpp"

#include <fmt/format.h>

#include "read/scanner.hpp"

namespace animc {

void Timeline::report_clamped(const Checker& check, const Node& node, std::string_view what, double time) const {
  check.report("time-clamped", node,
               fmt::format("{} at {} ms is outside the clip's duration, and is clamped to {} ms", what,
                           number_to_string(time), number_to_string(clamp(time))));
}

}  // namespace animc
