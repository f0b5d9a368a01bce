#include "clip/blend.hpp"

#include <fmt/format.h>

namespace animc {
namespace {

using Point = std::array<double, 2>;

/// Empty if they are faulty.
std::vector<std::string> read_parameters(const Checker& check, const Node& node, std::string_view what) {
  const std::span<const Node> names = one_or_more(node);
  if (names.empty() || names.size() > 2) {
    check.report("bad-blend", node, fmt::format("{} names one parameter or two, not {}", what, names.size()));
    return {};
  }
  std::vector<std::string> parameters;
  for (const Node& item : names) {
    const auto name = check.name(item, "a parameter's name");
    if (!name) return {};
    parameters.emplace_back(*name);
  }
  if (parameters.size() == 2 && parameters[0] == parameters[1]) {
    check.report("bad-blend", names[1], fmt::format("both parameters are {}", quote(parameters[0])));
  }
  return parameters;
}

std::optional<Point> read_place(const Checker& check, const Node& node, std::size_t dimensions) {
  const std::span<const Node> numbers = one_or_more(node);
  if (dimensions == 0 || node.is(Node::Kind::handled)) return {};
  if (numbers.size() != dimensions) {
    check.report("bad-blend", node,
                 dimensions == 1 ? "'at' must be one number, for the one parameter"
                                 : "'at' must be two numbers, one for each parameter");
    return {};
  }
  Point place{};
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    place[axis] = check.number(numbers[axis], "'at'") + 0.0;
    if (std::isnan(place[axis])) return {};
  }
  return place;
}

/// A game could not set its parameters between two places that are the same in float32.
bool is_same_place(const Point& a, const Point& b) {
  return static_cast<float>(a[0]) == static_cast<float>(b[0]) && static_cast<float>(a[1]) == static_cast<float>(b[1]);
}

void read_point(const Checker& check, const Node& node, Blend& blend) {
  if (!check.expect(Node::Kind::object, node, "a point")) return;
  const Fields fields(check, node, point_fields, "a point");
  const Node *at = fields[Field::time], *clip = fields.require(Field::clip, "a point");
  if (at == nullptr && !fields.is_misspelt(Field::time)) check.report("missing-field", node, "a point needs 'at'");
  const auto place = at != nullptr ? read_place(check, *at, blend.parameters.size()) : std::nullopt;
  const auto name = clip != nullptr ? check.name(*clip, "a point's 'clip'") : std::nullopt;
  if (!place || !name) return;
  for (const BlendPoint& other : blend.points) {
    if (!is_same_place(other.at, *place)) continue;
    return check.report(
        "bad-blend", check.place(*at),
        fmt::format("the point of {} is at the same place as that of {} at", quote(*name), quote(other.clip)),
        other.place);
  }
  blend.points.push_back({*place, std::string(*name), check.place(*clip)});
}

}  // namespace

Blend read_blend(const Checker& check, const Fields& fields) {
  Blend blend;
  blend.picks = !fields.has(Field::blend);
  if (!blend.picks && fields.has(Field::pick)) {
    check.report("bad-blend", fields.member(Field::pick).key, "write either 'blend' or 'pick', not both");
  }
  if (const Node* parameters = fields[blend.picks ? Field::pick : Field::blend]) {
    blend.parameters = read_parameters(check, *parameters, blend.picks ? "'pick'" : "'blend'");
  } else if (!fields.is_misspelt(Field::blend) && !fields.is_misspelt(Field::pick)) {
    check.report("missing-field", fields.object(), "a clip with 'points' needs 'blend' or 'pick'");
  }

  const Node* list = fields.require(Field::points, "a blend");
  const std::span<const Node> points = check.list(list, "'points'");
  if (points.size() > max_blend_points) {
    check.report("limit", points[max_blend_points],
                 fmt::format("{} points are past the limit of {}", points.size(), max_blend_points));
  } else if (points.empty() && list != nullptr && list->is(Node::Kind::array)) {
    check.report("bad-blend", *list, "'points' needs at least one point");
  }
  for (const Node& point : points.first(std::min(points.size(), max_blend_points))) read_point(check, point, blend);
  return blend;
}

void check_loops_agree(const Checker& check, Loop blend_loop, const BlendPoint& point, Loop point_loop) {
  if (blend_loop == point_loop || blend_loop == Loop::once || point_loop == Loop::once) return;
  const std::string_view fault = point_loop == Loop::pingpong
                                     ? "is a ping-pong, and will jump back to its start in this looping blend"
                                     : "loops, and will run backward in every other pass of this ping-pong blend";
  check.report("mixed-loops", point.place,
               fmt::format("{} {}; key the ping-pong there and back, or give the blend its own 'loop'",
                           quote(point.clip), fault));
}

}  // namespace animc
