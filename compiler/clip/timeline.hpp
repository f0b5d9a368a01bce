// The rule that keys and events share: sorted stably by time, and then clamped to the clip.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "clip/fields.hpp"

namespace animc {

class Timeline {
 public:
  /// With no duration, which is a fault already, no time is out of the clip.
  explicit Timeline(std::optional<double> duration) : duration_(duration) {}

  std::optional<double> duration() const { return duration_; }

  /// The time of a key or an event as written, or NaN if it is faulty. Warns if it will be clamped.
  double read_time(const Checker& check, const Fields& fields, std::string_view what) const {
    const Node* node = fields.require(Field::time, what);
    if (node == nullptr) return std::numeric_limits<double>::quiet_NaN();
    const double time = check.number(*node, "a time");
    if (duration_ && (time < 0 || time > *duration_)) report_clamped(check, *node, what, time);
    return time;
  }

  template <class Item>
  void arrange(std::vector<Item>& items, double Item::*time) const {
    const auto earlier = [time](const Item& a, const Item& b) { return a.*time < b.*time; };
    if (!std::is_sorted(items.begin(), items.end(), earlier)) std::stable_sort(items.begin(), items.end(), earlier);
    for (Item& item : items) item.*time = clamp(item.*time);
  }

 private:
  // Adding zero turns -0 into 0.
  double clamp(double time) const { return duration_ ? std::clamp(time, 0.0, *duration_) + 0.0 : time; }
  void report_clamped(const Checker& check, const Node& node, std::string_view what, double time) const;

  std::optional<double> duration_;
};

}  // namespace animc
