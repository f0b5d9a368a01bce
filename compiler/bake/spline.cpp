#include "bake/spline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "bake/segment.hpp"

namespace animc {
namespace {

constexpr double tolerance_share = 4e-5;
constexpr double largest_float = std::numeric_limits<float>::max();

/// The part of a cubic between two shares of its width.
Cubic part_of(const Cubic& c, double start, double end) {
  const double width = end - start;
  return {c[0] + start * (c[1] + start * (c[2] + start * c[3])), width * (c[1] + start * (2 * c[2] + 3 * start * c[3])),
          width * width * (c[2] + 3 * start * c[3]), width * width * width * c[3]};
}

bool fits_floats(const Cubic& c) {
  return std::max(std::abs(c[0]), std::abs(c[1]) + std::abs(c[2]) + std::abs(c[3])) <= largest_float;
}

class SplineWriter {
 public:
  SplineWriter(const Clip& clip, const Track& track, unsigned component, CurveTable& curves, Lanes& lanes)
      : clip_(clip), track_(track), component_(component), curves_(curves), lanes_(lanes), grid_(clip.duration) {}

  void write() {
    const std::size_t last = track_.keys.size() - 1;
    const Segment seam(clip_, track_, component_, last);
    const bool wraps = track_.wrap && seam.length() > 0;
    const double at_seam = wraps ? std::clamp((clip_.duration - seam.start()) / seam.length(), 0.0, 1.0) : 0;
    const double seam_value = !wraps || at_seam == 0 ? seam.from()
                              : at_seam == 1         ? track_.keys.front().value[component_]
                                                     : seam(at_seam);
    const double first_value = wraps ? seam_value : track_.keys.front().value[component_];
    add_knot(0, schema::hold_curve, {reduced(first_value)});
    if (wraps) add_segment(seam, {at_seam, 1, 0, track_.keys.front().time, first_value});
    for (std::size_t key = 0; key < last; ++key) {
      const Segment segment(clip_, track_, component_, key);
      add_segment(segment, {0, 1, segment.start(), track_.keys[key + 1].time, segment.from()});
    }
    add_knot(grid_(seam.start()), schema::hold_curve, {reduced(seam.from())});
    if (wraps) add_segment(seam, {0, at_seam, seam.start(), clip_.duration, seam.from()});
    add_knot(grid_.end(), schema::hold_curve, {reduced(seam_value)});
  }

  /// Writes the part of a longer track that lies within the clip.
  void write_overhanging() {
    constexpr double half_tick = 0.5 / 705'600;  // In ms. A jump this near to an end is taken to be on it.
    const double duration = clip_.duration;
    double last_value = track_.keys.front().value[component_];
    add_knot(0, schema::hold_curve, {reduced(last_value)});
    for (std::size_t key = 0; key + 1 < track_.keys.size() && track_.keys[key].time <= duration; ++key) {
      const Segment segment(clip_, track_, component_, key);
      const double start = std::max(segment.start(), 0.0), end = std::min(track_.keys[key + 1].time, duration);
      if (start == duration && track_.keys.back().time > duration) break;
      last_value = segment.to();
      if (start < end) {
        const auto share = [&](double time) {
          return std::clamp((time - segment.start()) / segment.length(), 0.0, 1.0);
        };
        const bool is_cut = end == duration && track_.keys.back().time > duration;
        add_segment(segment, {share(start), is_cut ? share(end) : 1, start, end,
                              segment.start() < 0 ? segment(share(half_tick)) : segment.from()});
        if (is_cut) last_value = segment(share(end - half_tick));
      }
      add_knot(grid_(std::max(end, 0.0)), schema::hold_curve, {reduced(last_value)});
    }
    add_knot(grid_.end(), schema::hold_curve, {reduced(last_value)});
  }

 private:
  /// The shares of a segment that lie between two times of the clip, and the exact value at the first.
  struct Span {
    double first_share, last_share, start, end, first_value;
  };

  double reduced(double value) const { return track_.modulo > 0 ? animc::reduced(value, track_.modulo) : value; }

  void add_knot(std::int32_t time, std::uint16_t curve, const Cubic& cubic) {
    if (last_time_ == time) lanes_.drop_key();
    last_time_ = time;
    std::array<std::uint32_t, 4> words{};
    for (std::size_t power = 0; power < words.size(); ++power) {
      const double half = std::clamp(cubic[power], -largest_float, largest_float) / 2;
      words[power] = std::bit_cast<std::uint32_t>(static_cast<float>(half));
    }
    lanes_.add_key(time, curve, words.data());
  }

  void add_segment(const Segment& segment, const Span& span) {
    const std::int32_t start = grid_(span.start), end = grid_(span.end);
    if (start >= end) return;
    const BakedEase& ease = curves_[segment.ease()];
    const Cubic line{segment.from(), segment.to() - segment.from()};
    const bool is_plain = !segment.has_handles() && track_.modulo == 0 && span.first_share == 0 && span.last_share == 1;
    if (is_plain && ease.in_table && fits_floats(line)) return add_knot(start, ease.curve, line);
    if (is_plain && std::abs(line[0]) + std::abs(line[1]) < 0x1p100 &&
        has_room_for(ease.stages, segment.length(), grid_)) {
      return for_each_stage(ease.stages, span.start, span.end, grid_,
                            [&](std::int32_t time, std::uint16_t curve, double from, double to) {
                              add_knot(time, curve, {line[0] + line[1] * from, line[1] * (to - from)});
                            });
    }

    const double tolerance = tolerance_share * segment.range() + 1e-9 * std::abs(segment.from());
    std::vector<Piece> pieces =
        is_plain && !ease.pieces.empty() ? scaled(ease.pieces, line) : fit(segment, span, tolerance);
    const auto time_of = [&](std::size_t piece) {
      return piece == pieces.size() ? span.end
                                    : span.start + (pieces[piece].start - span.first_share) * segment.length();
    };
    const double key_value = reduced(span.first_value);
    add_knot(start, schema::hold_curve, {key_value});
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
      Cubic& cubic = pieces[piece].cubic;
      std::int32_t from = piece == 0 ? start : grid_(time_of(piece));
      // The key's own value must show at its time: start from it if that is close enough, or else just after it.
      if (from == start && std::abs(cubic[0] - key_value) <= tolerance / 4) {
        cubic[1] += std::exchange(cubic[0], key_value) - key_value;
      } else if (from == start) {
        ++from;
      }
      add_piece(from, std::min(grid_(time_of(piece + 1)), end), cubic);
    }
  }

  /// In halves for as long as the coefficients are too large for float32.
  void add_piece(std::int32_t start, std::int32_t end, const Cubic& cubic) {
    if (start >= end) return;
    if (fits_floats(cubic) || end - start == 1) return add_knot(start, schema::linear_curve, cubic);
    const std::int32_t middle = start + (end - start) / 2;
    const double share = static_cast<double>(middle - start) / (end - start);
    const auto is_past_floats = [](const Cubic& c) {
      return std::abs(c[0]) - std::abs(c[1]) - std::abs(c[2]) - std::abs(c[3]) > largest_float;
    };
    if (is_past_floats(cubic)) return add_knot(start, schema::hold_curve, {cubic[0]});
    add_piece(start, middle, part_of(cubic, 0, share));
    add_piece(middle, end, part_of(cubic, share, 1));
  }

  static std::vector<Piece> scaled(std::vector<Piece> pieces, const Cubic& line) {
    for (Piece& piece : pieces) {
      for (double& coefficient : piece.cubic) coefficient *= line[1];
      piece.cubic[0] += line[0];
    }
    return pieces;
  }

  std::vector<Piece> fit(const Segment& segment, const Span& span, double tolerance) const {
    const double steps = segment.ease() != nullptr ? segment.ease()->steps : 0;
    if (steps == 0) {
      return fit_pieces({[&](double u) { return reduced(segment(u)); }, tolerance, check_density(segment.ease())},
                        span.first_share, span.last_share);
    }
    std::vector<Piece> pieces;
    for (double step = std::floor(span.first_share * steps); step < span.last_share * steps; ++step) {
      pieces.push_back({std::max(step / steps, span.first_share), {reduced(segment((step + 0.5) / steps))}});
    }
    return pieces;
  }

  const Clip& clip_;
  const Track& track_;
  unsigned component_;
  CurveTable& curves_;
  Lanes& lanes_;
  TimeGrid grid_;
  std::int32_t last_time_ = -1;
};

}  // namespace

double reduced(double value, double modulo) {
  const double rest = value - std::floor(value / modulo) * modulo;
  return rest >= 0 && static_cast<float>(rest) < static_cast<float>(modulo) ? rest : 0;
}

void add_spline_keys(const Clip& clip, const Track& track, unsigned component, CurveTable& curves, Lanes& lanes) {
  SplineWriter writer(clip, track, component, curves, lanes);
  track.overhang ? writer.write_overhanging() : writer.write();
}

}  // namespace animc
