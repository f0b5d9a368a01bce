// Takes plain values out of one file's tree, and reports those that are not what the format asks for.
#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clip/vocabulary.hpp"
#include "read/tree.hpp"
#include "report/ascii.hpp"
#include "report/diagnostics.hpp"
#include "report/suggest.hpp"

namespace animc {

/// `what` is how a message refers to the value, such as "'duration'". An empty result has been reported.
class Checker {
 public:
  Checker(std::uint32_t file, Diagnostics& diagnostics) : file_(file), diagnostics_(diagnostics) {}

  std::uint32_t file() const { return file_; }
  Diagnostics& diagnostics() const { return diagnostics_; }
  Place place(const Node& node) const { return {file_, node.offset()}; }
  /// A checker whose messages also name what is being read, such as "mask 'upper'".
  Checker about(std::string_view kind, std::string_view name) const;
  /// The same, for an object that may have a `name`.
  Checker about(std::string_view kind, const Node& object) const;
  void report(Code code, const Node& node, std::string message) const { report(code, place(node), std::move(message)); }
  void report(Code code, Place place, std::string message, std::optional<Place> other = {}) const;
  void report_wrong_type(const Node& node, std::string_view what, std::string_view expected) const;
  void report_out_of_range(const Node& node, std::string_view what, std::string_view range, double value) const;

  bool expect(Node::Kind kind, const Node& node, std::string_view what) const {
    if (!node.is(kind)) report_wrong_type(node, what, describe(kind));
    return node.is(kind);
  }

  /// A number that is finite in float32. It may be written as a string. A faulty one gives `fallback`.
  double number(const Node& node, std::string_view what,
                double fallback = std::numeric_limits<double>::quiet_NaN()) const {
    if (is_plain_number(node)) return node.as_number();
    return unusual_number(node, what, fallback);
  }
  /// Empty if it is faulty. Up to 2^24, float32 holds every whole number.
  std::optional<std::int32_t> whole_number(const Node& node, std::string_view what, std::int32_t least) const;
  /// The items of an array, or none if `node` is null or no array.
  std::span<const Node> list(const Node* node, std::string_view what) const {
    return node != nullptr && expect(Node::Kind::array, *node, what) ? node->items() : std::span<const Node>();
  }
  /// The same, for an array that must have `count` items. `form` shows it, as in "[x, y]".
  std::span<const Node> tuple(const Node& node, std::size_t count, std::string_view what, std::string_view form) const;
  /// The members of an object whose keys are the user's own names, without those that are faulty or repeated.
  std::vector<Member> map(const Node& node, std::string_view what) const;
  std::optional<bool> boolean(const Node& node, std::string_view what) const;
  /// A string with no NUL.
  std::optional<std::string_view> text(const Node& node, std::string_view what) const;
  /// The same, and not empty.
  std::optional<std::string_view> name(const Node& node, std::string_view what) const;

  /// One of `names`, in any letter case.
  template <class Meaning, std::size_t Count>
  const Meaning* choice(const Node& node, std::string_view what, const Named<Meaning> (&names)[Count]) const {
    if (!node.is(Node::Kind::string)) {
      report_wrong_type(node, "the " + std::string(what), "a string");
      return nullptr;
    }
    const Meaning* meaning = find_name(names, node.text());
    if (meaning == nullptr) report_unknown_name(node, what, names);
    return meaning;
  }

  template <class Names>
  void report_unknown_name(const Node& node, std::string_view what, const Names& names) const {
    NearestName nearest(node.text());
    if (!diagnostics_.is_flooded("unknown-name", place(node))) {
      for (const auto& known : names) nearest.consider(known.name);
    }
    report("unknown-name", node, "unknown " + std::string(what) + " " + quote(node.text()) + nearest.advice());
  }

  template <class Meaning, std::size_t Count>
  static const Meaning* find_name(const Named<Meaning> (&names)[Count], std::string_view text) {
    for (const auto& known : names) {
      if (known.name == text || ascii::same_ignoring_case(known.name, text)) return &known.meaning;
    }
    return nullptr;
  }

  static bool fits_float32(double value) { return std::abs(value) < 0x1.ffffffp127; }
  static bool is_plain_number(const Node& node) {
    return node.is(Node::Kind::number) && fits_float32(node.as_number());
  }

 private:
  double unusual_number(const Node& node, std::string_view what, double fallback) const;

  std::uint32_t file_;
  Diagnostics& diagnostics_;
  std::string subject_;
};

/// The items of an array, or else the one value, where a list of one may be written without brackets.
inline std::span<const Node> one_or_more(const Node& node) {
  return node.is(Node::Kind::array) ? node.items() : std::span(&node, 1);
}

}  // namespace animc
