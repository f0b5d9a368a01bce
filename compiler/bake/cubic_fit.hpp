// Approximates any function with cubics.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <stdexcept>
#include <vector>

namespace animc {

/// Says why, in words that follow "it".
class Unbakeable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The coefficients of s^0 to s^3, where s runs from 0 to 1 across the piece.
using Cubic = std::array<double, 4>;

/// It ends where the next one starts.
struct Piece {
  double start;
  Cubic cubic;
};

/// A function on some part of 0..1, and how closely to follow it. Both fits throw Unbakeable where it is not finite.
struct FitTarget {
  std::function<double(double)> function;
  double tolerance;
  /// Checks for each unit of width, beyond the few that every piece gets. A function that may have narrow features
  /// needs many.
  double density = 0;
};

std::optional<Cubic> fit_one(const FitTarget& target, double start, double end);

/// As few pieces as it can find. A jump shows up to 2^-22 early, and never late. Throws Unbakeable past 4,096 pieces.
std::vector<Piece> fit_pieces(const FitTarget& target, double start, double end);

}  // namespace animc
