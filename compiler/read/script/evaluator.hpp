// Works out constant expressions. Nothing is executed: what would need that is an Unknown.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "read/script/aliases.hpp"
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
  /// `aliases` tells which objects the script may change. Without it, none is changed.
  explicit Evaluator(const Script& script, Aliases* aliases = nullptr);

  const Script& script() const { return script_; }
  /// The entries of an array or an object are left for `value_of` or `complete`.
  Value evaluate(ExprId id, Frame* frame = nullptr);
  const Value& value_of(const Container::Entry& entry);
  /// Works out all the parts of a value, and measures them. It stops below the deepest level that a clip may have.
  void complete(const Value& value, int level = 0);
  /// As an array.
  Container arguments_of(const Expr& call, Frame* frame = nullptr);
  /// The frame for a call at `site`, which is within `caller`. A call from no site is not counted as work.
  Frame* enter(const Closure& callee, Container arguments, ExprId site, const Frame* caller);
  /// The frame, from `frame` outwards, in which a parameter has its value, or null.
  Frame* frame_of(const Binding& parameter, Frame* frame) const;

  /// Frees the values made since the last call, unless a constant may hold one of them.
  void forget_results();

  /// An Unknown whose reason starts with the expression's source.
  Value refuse(const Expr& expr, std::string_view predicate);

 private:
  // evaluator.cpp
  Value unknown(Code code, std::uint32_t offset, std::string reason);
  Value through(const Expr& expr, const Value& value);
  void spend_step(const Frame* frame);
  Value work_out(ExprId id, Frame* frame);
  Value chain(ExprId id, Frame* frame);
  Value member(const Expr& expr, const Value& object, Frame* frame);
  Value standard_member(const Expr& expr, Standard owner, std::string_view key);
  Value call(ExprId id, const Value& callee, Frame* frame);
  Value call_own(ExprId id, const Closure& callee, Container arguments, const Frame* frame);

  // evaluate_names.cpp
  Value name(const Expr& expr, Frame* frame);
  Value global(const Expr& expr);
  Value bound(const Expr& expr, BindingId id, Frame* frame);
  Value constant(const Expr& expr, BindingId id);
  void evaluate_constant(BindingId id);
  void evaluate_deepest_first(BindingId first);
  Value argument(const Expr& expr, const Frame& frame);

  // evaluate_operators.cpp
  Value too_large(const Expr& expr);
  Value to_number(const Expr& expr, const Value& operand);
  Value unary(const Expr& expr, Frame* frame);
  Value binary(const Expr& expr, const Value& left, Frame* frame);
  Value conditional(const Expr& expr, Frame* frame);
  Value interpolate(const Expr& expr, Frame* frame);
  Value join(const Expr& expr, std::span<const Value> parts);

  // evaluate_containers.cpp
  Value container(ExprId id, Frame* frame);
  Container::Entry entry_for(std::string_view key, std::uint32_t key_offset, ExprId value, Frame* frame);
  void add_items(Container& array, ExprId list, Frame* frame);
  void add_property(Container& object, const Expr& property, Frame* frame);
  void spread_into(Container& target, const Expr& spread, Frame* frame);
  Value key_of(const Expr& expr, Frame* frame);
  void apply_changes(Container& made, ExprId literal, ExprId site);
  std::string constant_around(const Expr& expr);

  enum class Progress : std::uint8_t { none, queued, begun, done };

  const Script& script_;
  Aliases* aliases_;
  std::vector<Value> constants_;      // By binding.
  std::vector<Progress> progress_;    // By binding.
  std::vector<BindingId> by_offset_;  // The named constants, once a message has needed them.
  Allowance copies_;
  std::uint64_t steps_left_;
  int depth_ = 0;
  bool defers_ = true;

  std::deque<Container> containers_;
  std::deque<Unknown> unknowns_;
  std::deque<std::string> strings_;
  std::deque<Deferred> deferred_;
  std::deque<Frame> frames_;
  struct {
    std::size_t containers, unknowns, strings, deferred, frames;
  } kept_{};
  bool must_keep_ = false;
};

}  // namespace animc::script
