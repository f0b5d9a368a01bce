// The rule that keys, events and windows share: sorted stably by time, and then clamped to the clip.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "clip/fields.hpp"

namespace animc {

inline constexpr double max_duration_ms = 24.0 * 60 * 60 * 1000;

class Timeline {
 public:
  /// With no duration, which is a fault already, no time is out of the clip and no marker is unknown.
  Timeline(std::optional<double> duration, const Markers& markers) : duration_(duration), markers_(&markers) {}

  std::optional<double> duration() const { return duration_; }

  /// For a track whose keys may lie outside the clip, as far as those of a section of a wrapping track can.
  Timeline with_overhang() const {
    Timeline wider = *this;
    wider.overhang_ = 2 * max_duration_ms;
    return wider;
  }

  /// A number of ms as written, or NaN if it is faulty or `node` is null. Warns if it will be clamped.
  double read_time(const Checker& check, const Node* node, std::string_view what) const {
    if (node == nullptr) return std::numeric_limits<double>::quiet_NaN();
    const double time = check.number(*node, "a time");
    if (duration_ && (time < -overhang_ || time > *duration_ + overhang_)) report_clamped(check, *node, what, time);
    return time;
  }

  /// The same, for a time that may also be a marker's name.
  double read_moment(const Checker& check, const Node* node, std::string_view what) const {
    return node != nullptr && is_marker_name(*node) ? read_marker(check, *node) : read_time(check, node, what);
  }

  /// Whether `node` names a marker, or is some other string that stands for no number.
  bool is_marker_name(const Node& node) const;
  /// The time of the marker that `node` names, or NaN.
  double read_marker(const Checker& check, const Node& node) const;

  template <class Item>
  void arrange(std::vector<Item>& items, double Item::*time) const {
    const auto earlier = [time](const Item& a, const Item& b) { return a.*time < b.*time; };
    if (!std::is_sorted(items.begin(), items.end(), earlier)) std::stable_sort(items.begin(), items.end(), earlier);
    for (Item& item : items) item.*time = clamp(item.*time);
  }

  // Adding zero turns -0 into 0.
  double clamp(double time) const {
    return duration_ ? std::clamp(time, -overhang_, *duration_ + overhang_) + 0.0 : time;
  }

 private:
  void report_clamped(const Checker& check, const Node& node, std::string_view what, double time) const;

  std::optional<double> duration_;
  const Markers* markers_;
  double overhang_ = 0;
};

}  // namespace animc
