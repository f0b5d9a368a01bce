// Objects and their fields.
#include "read/script/heap.hpp"

#include <utility>

#include "report/ascii.hpp"

namespace animc::script {
namespace {

bool is_index(Key key) { return !key || (!key->empty() && ascii::is_digit(key->front())); }

bool has_fields(const Heap::Object& object) {
  return object.kind != Heap::Kind::builtin && object.kind != Heap::Kind::answer;
}

}  // namespace

Heap::Heap(std::function<void(ObjectId)> fill)
    : fill_(std::move(fill)), outside_(make(Kind::outside)), array_prototype_(make(Kind::array)) {}

ObjectId Heap::make(Kind kind, ExprId literal) {
  const auto id = static_cast<ObjectId>(objects_.size());
  objects_.push_back({.kind = kind, .literal = literal, .origin = graph.add_place(id)});
  return id;
}

ObjectId Heap::make_function(Kind kind) {
  const ObjectId id = make(kind);
  objects_[id].ports = &ports_.emplace_back();
  return id;
}

PlaceId Heap::part_of(ObjectId id) {
  const PlaceId part = graph.add_place();
  graph.tie(part, objects_[id].origin);
  return part;
}

Heap::Object& Heap::open(ObjectId id) {
  Object& object = objects_[id];
  if (object.all != 0) return object;
  object.unnamed = part_of(id);
  object.all = part_of(id);
  object.parents = part_of(id);
  graph.flow(object.unnamed, object.all);
  load_into(object.parents, {}, object.all);
  if (object.kind == Kind::array) graph.flow(objects_[array_prototype_].origin, object.parents);
  if (object.ports != nullptr) {
    graph.flow(object.origin, field(id, "prototype"));
    graph.flow(field(id, "prototype"), object.parents);
  }
  if (object.literal != 0) fill_(id);
  return object;
}

PlaceId Heap::field(ObjectId id, Key key, bool own) {
  const Object& object = open(id);
  if (!key) return object.unnamed;
  if (key == "__proto__") return object.parents;
  const auto [entry, is_new] = fields_.try_emplace({id, *key});
  if (!is_new) return entry->second;
  const PlaceId place = entry->second = part_of(id);
  graph.flow(object.unnamed, place);
  if (object.kind != Kind::outside || is_index(key)) graph.flow(place, object.all);
  if (!own) load_into(object.parents, key, place);
  return place;
}

PlaceId Heap::load(PlaceId owner, Key key) {
  const PlaceId result = graph.add_place();
  load_into(owner, key, result);
  return result;
}

void Heap::load_into(PlaceId owner, Key key, PlaceId result) {
  graph.tie(result, owner);
  graph.watch(owner, [this, key, result](ObjectId id) { read(id, key, result); });
}

void Heap::read(ObjectId id, Key key, PlaceId result) {
  const Object& object = objects_[id];
  const PlaceId builtin = key ? builtin_member(object, *key) : 0;
  graph.flow(builtin, result);
  if (!has_fields(object) || (object.kind == Kind::array && (builtin != 0 || key == "length"))) return;
  if (object.kind == Kind::outside) graph.flow(object.origin, result);
  graph.flow(!key || (object.kind == Kind::outside && is_index(key)) ? open(id).all : field(id, key), result);
}

void Heap::store(PlaceId owner, Key key, PlaceId value, ExprId by) {
  graph.tie(value, owner);
  graph.watch(owner, [=, this](ObjectId id) {
    change(id, {key == "__proto__" ? Key() : key, by});
    if (value != 0 && has_fields(objects_[id])) graph.flow(value, field(id, key));
  });
}

void Heap::change(ObjectId id, const Change& change) {
  Object& object = objects_[id];
  if (object.kind == Kind::plain || object.kind == Kind::array) object.changes.push_back(change);
}

PlaceId Heap::reach(PlaceId start) {
  const PlaceId reached = graph.add_place();
  graph.flow(start, reached);
  graph.watch(reached, [this, reached](ObjectId id) {
    const Object& object = objects_[id];
    if (has_fields(object) && object.kind != Kind::outside) graph.flow(open(id).all, reached);
  });
  return reached;
}

PlaceId Heap::new_array(std::initializer_list<PlaceId> items) {
  const ObjectId array = make(Kind::array);
  for (const PlaceId item : items) graph.flow(item, field(array, {}));
  return objects_[array].origin;
}

PlaceId Heap::copy_of(PlaceId source) {
  const Object& copy = open(make(Kind::plain));
  graph.flow(source, copy.parents);
  return copy.origin;
}

PlaceId Heap::collection(PlaceId contents) {
  const ObjectId id = make(Kind::collection);
  graph.flow(reach(contents), field(id, {}));
  graph.flow(objects_[id].origin, field(id, {}));
  return objects_[id].origin;
}

}  // namespace animc::script
