#include "read/script/aliases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/scanner.hpp"
#include "read/script/variables.hpp"

namespace animc::script {
namespace {

using Kind = Expr::Kind;

constexpr std::int64_t least_flow_steps = 16'000'000, flow_steps_a_byte = 16;

bool is_literal(const Expr& expr) { return expr.kind == Kind::array || expr.kind == Kind::object; }

/// The function of a method, a getter or a setter, or 0.
ExprId method_in(const Script& script, const Expr& property) {
  if (property.kind != Kind::property) return 0;
  const Expr& value = script[property.a];
  if (value.kind == Kind::accessor) return value.a;
  return value.kind == Kind::function && !script.functions[value.a].is_arrow ? property.a : 0;
}

}  // namespace

Aliases::Aliases(const Script& script, std::span<const ExprId> clip_calls, ExprId handed_over)
    : script_(script),
      heap_([this](ObjectId id) { fill(id); }),
      places_(script.exprs.size()),
      variables_(script.bindings.size()),
      resumed_(script.functions.size()),
      is_handed_over_(script.exprs.size()),
      is_clip_call_(script.exprs.size()),
      is_method_(script.exprs.size()) {
  mark_handed_over(handed_over);
  for (const ExprId call : clip_calls) {
    is_clip_call_[call] = true;
    for (ExprId argument = script[call].b; argument != 0; argument = script[argument].next) mark_handed_over(argument);
  }
  for (const Expr& expr : script.exprs) is_method_[method_in(script, expr)] = true;
  for (const Function& function : script.functions) {
    const bool is_type = script[function.expr].kind == Kind::type;
    functions_.push_back(heap_.make_function(is_type ? Heap::Kind::type : Heap::Kind::function));
    if (function.is_resumable) resumed_[functions_.size() - 1] = heap_.part_of(functions_.back());
  }
  graph_.flow(heap_[heap_.make(Heap::Kind::plain)].origin, module_exports());

  for (ExprId id = 1; id < script.exprs.size(); ++id) places_[id] = follow(id);
  for (const ExprId value : script.thrown) graph_.flow(places_[value], thrown_);
  graph_.flow(heap_.outside(), thrown_);
  for (const ExprId value : script.with_objects) heap_.store(heap_.reach(places_[value]), {}, 0, value);
  graph_.allow_steps(least_flow_steps + flow_steps_a_byte * static_cast<std::int64_t>(script.source.size()));
}

std::string Aliases::refusal() {
  return fmt::format(
      "following this object through the script is past the limit of {} steps plus {} for each byte; keep it apart "
      "from the game's code",
      least_flow_steps, flow_steps_a_byte);
}

void Aliases::mark_handed_over(ExprId id) {
  const Expr& expr = script_[id];
  if (expr.kind == Kind::call) is_handed_over_[id] = true;
  if (!is_literal(expr)) return;
  for (ExprId part = expr.a; part != 0; part = script_[part].next) {
    if (method_in(script_, script_[part]) != 0) return;  // It can get at the object through `this`.
  }
  is_handed_over_[id] = true;
  for (ExprId part = expr.a; part != 0; part = script_[part].next) {
    mark_handed_over(script_[part].kind == Kind::property ? script_[part].a : part);
  }
}

/// Gives the place of an expression's value, or 0 if that is never an object. Its parts have their places already.
PlaceId Aliases::follow(ExprId id) {
  const Expr& expr = script_[id];
  switch (expr.kind) {
    case Kind::name: return expr.is_declaration ? 0 : name(expr);
    case Kind::array:
    case Kind::object: return expr.is_declaration || is_handed_over_[id] ? 0 : literal(id);
    case Kind::member: return member(places_[expr.a], key_of(expr));
    case Kind::item: return heap_.load(places_[expr.a], {});
    case Kind::call:
    case Kind::construct:
    case Kind::tagged: return call(id);
    case Kind::function: return function(expr);
    case Kind::type: return type(expr);
    case Kind::caught: return thrown_;
    case Kind::other:
    case Kind::property:
    case Kind::spread:
    case Kind::accessor: return places_[expr.a];
    case Kind::conditional: return either(places_[expr.b], places_[script_[expr.b].next]);
    case Kind::binary:
      return expr.text == "&&" || expr.text == "||" || expr.text == "??" ? either(places_[expr.a], places_[expr.b]) : 0;
    case Kind::assignment:
      assign(expr.a, places_[expr.b], id);
      return expr.text == "=" ? places_[expr.b] : either(places_[expr.a], places_[expr.b]);
    case Kind::yield: graph_.flow(places_[expr.a], resumed_[expr.b]); return heap_.load(resumed_[expr.b], {});
    default: return 0;
  }
}

PlaceId Aliases::either(PlaceId one, PlaceId other) {
  if (one == 0 || other == 0) return one + other;
  const PlaceId both = graph_.add_place();
  graph_.flow(one, both);
  graph_.flow(other, both);
  return both;
}

PlaceId Aliases::name(const Expr& expr) {
  const std::string_view text = expr.text;
  if (text == "true" || text == "false" || text == "null" || text == "undefined") return 0;
  if (text == "this" || text == "super" || (text == "arguments" && script_.resolve(expr) == 0)) return own_value(expr);
  // A wrapper may take these two as parameters.
  if (text == "module") return either(variable(expr), heap_[module_].origin);
  if (text == "exports") return either(variable(expr), module_exports());
  return text == "anim" ? either(variable(expr), heap_.facade()) : variable(expr);
}

PlaceId Aliases::variable(const Expr& expr) {
  const BindingId id = script_.resolve(expr);
  if (id == 0) return global(expr.text);
  if (variables_[id] == 0) {
    const Binding& binding = script_.bindings[id];
    variables_[id] = graph_.add_place();
    if (binding.kind == Binding::Kind::import) graph_.flow(heap_.outside(), variables_[id]);
    if (binding.is_facade) graph_.flow(heap_.facade(), variables_[id]);
    if (binding.scope == 0 && (binding.is_var || binding.ready == 0)) {
      graph_.flow(variables_[id], heap_.field(global_object_, expr.text));
    }
  }
  return variables_[id];
}

PlaceId Aliases::global(std::string_view name) {
  const auto [entry, is_new] = globals_.try_emplace(name);
  if (!is_new) return entry->second;
  const PlaceId place = entry->second = heap_.field(global_object_, name);
  const PlaceId standard = heap_.standard_global(name);
  if (name != "module" && name != "exports") graph_.flow(standard != 0 ? standard : heap_.outside(), place);
  if (names_global_object(name)) graph_.flow(heap_[global_object_].origin, place);
  return place;
}

/// `this`, `super` or `arguments`. An object has the methods that it inherits, so `super` is the same as `this`.
PlaceId Aliases::own_value(const Expr& expr) {
  ScopeId scope = expr.a;
  const auto function_at = [&] { return script_.scopes[scope].function; };
  while (scope != 0 && (function_at() == 0 || script_.functions[function_at()].is_arrow)) {
    scope = script_.scopes[scope].parent;
  }
  if (scope == 0) return either(global("globalThis"), module_exports());
  const ObjectId owner = functions_[function_at()];
  if (heap_[owner].kind == Heap::Kind::type) return heap_[owner].origin;
  PlaceId& place = expr.text == "arguments" ? heap_[owner].ports->every : heap_[owner].ports->self;
  if (place == 0) place = heap_.part_of(owner);
  return expr.text == "arguments" ? heap_.new_array({place}) : place;
}

PlaceId Aliases::member(PlaceId owner, Key key) {
  const PlaceId value = owner != 0 ? heap_.load(owner, key) : 0;
  if (key == "anim") return either(value, heap_.facade());
  // Strings are not followed, so the method that makes an array of one is known by its name.
  return key == "split" ? either(value, heap_.array_method("slice")) : value;
}

PlaceId Aliases::literal(ExprId id) {
  const Expr& expr = script_[id];
  const ObjectId object = literals_[id] =
      heap_.make(expr.kind == Kind::array ? Heap::Kind::array : Heap::Kind::plain, id);
  for (ExprId part = expr.a; part != 0; part = script_[part].next) graph_.tie(places_[part], heap_[object].origin);
  add_methods(object, expr.a);
  return heap_[object].origin;
}

/// Anyone who has an object may call its methods.
void Aliases::add_methods(ObjectId owner, ExprId properties) {
  for (ExprId part = properties; part != 0; part = script_[part].next) {
    const ExprId method = method_in(script_, script_[part]);
    if (method != 0) graph_.flow(heap_[owner].origin, heap_[functions_[script_[method].a]].ports->self);
  }
}

void Aliases::fill(ObjectId id) {
  const Expr& expr = script_[heap_[id].literal];
  std::vector<ExprId> parts;
  for (ExprId part = expr.a; part != 0; part = script_[part].next) parts.push_back(part);
  const auto is_spread = [&](ExprId part) { return script_[part].kind == Kind::spread; };
  if (expr.kind == Kind::array) {
    const auto placed = static_cast<std::size_t>(std::find_if(parts.begin(), parts.end(), is_spread) - parts.begin());
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (places_[parts[i]] == 0) continue;
      const PlaceId item = is_spread(parts[i]) ? heap_.load(places_[parts[i]], {}) : places_[parts[i]];
      graph_.flow(item, heap_.field(id, i < placed ? Key(index_key(static_cast<double>(i))) : Key(), true));
    }
    return;
  }
  bool is_after_spreads = true;
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
    if (is_spread(*part)) {
      graph_.flow(places_[*part], heap_[id].parents);
      is_after_spreads = false;
    } else {
      add_property(id, script_[*part], is_after_spreads);
    }
  }
}

void Aliases::add_property(ObjectId owner, const Expr& property, bool own) {
  const Key key = key_of(property);
  const PlaceId field = heap_.field(owner, key, own), value = places_[property.a];
  if (script_[property.a].kind == Kind::accessor) {
    heap_.call(value, {property.a, {heap_[owner].origin, {field}, 0, field}});
    return;
  }
  graph_.flow(value, field);
  // A method under a key such as `Symbol.iterator` is called without being named.
  if (!key && method_in(script_, property) != 0) {
    const PlaceId returned = graph_.add_place();
    heap_.call(value, {property.a, {heap_[owner].origin, {}, 0, returned}});
    graph_.flow(heap_.reach(returned), field);
  }
}

PlaceId Aliases::function(const Expr& expr) {
  const Function& function = script_.functions[expr.a];
  const ObjectId id = functions_[expr.a];
  Ports& ports = *heap_[id].ports;
  for (ExprId pattern = function.parameters; pattern != 0; pattern = script_[pattern].next) {
    const PlaceId given = heap_.part_of(id);
    if (!function.is_only_called) graph_.flow(heap_.outside(), given);
    if (script_[pattern].kind == Kind::spread) {
      const ObjectId rest = literals_[pattern] = heap_.make(Heap::Kind::array);
      graph_.flow(ports.rest = given, heap_.field(rest, {}));
      assign(script_[pattern].a, heap_[rest].origin, pattern);
    } else {
      ports.arguments.push_back(given);
      assign(pattern, given, pattern);
    }
  }
  if (!is_method_[function.expr]) graph_.flow(heap_.outside(), ports.self);

  ports.result = heap_.part_of(id);
  if (const PlaceId resumed = resumed_[expr.a]) {
    for (const ExprId result : function.results) graph_.flow(places_[result], resumed);
    graph_.flow(heap_.collection(resumed), resumed);
    graph_.flow(resumed, ports.result);
  } else if (const auto body = literals_.find(function.body); body != literals_.end()) {
    heap_[id].fresh = body->second;
    graph_.tie(heap_[body->second].origin, heap_[id].origin);
  } else {
    for (const ExprId result : function.results) graph_.flow(places_[result], ports.result);
  }
  return heap_[id].origin;
}

PlaceId Aliases::type(const Expr& expr) {
  const ObjectId id = functions_[expr.a];
  graph_.flow(places_[script_.functions[expr.a].base], heap_.open(id).parents);
  for (ExprId part = expr.b; part != 0; part = script_[part].next) add_property(id, script_[part], false);
  add_methods(id, expr.b);
  return heap_[id].origin;
}

PlaceId Aliases::call(ExprId id) {
  if (is_clip_call_[id]) return heap_.facade();
  const Expr &expr = script_[id], &callee = script_[expr.a];
  Ports ports;
  for (ExprId argument = expr.b; argument != 0; argument = script_[argument].next) {
    const bool is_spread = script_[argument].kind == Kind::spread;
    if (is_spread || ports.rest != 0 || expr.kind == Kind::tagged) {
      ports.rest = either(ports.rest, is_spread ? heap_.load(places_[argument], {}) : places_[argument]);
    } else {
      ports.arguments.push_back(places_[argument]);
    }
  }

  PlaceId function = places_[expr.a];
  if (!is_handed_over_[id]) ports.result = graph_.add_place();
  if (expr.kind == Kind::construct || (callee.kind == Kind::name && callee.text == "super")) {
    graph_.flow(ports.self = function, ports.result);
  } else if (callee.kind == Kind::member) {
    ports.self = places_[callee.a];
    if (!key_of(callee)) function = either(function, heap_.unnamed_method(ports.self));
  }
  const PlaceId result = ports.result;
  heap_.call(function, {id, std::move(ports), expr.kind == Kind::call});
  return result;
}

void Aliases::assign(ExprId target, PlaceId value, ExprId by) {
  const Expr& expr = script_[target];
  if (expr.kind == Kind::name) graph_.flow(value, variable(expr));
  if (expr.kind == Kind::member) heap_.store(places_[expr.a], key_of(expr), value, by);
  if (expr.kind == Kind::assignment) assign(expr.a, value, by);
  if (!is_literal(expr)) return;
  double index = 0;
  for (ExprId id = expr.a; id != 0; id = script_[id].next, ++index) {
    const Expr& part = script_[id];
    if (part.kind == Kind::property) {
      assign(part.a, member(value, key_of(part)), by);
    } else if (part.kind != Kind::spread) {
      assign(id, heap_.load(value, index_key(index)), by);
    } else if (expr.kind == Kind::array) {
      assign(part.a, heap_.new_array({heap_.load(value, {})}), by);
    } else {
      assign(part.a, heap_.copy_of(value), by);
    }
  }
}

/// Of a member or a property.
Key Aliases::key_of(const Expr& expr) {
  if (expr.b == 0) return expr.text;
  const Expr* key = &script_[expr.b];
  if (key->kind == Kind::name) {
    const Binding& binding = script_.bindings[script_.resolve(*key)];
    if (binding.kind == Binding::Kind::constant) key = &script_[binding.value];
  }
  if (key->kind == Kind::string) return key->text;
  return key->kind == Kind::number ? Key(index_key(key->number)) : Key();
}

std::string_view Aliases::index_key(double index) {
  const auto [entry, is_new] = index_keys_.try_emplace(index);
  if (is_new) entry->second = number_to_string(index);
  return entry->second;
}

std::optional<std::vector<Change>> Aliases::changes(ExprId literal, ExprId site) {
  std::vector<Change> found;
  const auto entry = literals_.find(literal);
  if (entry == literals_.end()) return found;
  if (script_.eval != 0) return std::vector<Change>{{{}, script_.eval}};
  const ObjectId made = site != 0 && places_[site] != 0 ? heap_.made_by(site, entry->second) : 0;
  for (const ObjectId id : {entry->second, made}) {
    graph_.solve(heap_[id].origin);
    found.insert(found.end(), heap_[id].changes.begin(), heap_[id].changes.end());
  }
  if (is_exhausted()) return {};
  return found;
}

PlaceId Aliases::widened(PlaceId place) {
  const PlaceId wide = graph_.add_place();
  graph_.flow(place, wide);
  graph_.watch(wide, [this, wide](ObjectId id) {
    if (heap_[id].kind == Heap::Kind::plain) graph_.flow(heap_.open(id).parents, wide);
    if (heap_[id].kind == Heap::Kind::answer) graph_.flow(heap_[id].contents, wide);
  });
  const PlaceId data = graph_.add_place();
  graph_.tie(data, wide);
  graph_.watch(wide, [this, data](ObjectId id) {
    const Heap::Object& object = heap_[id];
    const bool is_data = object.kind == Heap::Kind::plain || object.kind == Heap::Kind::array;
    if (is_data && id != global_object_) graph_.flow(object.origin, data);
  });
  return data;
}

std::vector<Aliases::Source> Aliases::sources(PlaceId place) {
  std::vector<Source> found;
  for (const ObjectId id : graph_.solve(widened(place))) found.push_back({heap_[id].literal, heap_[id].changes});
  return found;
}

}  // namespace animc::script
