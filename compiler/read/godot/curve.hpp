// What a track plays over one pass of its clip, in pieces that can be cut and mirrored without loss.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <optional>

#include "read/bezier.hpp"
#include "read/godot/transition.hpp"

namespace animc::godot {

using Value = std::array<double, 4>;

/// A point of a piece.
struct Cut {
  double time;
  double parameter;
};

/// A Bézier in time and value. Its transition bends time first.
struct Piece {
  double start = 0, end = 0;  ///< ms. The instant `end` belongs to the next piece.
  std::array<Bezier, 4> values{};
  Bezier pace = Bezier::line(0, 1);  ///< Its time coordinate, from 0 to 1. The points are in order.
  Transition transition;
  bool is_straight = true;  ///< Every coordinate is a line, so it needs no handles.
  bool is_rounded = false;  ///< Godot writes it to an integer.

  static Piece line(double start, double end, const Value& from, const Value& to);
  static Piece hold(double start, double end, const Value& value) { return line(start, end, value, value); }

  /// Control point 0 to 3 of the values.
  Value point(std::size_t index) const;
  Value from() const { return point(0); }
  Value to() const { return point(3); }
  bool is_constant() const;
  Cut cut_at_time(double time) const;
  Cut cut_at_parameter(double parameter) const;
  Piece part(Cut first, Cut last) const;
};

struct Curve {
  double length = 0;
  /// In order and without gaps, up to `length`. The value may jump between two. Only a discrete track's first piece
  /// may start after 0. Whoever makes something else of them frees them one by one, as they are large.
  std::deque<Piece> pieces;
  std::optional<Piece> seam;  ///< If set, the last and the first piece are the two halves of this one.
  double modulo = 0;          ///< If above 0, values are reduced to [0, modulo).

  /// Adds the part of `piece` that lies within 0..length.
  void add(const Piece& piece);
  /// How long a value lasts that Godot shows for just one instant: within the accuracy promised for times.
  double instant() const { return length * 5e-7; }
};

/// One component, as the first of a curve of its own.
Curve component_of(Curve curve, std::size_t component);

/// The curve, and then the same backwards.
Curve there_and_back(Curve curve);

/// A time without the noise of binary arithmetic, so that 0.07 s is 70 ms. It moves by far less than a clock's tick.
double tidy(double time);

}  // namespace animc::godot
