#include "clip/checker.hpp"

#include <fmt/format.h>

#include "read/scanner.hpp"

namespace animc {

void Checker::report_wrong_type(const Node& node, std::string_view what, std::string_view expected) const {
  if (node.is(Node::Kind::handled)) return;
  const std::string found =
      node.is(Node::Kind::string) ? "the string " + quote(node.text()) : std::string(describe(node.kind()));
  report("wrong-type", node, fmt::format("{} must be {}, not {}", what, expected, found));
}

void Checker::report_out_of_range(const Node& node, std::string_view what, std::string_view range, double value) const {
  report("out-of-range", node, fmt::format("{} must be {}, not {}", what, range, number_to_string(value)));
}

double Checker::unusual_number(const Node& node, std::string_view what, double fallback) const {
  std::optional<double> value;
  if (node.is(Node::Kind::number)) value = node.as_number();
  if (node.is(Node::Kind::string)) value = parse_number(node.text());
  if (value && fits_float32(*value)) return *value;
  if (value) {
    report_out_of_range(node, what, "a number that is finite in float32", *value);
  } else {
    report_wrong_type(node, what, "a number");
  }
  return fallback;
}

std::optional<bool> Checker::boolean(const Node& node, std::string_view what) const {
  if (node.is(Node::Kind::boolean)) return node.as_boolean();
  report_wrong_type(node, what, "a boolean (true or false)");
  return {};
}

std::optional<std::string_view> Checker::text(const Node& node, std::string_view what) const {
  if (!expect(Node::Kind::string, node, what)) return {};
  if (node.text().find('\0') == std::string_view::npos) return node.text();
  report("bad-name", node, fmt::format("{} cannot hold a NUL character", what));
  return {};
}

std::optional<std::string_view> Checker::name(const Node& node, std::string_view what) const {
  const auto written = text(node, what);
  if (!written || !written->empty()) return written;
  report("bad-name", node, fmt::format("{} cannot be empty", what));
  return {};
}

}  // namespace animc
