#pragma once

#include <bit>
#include <ostream>

#include "anim/anim.hpp"

namespace anim::test {

/// Where drivers print their calls and what they see, to explain a seed that fails. Null for nowhere.
inline thread_local std::ostream* trace = nullptr;

/// A hash of all that was added, in order.
class Digest {
 public:
  template <class... Items>
  void add(const Items&... items) {
    (add_one(items), ...);
  }
  std::uint64_t value() const { return value_; }

 private:
  void mix(std::uint64_t word) {
    value_ = (value_ ^ word) * 0x9e37'79b9'7f4a'7c15;
    value_ ^= value_ >> 29;
  }
  template <class Number>
  requires std::is_arithmetic_v<Number>
  void add_one(Number number) {
    if (trace != nullptr) *trace << ' ' << +number;
    mix(std::bit_cast<std::uint64_t>(static_cast<double>(number)));
  }
  void add_one(Name name) {
    if (trace != nullptr) *trace << ' ' << name.text();
    mix(Name(name.text()).hash());
  }
  void add_one(Ticks time) { add_one(Milliseconds(time).count()); }
  void add_one(Color color) { add(color.r, color.g, color.b, color.a); }
  void add_one(const Node& node) {
    add(node.x, node.y, node.scale_x, node.scale_y, node.angle, node.alpha, node.color, node.frame, node.visible);
  }

  std::uint64_t value_ = 1;
};

}  // namespace anim::test
