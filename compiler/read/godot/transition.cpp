#include "read/godot/transition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace animc::godot {
namespace {

/// Beyond this power, or its reciprocal, a curve is a jump to within float32.
constexpr double steepest = 1e9;

/// A part that rises less than this is rounding noise, so it is taken to be straight.
constexpr double least_rise = 1e-7;

}  // namespace

Transition::Transition(double amount) {
  const double size = std::clamp(std::abs(amount), 1 / steepest, steepest);
  if (size == 1) return;
  form_ = amount < 0 ? Form::in_out : amount < 1 ? Form::out : Form::in;
  power_ = form_ == Form::out ? 1 / size : size;
}

double Transition::whole(double x, double power) const {
  x = std::clamp(x, 0.0, 1.0);
  switch (form_) {
    case Form::in: return std::pow(x, power);
    case Form::out: return 1 - std::pow(1 - x, power);
    case Form::in_out: return x < 0.5 ? std::pow(2 * x, power) / 2 : 1 - std::pow(2 - 2 * x, power) / 2;
    default: return x;
  }
}

double Transition::progress_at(double time) const {
  const double low = whole(from_, power_), high = whole(to_, power_);
  return std::clamp((whole(std::lerp(from_, to_, time), power_) - low) / (high - low), 0.0, 1.0);
}

double Transition::time_of(double progress) const {
  const double x = whole(std::lerp(whole(from_, power_), whole(to_, power_), progress), 1 / power_);
  return std::clamp((x - from_) / (to_ - from_), 0.0, 1.0);
}

Transition Transition::part(double from, double to) const {
  Transition result = *this;
  result.from_ = std::lerp(from_, to_, from);
  result.to_ = std::lerp(from_, to_, to);
  const bool is_straight =
      form_ == Form::linear || whole(result.to_, power_) - whole(result.from_, power_) < least_rise;
  return is_straight ? Transition() : result;
}

Transition Transition::mirrored() const {
  Transition result = *this;
  if (form_ == Form::in) result.form_ = Form::out;
  if (form_ == Form::out) result.form_ = Form::in;
  result.from_ = 1 - to_;
  result.to_ = 1 - from_;
  return result;
}

std::string Transition::ease() const {
  if (form_ == Form::linear) return {};
  if (from_ == 0 && to_ == 1) {
    return fmt::format("pow{}({})", form_ == Form::in ? "In" : form_ == Form::out ? "Out" : "InOut", power_);
  }
  const std::string x = fmt::format("Math.min(1, {} + t * {})", from_, to_ - from_);
  std::string curve;
  if (form_ == Form::in) {
    curve = fmt::format("Math.pow({}, {})", x, power_);
  } else if (form_ == Form::out) {
    curve = fmt::format("1 - Math.pow(1 - {}, {})", x, power_);
  } else {
    curve = fmt::format("({0} < 0.5 ? Math.pow(2 * {0}, {1}) / 2 : 1 - Math.pow(2 - 2 * {0}, {1}) / 2)", x, power_);
  }
  const double low = whole(from_, power_);
  return fmt::format("t => ({} - {}) / {}", curve, low, whole(to_, power_) - low);
}

}  // namespace animc::godot
