#include "bake/stages.hpp"

#include <cmath>

namespace animc {
namespace {

constexpr std::size_t max_stages = 8;
/// What no stage can cover, a jump or a vertical tangent, is passed this early. A sample may be off by four times that.
constexpr double skip = 0x1p-22;

bool fits(const FitTarget& target, double start, double end) {
  std::vector<float> unused;
  return append_equal_pieces(target, start, end, 0, 1, unused);
}

/// The end of about the longest stage from `start`, or `start` if there is none.
double longest_stage(const FitTarget& target, double start) {
  if (fits(target, start, 1)) return 1;
  double good = start, bad = 1;
  while (bad - good > skip / 2) {
    const double middle = (good + bad) / 2;
    (fits(target, start, middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace

bool append_equal_pieces(const FitTarget& target, double start, double end, double from, double to,
                         std::vector<float>& coefficients) {
  // A stage's keys are rounded to float32, so one that swings far past them would magnify the rounding.
  constexpr double max_overshoot = 8;
  const bool is_whole_ease = from == 0 && to == 1;
  const double width = (end - start) / schema::pieces_per_curve;
  std::vector<float> curve;
  for (double piece = 0; piece < schema::pieces_per_curve; ++piece) {
    auto cubic = fit_one(target, start + piece * width, start + (piece + 1) * width);
    if (!cubic) return false;
    cubic->front() -= from;
    for (const double coefficient : *cubic) {
      if (!is_whole_ease && std::abs(coefficient) > max_overshoot * std::abs(to - from)) return false;
      curve.push_back(to == from ? 0 : static_cast<float>(coefficient / (to - from)));
    }
  }
  coefficients.insert(coefficients.end(), curve.begin(), curve.end());
  return true;
}

std::vector<Stage> fit_stages(const FitTarget& target, std::vector<float>& coefficients) {
  std::vector<Stage> stages;
  std::vector<float> curves;
  for (double start = 0, progress = 0; start < 1;) {
    const std::size_t curve = (coefficients.size() + curves.size()) / floats_per_curve;
    if (stages.size() == max_stages || curve == schema::max_curves) return {};
    const double end = longest_stage(target, start + skip);
    const bool is_last = end + 2 * skip >= 1;
    const double next_progress = is_last ? 1 : target.function(end + skip);
    if (end <= start + skip || !append_equal_pieces(target, start + skip, end, progress, next_progress, curves))
      return {};
    stages.push_back({start, progress, static_cast<std::uint16_t>(curve)});
    start = is_last ? 1 : end;
    progress = next_progress;
  }
  coefficients.insert(coefficients.end(), curves.begin(), curves.end());
  return stages;
}

std::vector<Stage> step_stages(const Ease& ease) {
  std::vector<Stage> stages;
  const double steps = ease.steps;
  if (ease.curve(0.5 / steps) != 0) stages.push_back({0, 0, schema::hold_curve});
  for (double step = 0; step < steps; ++step) {
    stages.push_back({step / steps, ease.curve((step + 0.5) / steps), schema::hold_curve});
  }
  return stages;
}

}  // namespace animc
