// Works out constant expressions. Nothing is executed: what would need that is an Unknown.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <vector>

#include "read/script/value.hpp"

namespace animc::script {

/// An allowance of bytes that grows with the source, so that constants which double at each step are soon refused.
class Allowance {
 public:
  Allowance(unsigned mebibytes, std::size_t source_size)
      : left_((std::uint64_t{mebibytes} << 20) + 32 * source_size), mebibytes_(mebibytes) {}
  bool spend(std::uint64_t bytes) {
    if (bytes > left_) return false;
    left_ -= bytes;
    return true;
  }
  std::string refusal() const;

 private:
  std::uint64_t left_;
  unsigned mebibytes_;
};

class Evaluator {
 public:
  /// Works out every constant of the script.
  explicit Evaluator(const Script& script);

  const Script& script() const { return script_; }
  Value evaluate(ExprId id);
  /// As an array.
  Container arguments_of(const Expr& call);

  /// Frees the values made since the constants were worked out.
  void forget_results();

  /// An Unknown whose reason starts with the expression's source.
  Value refuse(const Expr& expr, std::string_view predicate);

 private:
  /// A member, or all, of what a literal makes is changed somewhere.
  struct Changed {
    std::optional<std::string> key;
    ExprId target;
  };

  // evaluator.cpp
  void evaluate_constants();
  Value unknown(Code code, std::uint32_t offset, std::string reason);
  Value through(const Expr& expr, const Value& value);
  Value name(const Expr& expr);
  Value global(const Expr& expr);
  Value chain(ExprId id);
  Value member(const Expr& expr, const Value& object);
  Value call(const Expr& expr, const Value& callee);

  // evaluate_operators.cpp
  Value too_large(const Expr& expr);
  Value to_number(const Expr& expr, const Value& operand);
  Value unary(const Expr& expr);
  Value binary(const Expr& expr, const Value& left);
  Value conditional(const Expr& expr);
  Value interpolate(const Expr& expr);
  Value join(const Expr& expr, std::span<const Value> parts);

  // evaluate_containers.cpp
  Value container(ExprId id);
  void add_items(Container& array, ExprId list);
  void add_property(Container& object, const Expr& property);
  void spread_into(Container& target, const Expr& spread);
  Value key_of(const Expr& expr);
  void find_change(const Change& change);

  const Script& script_;
  std::vector<Value> constants_;            // By binding.
  std::multimap<ExprId, Changed> changed_;  // By literal.
  Allowance copies_;

  std::deque<Container> containers_;
  std::deque<Unknown> unknowns_;
  std::deque<std::string> strings_;
  struct {
    std::size_t containers, unknowns, strings;
  } kept_{};
};

}  // namespace animc::script
