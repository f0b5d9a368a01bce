#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/godot/curve.hpp"
#include "read/tree.hpp"

namespace animc::godot {

/// An object of the source format, built field by field. The keys are not copied.
class Spec {
 public:
  Spec(Tree& tree, std::uint32_t offset) : tree_(tree), offset_(offset) { fields_.reserve(4); }

  void add(std::string_view key, const Node& value) { fields_.push_back(field(key, value.at(offset_))); }
  void number(std::string_view key, double value) { add(key, Node::number(value, offset_)); }
  void boolean(std::string_view key, bool value) { add(key, Node::boolean(value, offset_)); }
  void text(std::string_view key, std::string_view value) { add(key, tree_.string(value, offset_)); }
  void list(std::string_view key, std::span<const Node> items) { add(key, tree_.array(items, offset_)); }
  void numbers(std::string_view key, const Value& values, std::size_t count) {
    std::array<Node, 4> items;
    std::ranges::transform(values, items.begin(), [&](double value) { return Node::number(value, offset_); });
    list(key, std::span(items).first(count));
  }

  bool is_empty() const { return fields_.empty(); }
  Node object() const { return tree_.object(fields_, offset_); }

 private:
  Tree& tree_;
  std::uint32_t offset_;
  std::vector<Member> fields_;
};

}  // namespace animc::godot
