#include "bake/cubic_fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace animc {
namespace {

/// A quarter of the time that a sample may be off by.
constexpr double narrowest_piece = 0x1p-22;
constexpr std::size_t max_pieces = 4096;

/// Just inside the ends, where a function may jump.
double value_at(const FitTarget& target, double start, double end, double share) {
  constexpr double inset = 1e-12;
  const double u = std::clamp(start + (end - start) * share, start + inset, std::max(end - inset, start + inset));
  const double value = target.function(u);
  if (!std::isfinite(value)) throw Unbakeable(fmt::format("is not a finite number at {:.6g}", u));
  return value;
}

/// Through Chebyshev nodes stretched to the ends, so that neighbours meet and the error is close to the least possible.
Cubic interpolate(const FitTarget& target, double start, double end) {
  constexpr double b = std::numbers::sqrt2 / 2, a = 1 - b;
  const double y0 = value_at(target, start, end, 0), y1 = value_at(target, start, end, a);
  const double y2 = value_at(target, start, end, b), y3 = value_at(target, start, end, 1);
  const double slope01 = (y1 - y0) / a, slope12 = (y2 - y1) / (b - a), slope23 = (y3 - y2) / (1 - b);
  const double bend012 = (slope12 - slope01) / b, bend123 = (slope23 - slope12) / (1 - a);
  const double third = bend123 - bend012;
  return {y0, slope01 - a * bend012 + a * b * third, bend012 - (a + b) * third, third};
}

class PieceFitter {
 public:
  explicit PieceFitter(const FitTarget& target) : target_(target) {}

  void cover(double start, double end) {
    if (const auto cubic = fit_one(target_, start, end)) return append({start, *cubic}, end);
    if (end - start <= narrowest_piece) return append({start, {target_.function(std::min(end, 1 - 1e-12))}}, end);
    cover(start, (start + end) / 2);
    cover((start + end) / 2, end);
  }

  std::vector<Piece> take() { return std::move(pieces_); }

 private:
  /// Halving leaves a run of ever smaller pieces on both sides of a kink, which one piece can often replace.
  void append(const Piece& piece, double end) {
    if (const auto merged = pieces_.empty() ? std::nullopt : fit_one(target_, pieces_.back().start, end)) {
      pieces_.back().cubic = *merged;
      return;
    }
    if (pieces_.size() == max_pieces) throw Unbakeable(fmt::format("needs more than {} pieces", max_pieces));
    if (!std::isfinite(piece.cubic[0])) throw Unbakeable(fmt::format("is not a finite number at {:.6g}", end));
    pieces_.push_back(piece);
  }

  const FitTarget& target_;
  std::vector<Piece> pieces_;
};

}  // namespace

std::optional<Cubic> fit_one(const FitTarget& target, double start, double end) {
  const Cubic c = interpolate(target, start, end);
  const auto close_at = [&](double s) {
    return std::abs(c[0] + s * (c[1] + s * (c[2] + s * c[3])) - value_at(target, start, end, s)) <= target.tolerance;
  };
  constexpr std::array checks = {0.5, 0.13, 0.87, 0.02, 0.98, 0.06, 0.94, 0.21, 0.79, 0.39, 0.61, 0.002, 0.998};
  if (!std::all_of(checks.begin(), checks.end(), close_at)) return {};
  // Steps of the golden ratio fill the piece evenly, and fall in with no period of the function.
  double share = 0;
  for (auto left = static_cast<int>((end - start) * target.density); left > 0; --left) {
    share += std::numbers::phi - 1;
    share -= share >= 1 ? 1 : 0;
    if (!close_at(share)) return {};
  }
  return c;
}

std::vector<Piece> fit_pieces(const FitTarget& target, double start, double end) {
  PieceFitter fitter(target);
  fitter.cover(start, end);
  return fitter.take();
}

}  // namespace animc
