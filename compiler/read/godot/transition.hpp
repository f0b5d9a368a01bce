#pragma once

#include <cstdint>
#include <string>

namespace animc::godot {

/// The curve that a key's transition gives its segment, or a part of that curve stretched to run from 0 to 1.
class Transition {
 public:
  Transition() = default;
  /// `amount` is Godot's number. 0 is a hold and not a curve.
  explicit Transition(double amount);

  double progress_at(double time) const;
  double time_of(double progress) const;
  Transition part(double from, double to) const;
  Transition mirrored() const;
  /// As an ease of the clip format. Empty for linear.
  std::string ease() const;

 private:
  enum class Form : std::uint8_t { linear, in, out, in_out };

  /// The whole curve, or with the reciprocal power, its inverse.
  double whole(double x, double power) const;

  Form form_ = Form::linear;
  double power_ = 1;
  double from_ = 0, to_ = 1;
};

}  // namespace animc::godot
