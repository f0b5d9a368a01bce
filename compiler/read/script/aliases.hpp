// Follows each object of a script to every name, field, parameter and result that may come to hold it. The script may
// change an object exactly if it writes to something that may hold it.
#pragma once

#include <algorithm>
#include <span>

#include "read/script/heap.hpp"

namespace animc::script {

class Aliases {
 public:
  /// The script can never get at a value in `handed_over` again, so what is written out there needs no following.
  /// `clip_calls` are known to be calls of `anim.clip`, which only reads.
  Aliases(const Script& script, std::span<const ExprId> clip_calls, ExprId handed_over);

  /// The writes to what an array or object literal makes. `site` is the call of a function whose body is that literal,
  /// or 0. Gives nothing if the limit on work is reached.
  std::optional<std::vector<Change>> changes(ExprId literal, ExprId site);

  /// See Heap::clip_calls.
  const std::map<ExprId, bool>& clip_calls() { return heap_.clip_calls(); }

  /// An array or an object as the source makes it.
  struct Source {
    ExprId literal = 0;  ///< 0 for the first value of `module.exports`, and for what a standard function makes.
    std::span<const Change> changes;
  };
  PlaceId place_of(ExprId id) const { return places_[id]; }
  PlaceId module_exports() { return heap_.field(module_, "exports"); }
  /// What a place may hold, with what that copies from, and what an outside function may have made it of.
  std::vector<Source> sources(PlaceId place);
  /// The fields of those.
  PlaceId fields(PlaceId place, Key key) { return heap_.load(widened(place), key); }

  void allow_at_most(std::int64_t steps) { graph_.allow_steps(std::min(steps, graph_.steps_left())); }
  bool is_exhausted() const { return heap_.graph.is_exhausted(); }
  static std::string refusal();

 private:
  void mark_handed_over(ExprId id);
  PlaceId follow(ExprId id);
  PlaceId either(PlaceId one, PlaceId other);
  PlaceId name(const Expr& expr);
  PlaceId variable(const Expr& expr);
  PlaceId global(std::string_view name);
  PlaceId own_value(const Expr& expr);
  PlaceId member(PlaceId owner, Key key);
  PlaceId literal(ExprId id);
  void add_methods(ObjectId owner, ExprId properties);
  void fill(ObjectId id);
  void add_property(ObjectId owner, const Expr& property, bool own);
  PlaceId function(const Expr& expr);
  PlaceId type(const Expr& expr);
  PlaceId call(ExprId id);
  void assign(ExprId target, PlaceId value, ExprId by);
  Key key_of(const Expr& expr);
  std::string_view index_key(double index);
  PlaceId widened(PlaceId place);

  const Script& script_;
  Heap heap_;
  FlowGraph& graph_ = heap_.graph;
  std::vector<PlaceId> places_;     // By expression.
  std::vector<PlaceId> variables_;  // By binding.
  std::vector<ObjectId> functions_;
  std::vector<PlaceId> resumed_;  // By function: the promise or iterator that a call gives.
  std::vector<bool> is_handed_over_, is_clip_call_, is_method_;  // By expression.
  std::unordered_map<ExprId, ObjectId> literals_;
  std::unordered_map<std::string_view, PlaceId> globals_;
  std::unordered_map<double, std::string> index_keys_;
  ObjectId global_object_ = heap_.make(Heap::Kind::plain), module_ = heap_.make(Heap::Kind::plain);
  PlaceId thrown_ = graph_.add_place();
};

}  // namespace animc::script
