// The eases, written out again in their usual Out forms, so that the compiler's are not checked against themselves.
#pragma once

#include <cmath>
#include <functional>
#include <numbers>
#include <string>
#include <vector>

namespace anim::test {

struct ClosedForm {
  std::string name;
  std::function<double(double)> curve;
};

inline double bounce_out(double u) {
  const auto arc = [u](double centre, double height) { return 7.5625 * std::pow(u - centre / 2.75, 2) + height; };
  if (u < 1 / 2.75) return arc(0, 0);
  if (u < 2 / 2.75) return arc(1.5, 0.75);
  return u < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

inline double bezier_at(double s, double p0, double p1, double p2, double p3) {
  return std::pow(1 - s, 3) * p0 + 3 * (1 - s) * (1 - s) * s * p1 + 3 * (1 - s) * s * s * p2 + s * s * s * p3;
}

/// The parameter at which a Bézier from 0 to 1 reaches `x`.
inline double bezier_parameter(double x, double x1, double x2) {
  double low = 0, high = 1;
  for (int halving = 0; halving < 50; ++halving) {
    const double middle = (low + high) / 2;
    (bezier_at(middle, 0, x1, x2, 1) < x ? low : high) = middle;
  }
  return low;
}

inline ClosedForm css_bezier(double x1, double y1, double x2, double y2) {
  std::string name = "cubic-bezier";
  for (const double number : {x1, y1, x2, y2})
    name.append(name.back() == 'r' ? "(" : ",").append(std::to_string(number));
  return {name + ")", [=](double u) { return bezier_at(bezier_parameter(u, x1, x2), 0, y1, y2, 1); }};
}

inline std::vector<ClosedForm> named_eases() {
  using Curve = std::function<double(double)>;
  using std::numbers::pi;
  std::vector<ClosedForm> eases{{"linear", [](double u) { return u; }}, {"step", [](double) { return 0; }}};
  const auto add = [&](const std::string& family, const Curve& out, const Curve& own_half = {}) {
    const Curve& half = own_half ? own_half : out;
    eases.push_back({family + "Out", out});
    eases.push_back({family + "In", [out](double u) { return 1 - out(1 - u); }});
    eases.push_back({family + "InOut",
                     [half](double u) { return u < 0.5 ? (1 - half(1 - 2 * u)) / 2 : (1 + half(2 * u - 1)) / 2; }});
  };
  const auto power = [](int n) { return [n](double u) { return 1 - std::pow(1 - u, n); }; };
  const auto back = [](double s) { return [s](double u) { return 1 + (u - 1) * (u - 1) * ((s + 1) * (u - 1) + s); }; };
  const auto elastic = [](double period) {
    return [period](double u) { return 1 - std::pow(2, -10 * u) * std::cos(10 * u * 2 * pi / period); };
  };
  add("quad", power(2));
  add("cubic", power(3));
  add("quart", power(4));
  add("quint", power(5));
  add("sine", [](double u) { return std::sin(u * pi / 2); });
  add("expo", [](double u) { return 1 - std::pow(2, -10 * u); });
  add("circ", [](double u) { return std::sqrt(u * (2 - u)); });
  add("back", back(1.70158), back(1.70158 * 1.525));
  add("elastic", elastic(3), elastic(4.5));
  add("bounce", bounce_out);
  return eases;
}

/// The named eases, and those with arguments or code at their most awkward.
inline std::vector<ClosedForm> all_eases() {
  std::vector<ClosedForm> eases = named_eases();
  eases.insert(eases.end(), {css_bezier(0.25, 0.1, 0.25, 1),
                             css_bezier(1, 0, 0, 1),
                             css_bezier(0, 1, 1, 0),
                             css_bezier(0.5, -9, 0.5, 9),
                             {"steps(3)", [](double u) { return std::floor(u * 3) / 3; }},
                             {"steps(50)", [](double u) { return std::floor(u * 50) / 50; }},
                             {"powIn(0.2)", [](double u) { return std::pow(u, 0.2); }},
                             {"powOut(40)", [](double u) { return 1 - std::pow(1 - u, 40); }},
                             {"t => t * t * (3 - 2 * t)", [](double u) { return u * u * (3 - 2 * u); }},
                             {"t => t < 0.3 ? 0.5 : t", [](double u) { return u < 0.3 ? 0.5 : u; }},
                             {"t => Math.abs(Math.sin(t * 20))", [](double u) { return std::abs(std::sin(u * 20)); }}});
  return eases;
}

}  // namespace anim::test
