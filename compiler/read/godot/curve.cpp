#include "read/godot/curve.hpp"

#include <algorithm>
#include <cmath>

namespace animc::godot {

double tidy(double time) { return std::round(time * 1e7) / 1e7 + 0.0; }

Piece Piece::line(double start, double end, const Value& from, const Value& to) {
  Piece piece{.start = start, .end = end};
  std::ranges::transform(from, to, piece.values.begin(), Bezier::line);
  return piece;
}

Value Piece::point(std::size_t index) const {
  return {values[0].points[index], values[1].points[index], values[2].points[index], values[3].points[index]};
}

bool Piece::is_constant() const { return std::ranges::all_of(values, &Bezier::is_constant); }

Cut Piece::cut_at_time(double time) const {
  if (time <= start) return {start, 0};
  if (time >= end) return {end, 1};
  const double progress = transition.progress_at((time - start) / (end - start));
  return {time, is_straight ? progress : pace.solve(progress)};
}

Cut Piece::cut_at_parameter(double parameter) const {
  return {std::clamp(tidy(std::lerp(start, end, transition.time_of(pace.at(parameter)))), start, end), parameter};
}

Piece Piece::part(Cut first, Cut last) const {
  Piece piece = *this;
  piece.start = first.time;
  piece.end = last.time;
  for (Bezier& value : piece.values) value = value.part(first.parameter, last.parameter);
  if (first.time == last.time) return hold(first.time, last.time, piece.from());

  piece.transition = transition.part((first.time - start) / (end - start), (last.time - start) / (end - start));
  const Bezier times = pace.part(first.parameter, last.parameter);
  if (!is_straight && times.from() < times.to()) {
    std::ranges::transform(times.points, piece.pace.points.begin(), [&](double time) {
      return std::clamp((time - times.from()) / (times.to() - times.from()), 0.0, 1.0);
    });
  }
  return piece;
}

void Curve::add(const Piece& piece) {
  const bool is_seen = piece.start == length || (piece.start < piece.end && piece.start < length && piece.end > 0);
  if (!is_seen) return;
  const bool is_inside = piece.start >= 0 && piece.end <= length;
  pieces.push_back(is_inside ? piece : piece.part(piece.cut_at_time(0), piece.cut_at_time(length)));
}

Curve component_of(Curve curve, std::size_t component) {
  const auto keep_component = [&](Piece& piece) { piece.values = {piece.values[component]}; };
  std::ranges::for_each(curve.pieces, keep_component);
  if (curve.seam) keep_component(*curve.seam);
  return curve;
}

Curve there_and_back(Curve curve) {
  const double instant = curve.instant();
  curve.length *= 2;
  for (std::size_t index = curve.pieces.size(); index-- > 0;) {
    const Piece forward = curve.pieces[index];
    if (forward.start == forward.end) continue;
    Piece back = forward;
    back.start = tidy(curve.length - forward.end);
    back.end = tidy(curve.length - forward.start);
    for (Bezier& value : back.values) value = value.reversed();
    back.pace = forward.pace.reversed();
    for (double& time : back.pace.points) time = 1 - time;
    back.transition = forward.transition.mirrored();

    // The instant of a jump keeps the value that it has on the way there.
    const Value arrived = curve.pieces.back().to();
    if (const double later = tidy(back.start + instant);
        back.is_constant() && back.from() != arrived && later < back.end) {
      curve.pieces.push_back(Piece::hold(back.start, later, arrived));
      back.start = later;
    }
    curve.pieces.push_back(back);
  }
  return curve;
}

}  // namespace animc::godot
