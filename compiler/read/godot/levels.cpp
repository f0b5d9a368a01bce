#include "read/godot/levels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace animc::godot {
namespace {

/// A piece that crosses more whole numbers stays smooth: half a step is then far less than 1e-4 of its range.
constexpr double most_steps = 20'000;

/// The levels `origin + n * step`, for whole n from `first` to `last`.
struct Levels {
  double origin, step;
  double first = -std::numeric_limits<double>::infinity(), last = std::numeric_limits<double>::infinity();
};

/// 0, 1 and the parameters between them at which the cubic turns, in order.
std::vector<double> turning_points(const Bezier& cubic) {
  const auto& p = cubic.points;
  const double a = p[3] - p[0] + 3 * (p[1] - p[2]), b = 2 * (p[0] - 2 * p[1] + p[2]), c = p[1] - p[0];
  std::vector<double> turns{0, 1};
  if (const double discriminant = b * b - 4 * a * c; discriminant > 0) {
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    for (const double root : {a == 0 ? 0 : q / a, c / q}) {
      if (root > 0 && root < 1) turns.push_back(root);
    }
  }
  std::ranges::sort(turns);
  return turns;
}

double range_of(const Bezier& cubic) {
  double low = cubic.from(), high = low;
  for (const double turn : turning_points(cubic)) {
    low = std::min(low, cubic.at(turn));
    high = std::max(high, cubic.at(turn));
  }
  return high - low;
}

void add_crossings(const Bezier& cubic, bool is_straight, const Levels& levels, std::vector<double>& parameters) {
  const std::vector<double> turns = is_straight ? std::vector<double>{0, 1} : turning_points(cubic);
  for (std::size_t index = 1; index < turns.size(); ++index) {
    const double from = cubic.at(turns[index - 1]), to = cubic.at(turns[index]);
    const double first = std::max(levels.first, std::floor((std::min(from, to) - levels.origin) / levels.step) + 1);
    const double last = std::min(levels.last, std::ceil((std::max(from, to) - levels.origin) / levels.step) - 1);
    for (int count = 0; from != to && count <= last - first; ++count) {
      const double level = levels.origin + (first + count) * levels.step;
      parameters.push_back(is_straight ? std::clamp((level - from) / (to - from), 0.0, 1.0)
                                       : cubic.solve(level, turns[index - 1], turns[index]));
    }
  }
}

/// Parts in which no component crosses a level.
std::vector<Piece> split(const Piece& piece, const Levels& levels) {
  std::vector<double> parameters;
  for (const Bezier& value : piece.values) add_crossings(value, piece.is_straight, levels, parameters);
  if (parameters.empty()) return {piece};
  std::ranges::sort(parameters);

  std::vector<Piece> parts;
  Cut previous{piece.start, 0};
  const auto cut_off = [&](Cut cut) {
    if (cut.time > previous.time) parts.push_back(piece.part(previous, cut));
    previous = {std::max(previous.time, cut.time), cut.parameter};
  };
  for (const double parameter : parameters) cut_off(piece.cut_at_parameter(parameter));
  cut_off({piece.end, 1});
  return parts;
}

/// Replaces each piece for which `is_affected` holds by its parts between the levels, after `change` has had them.
template <class IsAffected, class Change>
Curve rework(Curve curve, const Levels& levels, IsAffected is_affected, Change change) {
  if (std::ranges::none_of(curve.pieces, is_affected) && !(curve.seam && is_affected(*curve.seam))) return curve;
  std::deque<Piece> pieces;
  for (; !curve.pieces.empty(); curve.pieces.pop_front()) {
    const Piece& piece = curve.pieces.front();
    if (!is_affected(piece)) {
      pieces.push_back(piece);
      continue;
    }
    std::vector<Piece> parts = split(piece, levels);
    change(parts);
    pieces.insert(pieces.end(), parts.begin(), parts.end());
  }
  curve.pieces = std::move(pieces);
  curve.seam.reset();
  return curve;
}

/// Makes each part hold what `round` gives for its middle.
template <class Round>
void flatten(std::vector<Piece>& steps, double instant, Round round) {
  const double start = steps.front().start, first = round(steps.front().from()[0]);
  for (Piece& step : steps) step = Piece::hold(step.start, step.end, {round(step.values[0].at(0.5))});
  // Exactly on a level, the value is still the one further from zero.
  if (std::abs(first) > std::abs(steps.front().from()[0]) && tidy(start + instant) < steps.front().end) {
    steps.insert(steps.begin(), Piece::hold(start, start, {first}));
  }
  for (std::size_t index = 1; index < steps.size(); ++index) {
    Piece &before = steps[index - 1], &after = steps[index];
    const double later = tidy(after.start + instant);
    if (std::abs(after.from()[0]) < std::abs(before.from()[0]) && later < after.end) before.end = after.start = later;
  }
}

bool every_piece(const Piece& /*piece*/) { return true; }

}  // namespace

Curve rounded(Curve curve, UnrollBudget& budget) {
  const double instant = curve.instant();
  const auto is_stepped = [](const Piece& piece) {
    return piece.is_rounded && range_of(piece.values[0]) <= most_steps;
  };
  return rework(std::move(curve), {.origin = 0.5, .step = 1}, is_stepped, [&](std::vector<Piece>& steps) {
    budget.spend_keys(steps.size());
    flatten(steps, instant, [](double value) { return std::round(value) + 0.0; });
  });
}

Curve truncated(Curve curve, UnrollBudget& budget) {
  const double instant = curve.instant();
  const auto is_stepped = [](const Piece& piece) { return range_of(piece.values[0]) <= most_steps; };
  return rework(std::move(curve), {.origin = 0, .step = 1}, is_stepped, [&](std::vector<Piece>& steps) {
    budget.spend_keys(steps.size() - 1);
    flatten(steps, instant, [](double value) { return std::trunc(value) + 0.0; });
  });
}

Curve in_byte_steps(Curve curve) {
  const double instant = curve.instant();
  const Levels bytes{.origin = 0.5 / 255, .step = 1.0 / 255, .first = 0, .last = 254};
  return rework(std::move(curve), bytes, every_piece, [&](std::vector<Piece>& steps) {
    flatten(steps, instant, [](double value) { return std::round(std::clamp(value, 0.0, 1.0) * 255) / 255; });
  });
}

Curve switched(Curve curve) {
  const double instant = curve.instant();
  const Levels half{.origin = 0.5, .step = 1, .first = 0, .last = 0};
  return rework(std::move(curve), half, every_piece, [&](std::vector<Piece>& steps) {
    flatten(steps, instant, [](double value) { return value >= 0.5 ? 1.0 : 0.0; });
  });
}

Curve clamped(Curve curve, double highest) {
  const auto is_outside = [&](double value) { return value < 0 || value > highest; };
  const auto ends_outside = [&](const Piece& piece) {
    return std::ranges::any_of(piece.from(), is_outside) || std::ranges::any_of(piece.to(), is_outside);
  };
  const Levels bounds{.origin = 0, .step = highest, .first = 0, .last = 1};
  return rework(std::move(curve), bounds, ends_outside, [&](std::vector<Piece>& parts) {
    for (Piece& part : parts) {
      for (Bezier& value : part.values) {
        if (const double middle = value.at(0.5); is_outside(middle)) value.points.fill(middle < 0 ? 0 : highest);
        for (double* end : {&value.points.front(), &value.points.back()}) *end = std::clamp(*end, 0.0, highest);
      }
    }
  });
}

void reduce(Piece& piece, double modulo, double parameter) {
  const double shift = std::floor(piece.values[0].at(parameter) / modulo) * modulo;
  for (double& point : piece.values[0].points) point -= shift;
}

Curve reduced(Curve curve, UnrollBudget& budget) {
  const double modulo = curve.modulo;
  if (modulo == 0) return curve;
  curve.modulo = 0;
  for (const Piece& piece : curve.pieces) {
    budget.spend_keys(static_cast<std::uint64_t>(std::min(range_of(piece.values[0]) / modulo, 1e15)));
  }
  return rework(std::move(curve), {.origin = 0, .step = modulo}, every_piece, [&](std::vector<Piece>& parts) {
    for (Piece& part : parts) reduce(part, modulo, 0.5);
  });
}

}  // namespace animc::godot
