// Arrays and objects, and the changes that a script makes to them after they are made.
#include "read/script/evaluator.hpp"
#include "report/source.hpp"

namespace animc::script {

using Kind = Expr::Kind;

Value Evaluator::container(ExprId id) {
  const Expr& expr = script_[id];
  Container made;
  made.literal = id;
  made.is_array = expr.kind == Kind::array;
  std::size_t count = 0;
  for (ExprId part = expr.a; part != 0; part = script_[part].next) ++count;
  made.entries.reserve(count);
  if (made.is_array) {
    add_items(made, expr.a);
  } else {
    for (ExprId part = expr.a; part != 0; part = script_[part].next) add_property(made, script_[part]);
  }

  for (auto [entry, end] = changed_.equal_range(id); entry != end; ++entry) {
    const auto& [key, target] = entry->second;
    const Value changed = refuse(script_[target], "is changed while the script runs, so a clip cannot use it");
    if (key) {
      made.set({*key, changed.offset, false, changed});
    } else {
      made.flaw = changed.unknown();
    }
  }
  made.measure();
  return {&containers_.emplace_back(std::move(made)), expr.offset};
}

Container Evaluator::arguments_of(const Expr& call) {
  Container arguments;
  arguments.is_array = true;
  add_items(arguments, call.b);
  return arguments;
}

void Evaluator::add_items(Container& array, ExprId list) {
  for (ExprId item = list; item != 0; item = script_[item].next) {
    if (script_[item].kind == Kind::spread) {
      spread_into(array, script_[item]);
    } else {
      array.entries.push_back({{}, 0, true, evaluate(item)});
    }
  }
}

/// Of a member or a property: a string or an Unknown.
Value Evaluator::key_of(const Expr& expr) {
  return expr.b == 0 ? Value{expr.text, expr.offset} : join(expr, std::array{evaluate(expr.b)});
}

void Evaluator::add_property(Container& object, const Expr& property) {
  if (property.kind == Kind::spread) return spread_into(object, property);
  const Value key = key_of(property);
  if (key.unknown() != nullptr) {
    object.flaw = key.unknown();
    return;
  }
  const std::string_view name = *key.as<std::string_view>();
  const Container::Entry entry{name, property.offset, true, evaluate(property.a)};
  const Container::Entry* first = object.find(name);
  if (first != nullptr && first->is_written) {
    object.repeats.push_back(entry);
  } else {
    object.set(entry);
  }
}

void Evaluator::spread_into(Container& target, const Expr& spread) {
  const Value value = evaluate(spread.a);
  const Container* source = value.container();
  if (const Unknown* inner = source != nullptr ? source->flaw : value.unknown_or_slip()) {
    target.flaw = inner;
  } else if (source == nullptr && !target.is_array && !value.is_truthy()) {
    return;  // As in `...(flag && {loop: true})`.
  } else if (source == nullptr || source->is_array != target.is_array) {
    target.flaw = refuse(spread, target.is_array ? "needs an array" : "needs an object").unknown();
  } else if (!copies_.spend((source->entries.size() + source->repeats.size()) * sizeof(Container::Entry))) {
    target.flaw = too_large(spread).unknown();
  } else if (target.is_array) {
    target.entries.insert(target.entries.end(), source->entries.begin(), source->entries.end());
  } else {
    for (const Container::Entry& entry : source->entries) target.set({entry.key, entry.key_offset, false, entry.value});
    target.repeats.insert(target.repeats.end(), source->repeats.begin(), source->repeats.end());
  }
}

// Follows `a.b[c]` as far as it is known. What is changed is the last container on that way: one member of it, if the
// way ends there with a known key, and else all of it.
void Evaluator::find_change(const Change& change) {
  std::vector<const Expr*> way;
  ExprId root = change.target;
  bool is_exact = change.is_member;
  for (int loops = 0;; ++loops) {
    for (; script_[root].kind == Kind::member; root = script_[root].a) way.push_back(&script_[root]);
    if (script_[root].kind != Kind::name) return;
    const ExprId collection = script_.bindings[script_.resolve(script_[root])].element_of;
    if (collection == 0 || loops == max_nesting) break;
    root = collection;
    way.clear();
    is_exact = false;
  }

  const Container* holder = evaluate(root).container();
  for (; holder != nullptr && !way.empty(); way.pop_back()) {
    const Value key = key_of(*way.back());
    if (key.unknown() != nullptr || holder->flaw != nullptr) break;
    if (is_exact && way.size() == 1) {
      if (holder->is_array) break;
      changed_.emplace(holder->literal, Changed{std::string(*key.as<std::string_view>()), change.target});
      return;
    }
    holder = member(*way.back(), {holder}).container();
  }
  if (holder != nullptr) changed_.emplace(holder->literal, Changed{{}, change.target});
}

}  // namespace animc::script
