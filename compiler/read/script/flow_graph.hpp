// Which objects can get to which places. A place is anything that holds a value: a variable, a field, a result.
//
// Nothing moves until a place is wanted. An object then goes everywhere that it can, and whatever decides its way is
// wanted in turn. So a question costs only as much as the code that bears on it.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <unordered_set>
#include <vector>

namespace animc::script {

// 0 is none. Every call accepts the place 0, which never holds anything.
using PlaceId = std::uint32_t;
using ObjectId = std::uint32_t;

class FlowGraph {
 public:
  using Rule = std::function<void(ObjectId)>;

  /// With an object, the place is where that object is made.
  PlaceId add_place(ObjectId origin_of = 0);
  /// All that gets to `from` gets to `to`.
  void flow(PlaceId from, PlaceId to);
  /// Applies `rule` once to each object that gets to `place`. A rule may add to the graph.
  void watch(PlaceId place, Rule rule);
  /// Says that the flows into and out of `place` depend on what `cause` holds. A rule that adds a flow needs such a tie
  /// from each end of it.
  void tie(PlaceId place, PlaceId cause);

  /// All that can get to `place`. Each of these objects has then been to every place that it can get to.
  const std::vector<ObjectId>& solve(PlaceId place);

  /// Bounds the work from here on. Once it is spent, answers may lack objects.
  void allow_steps(std::int64_t steps) { steps_left_ = steps; }
  std::int64_t steps_left() const { return steps_left_; }
  bool is_exhausted() const { return steps_left_ < 0; }

 private:
  /// A flow's target, or else a rule.
  struct Reader {
    PlaceId target = 0;
    std::uint32_t rule = 0;
  };
  struct Place {
    std::vector<ObjectId> objects;
    std::vector<Reader> readers;
    std::vector<PlaceId> sources, causes;            // Until they are wanted.
    std::uint32_t old_objects = 0, old_readers = 0;  // Each of these objects has met each of these readers.
    ObjectId origin_of = 0;
    bool is_wanted = false, is_queued = false;
  };

  void add_reader(PlaceId place, Reader reader);
  void add_object(PlaceId place, ObjectId object);
  void enqueue(PlaceId place);
  void want(PlaceId place);
  void want_all(std::vector<PlaceId>& places);
  void pass_on(Place& place);

  std::deque<Place> places_{1};
  std::deque<Rule> rules_;
  std::unordered_set<std::uint64_t> held_;  // Pairs of a place and an object, past the first few objects of each place.
  std::vector<PlaceId> wanted_;
  std::deque<PlaceId> queue_;
  std::int64_t steps_left_ = 0;
};

}  // namespace animc::script
