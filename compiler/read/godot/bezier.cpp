#include "read/godot/bezier.hpp"

#include <algorithm>
#include <cmath>

namespace animc::godot {
namespace {

constexpr int godot_halvings = 10;

/// Adds what Godot plays of a segment from `first` to `last`, in ms.
///
/// Handles may reach past each other, so that time doubles back. Godot then shows the branch that its bisection lands
/// on. This halves the segment in the same way, until a half is a plain curve or Godot would draw a line.
void add_branch(const Bezier& times, const Bezier& values, double first, double last, int halvings, Curve& curve) {
  if (first >= last) return;
  const double start = tidy(times.from()), end = tidy(times.to());
  const bool is_plain = std::ranges::is_sorted(times.points);
  if (is_plain || halvings == godot_halvings) {
    Piece piece = Piece::line(start, end, {values.from()}, {values.to()});
    if (is_plain) {
      piece.is_straight = false;
      piece.values[0] = values;
      std::ranges::transform(times.points, piece.pace.points.begin(),
                             [&](double time) { return (time - times.from()) / (times.to() - times.from()); });
    }
    curve.add(first == start && last == end ? piece : piece.part(piece.cut_at_time(first), piece.cut_at_time(last)));
    return;
  }
  const double middle = tidy(times.at(0.5));
  add_branch(times.part(0, 0.5), values.part(0, 0.5), first, std::min(last, middle), halvings + 1, curve);
  add_branch(times.part(0.5, 1), values.part(0.5, 1), std::max(first, middle), last, halvings + 1, curve);
}

}  // namespace

Curve bezier_curve(const Track& track, double length, UnrollBudget& budget) {
  Curve curve{.length = length};
  const std::vector<Key>& keys = track.keys;
  if (keys.front().time > 0) curve.add(Piece::hold(0, keys.front().time, keys.front().value));
  for (std::size_t index = 1; index < keys.size(); ++index) {
    const Key &left = keys[index - 1], &right = keys[index];
    const BezierHandles &out = track.handles[index - 1], &in = track.handles[index];
    const Bezier times{{left.time, tidy(left.time + out.out_time), tidy(right.time + in.in_time), right.time}};
    const Bezier values{{left.value[0], left.value[0] + out.out_value, right.value[0] + in.in_value, right.value[0]}};
    const std::size_t before = curve.pieces.size();
    add_branch(times, values, left.time, right.time, 0, curve);
    budget.spend_keys(curve.pieces.size() - before);
  }
  if (keys.back().time <= length) curve.add(Piece::hold(keys.back().time, length, keys.back().value));
  return curve;
}

}  // namespace animc::godot
