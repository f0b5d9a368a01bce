#include "preview/trace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bake/lanes.hpp"

namespace animc::preview {
namespace {

// A fraction of a track's range. Sampling may be off by half as much again.
constexpr double least_error = 0.001;
// Uneven, so that a symmetric or periodic curve cannot hide between the samples.
constexpr double first_probe = 0.29, second_probe = 0.73;
constexpr std::int64_t pieces_of_a_curve = 23;
// Enough to find a jump by halving, for each point that may be kept.
constexpr std::int64_t samples_for_a_point = 128;

class Tracer {
 public:
  Tracer(const TrackSampler& sampler, std::size_t limit)
      : sampler_(sampler),
        track_(sampler.track()),
        limit_(limit),
        samples_left_(static_cast<std::int64_t>(limit) * samples_for_a_point) {}

  Trace run() {
    add(0);
    if (track_.cycle) add_frames(*track_.cycle);
    add_keys();
    add(sampler_.duration());
    if (!is_reduced_) is_held(track_.type) ? trace_changes() : trace_curve();
    return {outline(points_, limit_), is_reduced_ || points_.size() > limit_};
  }

 private:
  void trace_changes() {
    refine();
    points_ = changes_of(points_);
  }

  void trace_curve() {
    // If even the first samples are too many, detail that would be dropped again is not looked for.
    if (points_.size() > limit_ && straighten(points_, tolerance_of(points_, error_)).size() > limit_) coarsen();
    refine();
    points_ = straighten(points_, tolerance_of(points_, error_));
    coarsen();
  }

  /// Allows more error until the points fit, or only keys are left.
  void coarsen() {
    while (points_.size() > limit_ && error_ < 1) {
      error_ *= 2;
      points_ = straighten(points_, tolerance_of(points_, error_));
      is_reduced_ = true;
    }
  }

  Point sample(std::int64_t tick) {
    --samples_left_;
    return {tick, sampler_(tick)};
  }

  void add(std::int64_t tick) {
    if (points_.empty() || tick > points_.back().tick) points_.push_back(sample(tick));
  }

  /// Spreads samples over the time from the last point up to, but not including, `end`.
  void add_pieces(std::int64_t end, std::int64_t pieces) {
    const std::int64_t start = points_.back().tick;
    for (std::int64_t piece = 1; piece < pieces && can_sample(); ++piece) add(start + (end - start) * piece / pieces);
  }

  /// At least one sample in every frame, so that `refine` finds each change. It finds those of a cycle that never
  /// goes back by itself.
  void add_frames(const FrameCycle& cycle) {
    if (cycle.once || cycle.to < 0 || cycle.to == cycle.from) return;
    const double frames = cycle.fps * std::chrono::duration<double>(anim::Ticks{sampler_.duration()}).count();
    is_reduced_ = frames > static_cast<double>(limit_);
    add_pieces(sampler_.duration(), is_reduced_ ? static_cast<std::int64_t>(limit_) - 1 : 2 * std::llround(frames + 1));
  }

  void add_keys() {
    if (track_.keys.empty()) return;
    is_reduced_ = track_.keys.size() > limit_;
    const std::int64_t seam_pieces = track_.wrap ? pieces_after(track_.keys.back()) : 1;
    std::int64_t pieces = seam_pieces;
    for (const Key& key : track_.keys) {
      const std::int64_t tick = std::min(to_ticks(key.time), sampler_.duration());
      if (!is_reduced_) add_pieces(tick, pieces);
      add(tick);
      points_.back().is_key = true;
      pieces = pieces_after(key);
    }
    add_pieces(sampler_.duration(), seam_pieces);
  }

  std::int64_t pieces_after(const Key& key) const {
    if (key.ease != nullptr && key.ease->steps > 0) return key.ease->steps;
    if (track_.modulo > 0) return 8 * pieces_of_a_curve;
    return key.ease != nullptr || !track_.handles.empty() ? pieces_of_a_curve : 1;
  }

  bool can_sample() {
    if (samples_left_ <= 0) is_reduced_ = true;
    return samples_left_ > 0;
  }

  void refine() {
    tolerance_ = tolerance_of(points_, error_ / 2);
    const Polyline seeds = std::exchange(points_, {points_.front()});
    for (std::size_t index = 1; index < seeds.size(); ++index) refine(seeds[index - 1], seeds[index]);
  }

  /// Adds what is needed after `from`, and then `to`.
  void refine(const Point& from, const Point& to) {
    const bool held = is_held(track_.type);
    if (to.tick - from.tick > 1 && !(held && from.value == to.value) && can_sample()) {
      for (const double share : {first_probe, second_probe}) {
        const Point probe = sample(from.tick + std::llround(static_cast<double>(to.tick - from.tick) * share));
        if (!held && lies_between(from, probe, to, tolerance_)) continue;
        refine(from, probe);
        return refine(probe, to);
      }
    }
    points_.push_back(to);
  }

  const TrackSampler& sampler_;
  const Track& track_;
  std::size_t limit_;
  std::int64_t samples_left_;
  double error_ = least_error;
  Tolerance tolerance_{};
  Polyline points_;
  bool is_reduced_ = false;
};

}  // namespace

Trace trace(const TrackSampler& sampler, std::size_t limit) { return Tracer(sampler, limit).run(); }

}  // namespace animc::preview
