// What JavaScript's own functions, the `anim` facade and outside functions do with objects. A standard function that is
// not listed may keep and give back anything within its reach, so a row is needed only by a function that writes, and
// otherwise only spares a false alarm.
#include <algorithm>
#include <utility>

#include "read/script/heap.hpp"

namespace animc::script {

enum class Effect : std::uint8_t {
  reads,  ///< As an outside function does. It may show what it is given to a callback, and what it gives back is new.
  unlisted,  ///< Any other standard function.
  same,      ///< Gives back its first argument.
  inherits,  ///< Makes an object that inherits from its first argument.
  assigns,   ///< Copies fields to its first argument.
  defines,   ///< Writes anything to its first argument.
  values,
  entries,
  from,
  facade,
  clip,
  // Methods of functions.
  call,
  apply,
  reflects,  ///< Calls its first argument.
  bind,
  // Methods of arrays.
  changes,
  visits,
  finds,
  copies,
  maps,
  flattens,
  reduces,
};

namespace {

struct Row {
  std::string_view owner;
  std::string_view names;  ///< With a space between them. None stands for the owner itself and its other members.
  Effect effect;
};

constexpr std::string_view array_methods = "[]", function_methods = "()", facade_name = "anim";

// clang-format off
constexpr Row rows[] = {
    {array_methods, "push pop shift unshift splice sort reverse fill copyWithin", Effect::changes},
    {array_methods, "forEach some every findIndex findLastIndex includes indexOf lastIndexOf join keys", Effect::visits},
    {array_methods, "find findLast at", Effect::finds},
    {array_methods, "filter slice concat values with toSorted toReversed toSpliced", Effect::copies},
    {array_methods, "map", Effect::maps},
    {array_methods, "flat flatMap", Effect::flattens},
    {array_methods, "reduce reduceRight", Effect::reduces},
    {array_methods, "entries", Effect::unlisted},
    {function_methods, "call", Effect::call},
    {function_methods, "apply", Effect::apply},
    {function_methods, "bind", Effect::bind},
    {"Object", "freeze seal preventExtensions", Effect::same},
    {"Object", "create", Effect::inherits},
    {"Object", "assign", Effect::assigns},
    {"Object", "defineProperty defineProperties setPrototypeOf", Effect::defines},
    {"Object", "values", Effect::values},
    {"Object", "entries", Effect::entries},
    {"Object", "keys getOwnPropertyNames hasOwn is isFrozen", Effect::reads},
    {"Reflect", "set deleteProperty defineProperty setPrototypeOf", Effect::defines},
    {"Reflect", "apply construct", Effect::reflects},
    {"Reflect", "has ownKeys", Effect::reads},
    {"Array", "from", Effect::from},
    {"Array", "isArray", Effect::reads},
    {facade_name, "clip", Effect::clip},
    {facade_name, "", Effect::facade},
    {"Object", "", Effect::unlisted}, {"Reflect", "", Effect::unlisted}, {"Array", "", Effect::unlisted},
    {"Map", "", Effect::unlisted}, {"Set", "", Effect::unlisted}, {"WeakMap", "", Effect::unlisted},
    {"WeakRef", "", Effect::unlisted}, {"Promise", "", Effect::unlisted}, {"Proxy", "", Effect::unlisted},
    {"Iterator", "", Effect::unlisted},
};
// clang-format on

bool lists(std::string_view names, std::string_view name) {
  if (name.empty()) return names.empty();
  for (std::size_t at = names.find(name); at != std::string_view::npos; at = names.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' ')) return true;
  }
  return false;
}

}  // namespace

/// One object stands for all the functions of a row. Gives 0 if no row has this one.
PlaceId Heap::builtin(std::string_view owner, std::string_view name) {
  const Row* row = std::find_if(std::begin(rows), std::end(rows),
                                [&](const Row& r) { return r.owner == owner && lists(r.names, name); });
  if (row == std::end(rows)) return 0;
  PlaceId& origin = builtins_[static_cast<std::size_t>(row - rows)];
  if (origin == 0) {
    Object& object = objects_[make(Kind::builtin)];
    object.effect = row->effect;
    object.name = row->owner;
    origin = object.origin;
    if (owner == "Array") graph.tie(objects_[array_prototype_].origin, origin);
  }
  return origin;
}

PlaceId Heap::standard_global(std::string_view name) { return name == facade_name ? 0 : builtin(name, ""); }
PlaceId Heap::facade() { return builtin(facade_name, ""); }
PlaceId Heap::array_method(std::string_view name) { return builtin(array_methods, name); }

PlaceId Heap::builtin_member(const Object& owner, std::string_view key) {
  switch (owner.kind) {
    case Kind::array:
    case Kind::outside: return array_method(key);
    case Kind::collection: return builtin("Map", "");
    case Kind::function:
    case Kind::type:
    case Kind::bound: return builtin(function_methods, key);
    case Kind::builtin:
      if (owner.name == "Array" && key == "prototype") return objects_[array_prototype_].origin;
      if (const PlaceId listed = builtin(owner.name, key)) return listed;
      if (const PlaceId method = builtin(function_methods, key)) return method;
      return builtin(owner.name, "");
    default: return 0;
  }
}

const std::map<ExprId, bool>& Heap::clip_calls() {
  graph.solve(facade());
  graph.solve(builtin(facade_name, "clip"));
  return clip_calls_;
}

PlaceId Heap::unnamed_method(PlaceId owner) {
  const PlaceId methods = graph.add_place();
  graph.tie(methods, owner);
  graph.watch(owner, [this, methods](ObjectId id) {
    const Object& object = objects_[id];
    if (object.kind == Kind::array) graph.flow(array_method("push"), methods);
    if (object.kind == Kind::builtin) graph.flow(builtin(object.name, "defineProperty"), methods);
  });
  return methods;
}

/// Gives what the callbacks return.
PlaceId Heap::call_back(ExprId site, PlaceId callbacks, Ports ports) {
  const PlaceId result = ports.result = graph.add_place();
  call(callbacks, {site, std::move(ports)});
  return result;
}

/// Any of the script's functions among `arguments` may be called with anything in `seen`, and adds its result to that.
void Heap::show_to_callbacks(ExprId site, PlaceId arguments, PlaceId seen) {
  const PlaceId callbacks = graph.add_place();
  graph.tie(callbacks, arguments);
  graph.watch(arguments, [this, callbacks](ObjectId id) {
    if (objects_[id].ports != nullptr) graph.flow(objects_[id].origin, callbacks);
  });
  graph.flow(call_back(site, callbacks, {.self = seen, .rest = seen}), seen);
}

void Heap::apply(Effect effect, const Call& call, const Ports& ports) {
  const ExprId site = call.site;
  const PlaceId first = ports.arguments[0], second = ports.arguments[1];
  const auto give = [&](PlaceId value) { graph.flow(value, ports.result); };
  switch (effect) {
    case Effect::reads: return apply_outside(site, ports);
    case Effect::unlisted: return apply_unlisted(site, ports);
    case Effect::same: return give(first);
    case Effect::inherits: return give(copy_of(first));
    case Effect::assigns:
      for (const PlaceId source : {second, ports.arguments[2], ports.rest}) store(first, "__proto__", source, site);
      return give(first);
    case Effect::defines: {
      // An accessor that is defined here may give anything that it returns, and be given anything that is stored.
      const PlaceId defined = reach(second);
      graph.flow(ports.arguments[2], defined);
      graph.flow(call_back(site, defined, {.self = first, .rest = load(first, {})}), defined);
      store(first, {}, defined, site);
      return give(first);
    }
    case Effect::values: return give(new_array({load(first, {})}));
    case Effect::entries: return give(new_array({new_array({load(first, {})})}));
    case Effect::from: {
      const PlaceId items = load(first, {});
      const PlaceId mapped = call_back(site, second, {ports.arguments[2], {items}});
      return give(new_array({call.is_as_written && call.ports.arguments.size() > 1 ? 0 : items, mapped}));
    }
    case Effect::clip: clip_calls_.try_emplace(site, true).first->second &= call.is_as_written; [[fallthrough]];
    case Effect::facade: return give(facade());
    case Effect::call:
    case Effect::apply:
    case Effect::reflects:
    case Effect::bind: return apply_to_function(effect, call, ports);
    default: return apply_to_array(effect, call, ports);
  }
}

void Heap::apply_outside(ExprId site, const Ports& ports) {
  show_to_callbacks(site, ports.every, reach(ports.every));
  Object& answer = objects_[make(Kind::answer)];
  answer.contents = ports.every;
  graph.flow(answer.origin, ports.result);
  graph.flow(outside(), ports.result);
}

void Heap::apply_unlisted(ExprId site, const Ports& ports) {
  const PlaceId seen = reach(ports.every);
  graph.flow(ports.self, seen);
  graph.flow(collection(seen), seen);
  show_to_callbacks(site, ports.every, seen);
  graph.flow(seen, ports.result);
  graph.tie(seen, ports.self);
  graph.watch(ports.self, [this, seen](ObjectId id) {
    if (objects_[id].kind == Kind::collection) graph.flow(seen, field(id, {}));
  });
}

void Heap::apply_to_function(Effect effect, const Call& call, const Ports& ports) {
  const ExprId site = call.site;
  const PlaceId first = ports.arguments[0], second = ports.arguments[1], third = ports.arguments[2];
  if (effect == Effect::call) return this->call(ports.self, {site, {first, {second, third}, ports.rest, ports.result}});
  if (effect == Effect::apply) return this->call(ports.self, {site, {first, {}, load(second, {}), ports.result}});
  if (effect == Effect::reflects) {
    graph.flow(first, ports.result);
    return this->call(first, {site, {ports.every, {}, load(ports.every, {}), ports.result}});
  }
  Object& bound = objects_[make_function(Kind::bound)];
  bound.contents = ports.self;
  bound.ports->self = first;
  if (call.ports.arguments.size() > 1 || call.ports.rest != 0) bound.ports->every = ports.every;
  for (const PlaceId part : {ports.self, ports.every}) graph.tie(part, bound.origin);
  graph.flow(bound.origin, ports.result);
}

void Heap::apply_to_array(Effect effect, const Call& call, const Ports& ports) {
  const ExprId site = call.site;
  const PlaceId items = load(ports.self, {}), first = ports.arguments[0], second = ports.arguments[1];
  const auto give = [&](PlaceId value) { graph.flow(value, ports.result); };
  if (effect == Effect::reduces) {
    const PlaceId total = call.ports.arguments.size() > 1 ? second : items, so_far = graph.add_place();
    graph.flow(total, so_far);
    graph.flow(call_back(site, first, {0, {so_far, items, 0, ports.self}}), so_far);
    return give(so_far);
  }
  // A comparison is given two items, and any other callback an item, its index and the array.
  const PlaceId returned = call_back(site, first, {second, {items, items, ports.self}});
  switch (effect) {
    case Effect::changes:
      graph.tie(ports.every, ports.self);
      graph.watch(ports.self, [this, site, added = ports.every](ObjectId id) {
        change(id, {{}, site});
        const bool is_outside = objects_[id].kind == Kind::outside;
        graph.flow(added, field(id, is_outside ? Key("0") : Key()));
        if (!is_outside) graph.flow(open(id).all, field(id, {}));
      });
      give(ports.self);
      return give(items);
    case Effect::finds: return give(items);
    case Effect::copies: return give(new_array({items, ports.every, load(ports.every, {})}));
    case Effect::maps: return give(new_array({returned}));
    case Effect::flattens: return give(new_array({reach(items), reach(returned)}));
    default: return;
  }
}

}  // namespace animc::script
