// Calls: from arguments to parameters, and from results back.
#include <utility>

#include "read/script/heap.hpp"

namespace animc::script {

void Heap::call(PlaceId callee, Call call) {
  const Ports& ports = call.ports;
  for (const PlaceId argument : ports.arguments) graph.tie(argument, callee);
  for (const PlaceId place : {ports.self, ports.rest, ports.result}) graph.tie(place, callee);
  dispatch(callee, calls_.emplace_back(std::move(call)));
}

void Heap::dispatch(PlaceId callee, const Call& call) {
  graph.watch(callee, [this, &call](ObjectId id) { invoke(id, call); });
}

void Heap::invoke(ObjectId callee, const Call& call) {
  const Object& object = objects_[callee];
  switch (object.kind) {
    case Kind::function:
      connect(call.ports, *object.ports);
      if (object.fresh != 0 && call.ports.result != 0) {
        graph.flow(objects_[made_by(call.site, object.fresh)].origin, call.ports.result);
      }
      break;
    case Kind::type:
      if (!constructed_.emplace(&call, callee).second) break;
      for (const PlaceId next : {field(callee, "constructor"), open(callee).parents}) {
        graph.tie(object.origin, next);
        dispatch(next, call);
      }
      break;
    case Kind::collection: {  // It also stands for functions that add to it, such as a promise's `resolve`.
      Ports adder;
      adder.rest = field(callee, {});
      connect(call.ports, adder);
      break;
    }
    case Kind::outside:
    case Kind::builtin:
    case Kind::bound: connect(call.ports, instance(callee, call)); break;
    default: break;
  }
}

void Heap::connect(const Ports& call, const Ports& function) {
  const std::size_t parameters = function.arguments.size();
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    graph.flow(call.arguments[i], i < parameters ? function.arguments[i] : function.rest);
    graph.flow(call.arguments[i], function.every);
  }
  for (std::size_t i = call.arguments.size(); call.rest != 0 && i < parameters; ++i) {
    graph.flow(call.rest, function.arguments[i]);
  }
  graph.flow(call.rest, function.rest);
  graph.flow(call.rest, function.every);
  graph.flow(call.self, function.self);
  graph.flow(function.result, call.result);
}

ObjectId Heap::made_by(ExprId site, ObjectId literal) {
  const auto [entry, is_new] = made_.try_emplace({site, literal});
  if (!is_new) return entry->second;
  const ObjectId made = entry->second = make(objects_[literal].kind);
  graph.flow(objects_[literal].origin, open(made).parents);
  graph.tie(objects_[made].origin, objects_[literal].origin);
  return made;
}

/// A function that is not the script's own has separate places for each site, so that its callers share nothing.
const Ports& Heap::instance(ObjectId callee, const Call& call) {
  const auto [entry, is_new] = instances_.try_emplace({call.site, callee});
  Ports& ports = entry->second;
  if (!is_new) return ports;
  const auto place = [this] { return graph.add_place(); };
  ports = {place(), {place(), place(), place()}, place(), place(), place()};

  const Object& object = objects_[callee];
  if (object.kind != Kind::bound) {
    apply(object.effect, call, ports);
  } else if (object.ports->every == 0) {
    const Ports passed{object.ports->self, ports.arguments, ports.rest, ports.result};
    this->call(object.contents, {call.site, passed, call.is_as_written});
  } else {
    graph.flow(object.ports->every, ports.every);
    this->call(object.contents, {call.site, {object.ports->self, {}, ports.every, ports.result}});
  }
  return ports;
}

}  // namespace animc::script
