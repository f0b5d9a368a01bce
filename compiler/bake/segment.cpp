#include "bake/segment.hpp"

#include <algorithm>
#include <cmath>

namespace animc {
namespace {

double bezier(double p0, double p1, double p2, double p3, double s) {
  const double r = 1 - s;
  return p0 + 3 * r * s * (r * (p1 - p0) + s * (p2 - p0)) + s * s * s * (p3 - p0);
}

/// By halving, which also picks the branch that Godot does where handles fold time back.
double parameter_at(double time1, double time2, double time) {
  if (std::abs(time1 - 1.0 / 3) + std::abs(time2 - 2.0 / 3) < 1e-9) return time;
  double low = 0, high = 1;
  for (int halving = 0; halving < 32; ++halving) {
    const double middle = (low + high) / 2;
    (bezier(0, time1, time2, 1, middle) < time ? low : high) = middle;
  }
  return (low + high) / 2;
}

}  // namespace

Segment::Segment(const Clip& clip, const Track& track, unsigned component, std::size_t key) {
  const bool is_seam = key + 1 == track.keys.size();
  const std::size_t next = is_seam ? 0 : key + 1;
  start_ = track.keys[key].time;
  length_ = track.keys[next].time + (is_seam ? clip.duration : 0) - start_;
  from_ = track.keys[key].value[component];
  to_ = track.keys[next].value[component];
  ease_ = track.keys[key].ease;
  if (is_seam && track.modulo > 0) to_ = from_ + std::remainder(to_ - from_, track.modulo);
  if (track.handles.empty() || !(length_ > 0)) return;
  const std::optional<Handle>&out = track.handles[key].out, &in = track.handles[next].in;
  if (!out && !in) return;
  const Handle first = out.value_or(Handle{}), second = in.value_or(Handle{});
  controls_ = {first.time / length_, from_ + first.value[component], 1 + second.time / length_,
               to_ + second.value[component]};
}

double Segment::range() const {
  constexpr int samples = 8;
  double low = std::min(from_, to_), high = std::max(from_, to_);
  for (int index = 0; controls_ && index < samples; ++index) {
    const double value = bezier(from_, controls_->value1, controls_->value2, to_, (index + 0.5) / samples);
    low = std::min(low, value);
    high = std::max(high, value);
  }
  return high - low;
}

double Segment::operator()(double u) const {
  const double progress = ease_ != nullptr ? ease_->curve(u) : u;
  if (!controls_) return from_ + (to_ - from_) * progress;
  const double s = parameter_at(controls_->time1, controls_->time2, std::clamp(progress, 0.0, 1.0));
  return bezier(from_, controls_->value1, controls_->value2, to_, s);
}

}  // namespace animc
