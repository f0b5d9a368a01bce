#include "clip/timeline.hpp"

#include <fmt/format.h>

#include "clip/known_names.hpp"
#include "read/scanner.hpp"

namespace animc {

bool Timeline::is_marker_name(const Node& node) const {
  return node.is(Node::Kind::string) && (markers_->contains(node.text()) || !parse_number(node.text()));
}

double Timeline::read_marker(const Checker& check, const Node& node) const {
  if (const auto marker = markers_->find(node.text()); marker != markers_->end()) return marker->second;
  if (duration_) {
    NearestName nearest(node.text());
    if (check.diagnostics().count(Severity::error) * markers_->size() < max_name_comparisons) {
      for (const auto& marker : *markers_) nearest.consider(marker.first);
    }
    check.report("unknown-marker", node,
                 fmt::format("{} is neither a number of ms nor a marker{}", quote(node.text()), nearest.advice()));
  }
  return std::numeric_limits<double>::quiet_NaN();
}

void Timeline::report_clamped(const Checker& check, const Node& node, std::string_view what, double time) const {
  check.report("time-clamped", node,
               fmt::format("{} at {} ms is outside the clip's duration, and is clamped to {} ms", what,
                           number_to_string(time), number_to_string(clamp(time))));
}

}  // namespace animc
