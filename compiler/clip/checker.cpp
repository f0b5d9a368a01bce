#include "clip/checker.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "read/scanner.hpp"

namespace animc {

Checker Checker::about(std::string_view kind, std::string_view name) const {
  Checker narrower = *this;
  narrower.subject_.append(subject_.empty() ? "" : ", ").append(kind).append(" ").append(quote(name));
  return narrower;
}

Checker Checker::about(std::string_view kind, const Node& object) const {
  const Node* name = object.find("name");
  return name != nullptr && name->is(Node::Kind::string) ? about(kind, name->text()) : *this;
}

void Checker::report(Code code, Place place, std::string message, std::optional<Place> other) const {
  diagnostics_.report(code, place, subject_.empty() ? std::move(message) : subject_ + ": " + message, other);
}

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

std::optional<std::int32_t> Checker::whole_number(const Node& node, std::string_view what, std::int32_t least) const {
  constexpr std::int32_t greatest = 1 << 24;
  const double value = number(node, what);
  if (std::isnan(value)) return {};
  if (value >= least && value <= greatest && value == std::floor(value)) return static_cast<std::int32_t>(value);
  report_out_of_range(node, what, fmt::format("a whole number in {}..{}", least, greatest), value);
  return {};
}

std::span<const Node> Checker::tuple(const Node& node, std::size_t count, std::string_view what,
                                     std::string_view form) const {
  if (node.items().size() == count) return node.items();
  if (node.is(Node::Kind::array)) {
    report("wrong-type", node, fmt::format("{} must be {}, not an array of {}", what, form, node.items().size()));
  } else {
    report_wrong_type(node, what, form);
  }
  return {};
}

std::vector<Member> Checker::map(const Node& node, std::string_view what) const {
  std::vector<Member> members;
  if (!expect(Node::Kind::object, node, what)) return members;
  std::unordered_map<std::string_view, Place> places;
  for (const Member& member : node.members()) {
    if (member.value.is(Node::Kind::undefined) || !name(member.key, fmt::format("a name in {}", what))) continue;
    const auto [first, is_new] = places.emplace(member.key.text(), place(member.key));
    if (is_new) {
      members.push_back(member);
    } else {
      report("duplicate-field", place(member.key),
             fmt::format("{} is written twice in {}; the first is at", quote(member.key.text()), what), first->second);
    }
  }
  return members;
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
