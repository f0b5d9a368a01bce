#include "clip/curves.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "read/bezier.hpp"

namespace animc {
namespace {

using std::numbers::pi;

double back(double u, double s) { return (s + 1) * u * u * u - s * u * u; }

double elastic(double u, double phase, double period) {
  return -std::exp2(10 * u - 10) * std::sin((10 * u - phase) * 2 * pi / period);
}

double bounce(double u) {
  const double v = 1 - u;
  const auto arc = [v](double centre, double height) { return 1 - (7.5625 * (v - centre) * (v - centre) + height); };
  if (v < 4.0 / 11) return arc(0, 0);
  if (v < 8.0 / 11) return arc(6.0 / 11, 3.0 / 4);
  if (v < 10.0 / 11) return arc(9.0 / 11, 15.0 / 16);
  return arc(21.0 / 22, 63.0 / 64);
}

struct Family {
  const char* name;
  double (*in)(double);
  double (*half)(double) = in;  ///< The In curve from which InOut is made.
};

constexpr Family families[] = {
    {"quad", [](double u) { return u * u; }},
    {"cubic", [](double u) { return u * u * u; }},
    {"quart", [](double u) { return u * u * u * u; }},
    {"quint", [](double u) { return u * u * u * u * u; }},
    {"sine", [](double u) { return 1 - std::cos(pi * u / 2); }},
    {"expo", [](double u) { return std::exp2(10 * u - 10); }},
    {"circ", [](double u) { return 1 - std::sqrt(1 - u * u); }},
    {"back", [](double u) { return back(u, 1.70158); }, [](double u) { return back(u, 2.5949095); }},
    {"elastic", [](double u) { return elastic(u, 10.75, 3); }, [](double u) { return elastic(u, 11.125, 4.5); }},
    {"bounce", bounce},
};

template <class In>
Curve directed(In in, EaseDirection direction) {
  if (direction == EaseDirection::in) return in;
  if (direction == EaseDirection::out) return [in](double u) { return 1 - in(1 - u); };
  return [in](double u) { return u < 0.5 ? in(2 * u) / 2 : 1 - in(2 - 2 * u) / 2; };
}

std::vector<NamedCurve> make_named_curves() {
  struct Direction {
    std::string suffix, alone;
    EaseDirection direction;
  };
  const Direction directions[] = {
      {"In", "in", EaseDirection::in}, {"Out", "out", EaseDirection::out}, {"InOut", "inOut", EaseDirection::in_out}};

  std::vector<NamedCurve> curves = {{"linear", "linear", {}},
                                    {"step", "step", steps_curve(1), 1},
                                    {"stepEnd", "step", steps_curve(1), 1},
                                    {"stepStart", "steps(1,jump-start)", steps_curve(1, true, false), 1}};
  for (const Family& family : families) {
    std::string capitalised = family.name;
    capitalised[0] = static_cast<char>(capitalised[0] - 'a' + 'A');
    for (const auto& [suffix, alone, direction] : directions) {
      const std::string canonical = family.name + suffix, long_form = "ease" + suffix;
      std::vector<std::string> names = {canonical, long_form + capitalised};
      if (capitalised == "Quad") names.insert(names.end(), {alone, long_form});
      if (canonical == "quadInOut") names.emplace_back("ease");
      const Curve curve = directed(direction == EaseDirection::in_out ? family.half : family.in, direction);
      for (const std::string& name : names) curves.push_back({name, canonical, curve});
    }
  }
  return curves;
}

}  // namespace

const std::vector<NamedCurve>& named_curves() {
  static const std::vector<NamedCurve> curves = make_named_curves();
  return curves;
}

Curve power_curve(double exponent, EaseDirection direction) {
  return directed([exponent](double u) { return std::pow(u, exponent); }, direction);
}

Curve steps_curve(double count, bool jumps_at_start, bool jumps_at_end) {
  const double first = jumps_at_start ? 1 : 0, jumps = first + count - 1 + (jumps_at_end ? 1 : 0);
  return [=](double u) { return (first + std::min(std::floor(u * count), count - 1)) / jumps; };
}

Curve bezier_curve(double x1, double y1, double x2, double y2) {
  return [x = Bezier{{0, x1, x2, 1}}, y = Bezier{{0, y1, y2, 1}}](double u) { return y.at(x.solve(u)); };
}

}  // namespace animc
