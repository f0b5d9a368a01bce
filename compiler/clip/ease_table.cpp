#include "clip/ease_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "clip/call_text.hpp"
#include "read/scanner.hpp"
#include "read/script/ease_function.hpp"

namespace animc {
namespace {

constexpr Named<EaseDirection> power_names[] = {
    {"powIn", EaseDirection::in}, {"powOut", EaseDirection::out}, {"powInOut", EaseDirection::in_out}};

/// CSS's step positions.
struct Jumps {
  std::string_view canonical;
  bool at_start, at_end;
};
constexpr Jumps jump_end{"jump-end", false, true}, jump_start{"jump-start", true, false};
constexpr Named<Jumps> jump_names[] = {{"end", jump_end},
                                       {"jumpEnd", jump_end},
                                       {"start", jump_start},
                                       {"jumpStart", jump_start},
                                       {"jumpBoth", {"jump-both", true, true}},
                                       {"jumpNone", {"jump-none", false, false}}};

std::string without_separators(std::string_view name) {
  std::string plain(name);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_' || ascii::is_space(c); });
  return plain;
}

std::nullptr_t report_bad_ease(const Checker& check, const Node& node, std::string_view rule) {
  const std::string written = node.is(Node::Kind::string) ? "ease " + quote(node.text()) : "this ease";
  check.report("bad-ease", node, fmt::format("{} is faulty: {}", written, rule));
  return nullptr;
}

}  // namespace

EaseTable::Entry* EaseTable::read(const Checker& check, const Node& node) {
  if (const auto known = by_spelling_.find(node.text()); known != by_spelling_.end()) return known->second;
  Entry* entry = parse(check, node);
  if (entry == nullptr) return &linear_;
  if (!node.text().empty()) by_spelling_.emplace(spellings_.emplace_back(node.text()), entry);
  return entry;
}

EaseTable::Entry* EaseTable::parse(const Checker& check, const Node& node) {
  if (node.is(Node::Kind::null)) return &linear_;
  if (node.is(Node::Kind::array)) return parse_array(check, node);
  if (node.text().find("=>") != std::string_view::npos) return parse_function(check, node);
  if (!node.is(Node::Kind::string)) {
    check.report_wrong_type(node, "'ease'", "a name, four numbers or an arrow function");
    return nullptr;
  }

  const auto call = parse_call_text(node.text());
  const std::string name = ascii::lower(without_separators(call ? call->name : node.text()));
  const std::vector<double> arguments = call && call->arguments ? *call->arguments : std::vector<double>();
  if (name == "cubicbezier") return bezier(check, node, arguments);
  if (name == "steps") return steps(check, node);
  if (const EaseDirection* direction = Checker::find_name(power_names, name)) {
    if (arguments.size() != 1 || !(arguments[0] > 0 && Checker::fits_float32(arguments[0]))) {
      return report_bad_ease(check, node, "it takes one exponent above 0, as in 'powIn(2.5)'");
    }
    return intern({fmt::format("{}({})", first_name(power_names, *direction), number_to_string(arguments[0])),
                   power_curve(arguments[0], *direction), 0, check.place(node)});
  }
  for (const NamedCurve& known : named_curves()) {
    if (!ascii::same_ignoring_case(known.name, name)) continue;
    if (call) return report_bad_ease(check, node, quote(known.name) + " takes no arguments");
    if (!known.curve) return &linear_;
    return intern({known.canonical, known.curve, known.steps, check.place(node)});
  }
  if (call) {
    constexpr Named<int> with_arguments[] = {
        {"cubic-bezier(x1,y1,x2,y2)"}, {"steps(n)"}, {"powIn(p)"}, {"powOut(p)"}, {"powInOut(p)"}};
    check.report_unknown_name(node, "ease", with_arguments);
  } else {
    check.report_unknown_name(node, "ease", named_curves());
  }
  return nullptr;
}

EaseTable::Entry* EaseTable::parse_array(const Checker& check, const Node& node) {
  std::vector<double> points;
  for (const Node& item : node.items()) {
    points.push_back(check.number(item, "a Bézier ease's coordinate", 0));
  }
  return bezier(check, node, points);
}

EaseTable::Entry* EaseTable::parse_function(const Checker& check, const Node& node) {
  try {
    const auto function = script::EaseFunction::parse(node.text());
    return intern({function.text(), function, 0, check.place(node)});
  } catch (const ReadFault& fault) {
    return report_bad_ease(check, node, fault.message);
  }
}

EaseTable::Entry* EaseTable::bezier(const Checker& check, const Node& node, std::span<const double> points) {
  if (points.size() != 4 || !std::all_of(points.begin(), points.end(), Checker::fits_float32)) {
    return report_bad_ease(check, node, "a cubic-bezier takes four numbers: x1, y1, x2, y2");
  }
  if (std::min(points[0], points[2]) < 0 || std::max(points[0], points[2]) > 1) {
    return report_bad_ease(check, node, "a cubic-bezier's x1 and x2 must be in 0..1");
  }
  return intern({fmt::format("cubic-bezier({},{},{},{})", number_to_string(points[0]), number_to_string(points[1]),
                             number_to_string(points[2]), number_to_string(points[3])),
                 bezier_curve(points[0], points[1], points[2], points[3]), 0, check.place(node)});
}

EaseTable::Entry* EaseTable::steps(const Checker& check, const Node& node) {
  const auto call = parse_call_text(node.text());
  const std::span<const std::string_view> words = call ? std::span(call->words) : std::span<const std::string_view>();
  const double count = words.size() == 1 || words.size() == 2 ? parse_number(words[0]).value_or(0) : 0;
  if (!(count >= 1 && count <= max_steps) || count != std::floor(count)) {
    return report_bad_ease(check, node, fmt::format("'steps(n)' takes one whole number in 1..{}", max_steps));
  }
  const Jumps* jumps = words.size() == 2 ? Checker::find_name(jump_names, without_separators(words[1])) : &jump_end;
  if (jumps == nullptr) {
    return report_bad_ease(check, node,
                           "after the number comes start, end, jump-start, jump-end, jump-both or jump-none");
  }
  if (count == 1 && !jumps->at_start && !jumps->at_end)
    return report_bad_ease(check, node, "jump-none needs two steps or more");
  const auto whole = static_cast<std::uint32_t>(count);
  std::string text = fmt::format("steps({},{})", whole, jumps->canonical);
  if (jumps->canonical == jump_end.canonical) text = whole == 1 ? "step" : fmt::format("steps({})", whole);
  return intern({std::move(text), steps_curve(count, jumps->at_start, jumps->at_end), whole, check.place(node)});
}

EaseTable::Entry* EaseTable::intern(Ease ease) {
  Entry& entry = by_text_[ease.text];
  if (!entry.ease) entry.ease = std::make_unique<Ease>(std::move(ease));
  return &entry;
}

std::vector<std::unique_ptr<const Ease>> EaseTable::take_used() {
  std::vector<std::unique_ptr<const Ease>> eases;
  for (auto& [text, entry] : by_text_) {
    if (entry.is_used) eases.push_back(std::move(entry.ease));
  }
  return eases;
}

}  // namespace animc
