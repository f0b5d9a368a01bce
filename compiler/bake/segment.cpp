#include "bake/segment.hpp"

#include <algorithm>
#include <cmath>

namespace animc {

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
  controls_ = {{{0, first.time / length_, 1 + second.time / length_, 1}},
               {{from_, from_ + first.value[component], to_ + second.value[component], to_}}};
}

double Segment::range() const {
  constexpr int samples = 8;
  double low = std::min(from_, to_), high = std::max(from_, to_);
  for (int index = 0; controls_ && index < samples; ++index) {
    const double value = controls_->value.at((index + 0.5) / samples);
    low = std::min(low, value);
    high = std::max(high, value);
  }
  return high - low;
}

double Segment::operator()(double u) const {
  const double progress = ease_ != nullptr ? ease_->curve(u) : u;
  if (!controls_) return from_ + (to_ - from_) * progress;
  return controls_->value.at(controls_->time.solve(std::clamp(progress, 0.0, 1.0)));
}

}  // namespace animc
