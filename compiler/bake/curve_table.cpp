#include "bake/curve_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "layout.hpp"

namespace animc {
namespace {

// The promise is 1e-4. The rest is for float32, and for the error between the points that a fit checks.
constexpr double table_tolerance = 7e-5, piece_tolerance = 4e-5;
constexpr double max_progress = 1e6;

/// The ease, held to a size that the runtime's arithmetic can carry.
double bounded(const Ease& ease, double u) {
  const double progress = ease.curve(u);
  if (std::abs(progress) > max_progress) throw Unbakeable(fmt::format("is past ±1,000,000 at {:.6g}", u));
  return progress;
}

/// What the tolerance is relative to: 1, unless the ease swings far outside 0..1.
double swing(const Ease& ease) {
  constexpr int samples = 31;
  double low = 0, high = 1;
  for (int index = 0; index < samples; ++index) {
    const double progress = bounded(ease, (index + 0.5) / samples);
    low = std::min(low, progress);
    high = std::max(high, progress);
  }
  return std::max(1.0, (high - low) / 2);
}

}  // namespace

double check_density(const Ease* ease) {
  const bool is_users_function = ease != nullptr && ease->text.find("=>") != std::string::npos;
  return is_users_function ? 8192 : 0;
}

CurveTable::CurveTable(std::vector<BakeFault>& faults)
    : faults_(faults), coefficients_((schema::hold_curve + 1) * floats_per_curve) {
  coefficients_[1] = 1;  // The linear curve is only its first piece, the identity.
}

const BakedEase& CurveTable::find_or_bake(const Ease* ease) {
  const auto [entry, is_new] = baked_.try_emplace(ease, BakedEase{true, schema::linear_curve, {}});
  if (!is_new || ease == nullptr) return entry->second;
  try {
    entry->second = bake(*ease);
  } catch (const Unbakeable& reason) {
    faults_.push_back(
        {BakeFault::Kind::curve, ease->place, fmt::format("this ease cannot be baked: it {}", reason.what())});
  }
  return entry->second;
}

BakedEase CurveTable::bake(const Ease& ease) {
  constexpr std::uint32_t max_staged_steps = 256;
  if (ease.steps != 0) {
    return {is_hold(ease),
            schema::hold_curve,
            {},
            ease.steps <= max_staged_steps ? step_stages(ease) : std::vector<Stage>()};
  }
  const double scale = swing(ease);
  FitTarget target{[&ease](double u) { return bounded(ease, u); }, table_tolerance * scale,
                   std::max(check_density(&ease), 8.0 * schema::pieces_per_curve)};
  const std::size_t curve = coefficients_.size() / floats_per_curve;
  if (curve < schema::max_curves && append_equal_pieces(target, 0, 1, 0, 1, coefficients_)) {
    return {true, static_cast<std::uint16_t>(curve), {}};
  }
  target.tolerance = piece_tolerance * scale;
  target.density = check_density(&ease);
  BakedEase baked{false, schema::linear_curve, fit_pieces(target, 0, 1)};
  if (stagings_left_ > 0) {
    --stagings_left_;
    baked.stages = fit_stages(target, coefficients_);
  }
  return baked;
}

}  // namespace animc
