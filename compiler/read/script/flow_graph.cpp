#include "read/script/flow_graph.hpp"

#include <algorithm>
#include <utility>

namespace animc::script {
namespace {

// What takes memory counts as several steps, so that the steps bound both time and memory.
constexpr int steps_a_place = 16, steps_an_entry = 4;
constexpr std::size_t objects_searched = 8;

}  // namespace

PlaceId FlowGraph::add_place(ObjectId origin_of) {
  steps_left_ -= steps_a_place;
  places_.emplace_back().origin_of = origin_of;
  return static_cast<PlaceId>(places_.size() - 1);
}

void FlowGraph::flow(PlaceId from, PlaceId to) {
  if (from == 0 || to == 0 || from == to) return;
  add_reader(from, {to});
  (places_[to].is_wanted ? wanted_ : places_[to].sources).push_back(from);
}

void FlowGraph::watch(PlaceId place, Rule rule) {
  if (place == 0) return;
  steps_left_ -= steps_an_entry;
  rules_.push_back(std::move(rule));
  add_reader(place, {0, static_cast<std::uint32_t>(rules_.size() - 1)});
}

void FlowGraph::tie(PlaceId place, PlaceId cause) {
  if (place == 0 || cause == 0) return;
  Place& tied = places_[place];
  (tied.is_wanted || !tied.objects.empty() ? wanted_ : tied.causes).push_back(cause);
}

void FlowGraph::add_reader(PlaceId place, Reader reader) {
  steps_left_ -= steps_an_entry;
  places_[place].readers.push_back(reader);
  if (!places_[place].objects.empty()) enqueue(place);
}

void FlowGraph::add_object(PlaceId place, ObjectId object) {
  std::vector<ObjectId>& objects = places_[place].objects;
  const auto searched_end = objects.begin() + static_cast<std::ptrdiff_t>(std::min(objects.size(), objects_searched));
  if (std::find(objects.begin(), searched_end, object) != searched_end) return;
  if (objects.size() >= objects_searched && !held_.insert(std::uint64_t{place} << 32 | object).second) return;
  steps_left_ -= steps_an_entry;
  objects.push_back(object);
  want_all(places_[place].causes);
  enqueue(place);
}

void FlowGraph::enqueue(PlaceId place) {
  if (!std::exchange(places_[place].is_queued, true)) queue_.push_back(place);
}

void FlowGraph::want(PlaceId place) {
  Place& wanted = places_[place];
  if (std::exchange(wanted.is_wanted, true)) return;
  want_all(wanted.sources);
  want_all(wanted.causes);
  if (wanted.origin_of != 0) add_object(place, wanted.origin_of);
}

void FlowGraph::want_all(std::vector<PlaceId>& places) {
  for (const PlaceId place : std::exchange(places, {})) wanted_.push_back(place);
}

// A rule may add objects and readers to this very place. Those wait for its next turn.
void FlowGraph::pass_on(Place& place) {
  place.is_queued = false;
  const auto objects = static_cast<std::uint32_t>(place.objects.size());
  const auto readers = static_cast<std::uint32_t>(place.readers.size());
  const std::uint32_t old_objects = std::exchange(place.old_objects, objects);
  const std::uint32_t old_readers = std::exchange(place.old_readers, readers);
  for (std::uint32_t r = old_objects == objects ? old_readers : 0; r < readers; ++r) {
    const Reader reader = place.readers[r];
    for (std::uint32_t o = r < old_readers ? old_objects : 0; o < objects; ++o) {
      if (--steps_left_ < 0) return;
      if (reader.target != 0) {
        add_object(reader.target, place.objects[o]);
      } else {
        rules_[reader.rule](place.objects[o]);
      }
    }
  }
}

const std::vector<ObjectId>& FlowGraph::solve(PlaceId place) {
  want(place);
  while (!is_exhausted() && !(wanted_.empty() && queue_.empty())) {
    if (wanted_.empty()) {
      const PlaceId next = queue_.front();
      queue_.pop_front();
      pass_on(places_[next]);
    } else {
      const PlaceId next = wanted_.back();
      wanted_.pop_back();
      want(next);
    }
  }
  return places_[place].objects;
}

}  // namespace animc::script
