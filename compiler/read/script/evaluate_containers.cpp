// Arrays and objects, and the changes that a script makes to them after they are made.
#include <fmt/format.h>

#include <algorithm>

#include "read/script/evaluator.hpp"
#include "report/diagnostics.hpp"
#include "report/source.hpp"

namespace animc::script {
namespace {

using Kind = Expr::Kind;

}  // namespace

Value Evaluator::container(ExprId id, Frame* frame) {
  const Expr& expr = script_[id];
  Container made;
  made.is_array = expr.kind == Kind::array;
  std::size_t count = 0;
  for (ExprId part = expr.a; part != 0; part = script_[part].next) ++count;
  made.entries.reserve(count);
  if (made.is_array) {
    add_items(made, expr.a, frame);
  } else {
    for (ExprId part = expr.a; part != 0; part = script_[part].next) add_property(made, script_[part], frame);
  }
  const bool is_body = frame != nullptr && script_.functions[frame->callee.function].body == id;
  if (aliases_ != nullptr) apply_changes(made, id, is_body ? frame->site : 0);
  return {&containers_.emplace_back(std::move(made)), expr.offset};
}

Container::Entry Evaluator::entry_for(std::string_view key, std::uint32_t key_offset, ExprId value, Frame* frame) {
  const Kind kind = script_[value].kind;
  if (!defers_ || kind == Kind::number || kind == Kind::string) return {key, key_offset, true, evaluate(value, frame)};
  spend_step(frame);
  deferred_.push_back({value, frame, deferred_.size()});
  return {key, key_offset, true, {}, &deferred_.back()};
}

const Value& Evaluator::value_of(const Container::Entry& entry) {
  Deferred* deferred = entry.deferred;
  if (deferred == nullptr) return entry.value;
  if (!deferred->value) {
    must_keep_ |= deferred->serial < kept_.deferred;
    deferred->value = evaluate(deferred->expr, deferred->frame);
  }
  return *deferred->value;
}

void Evaluator::complete(const Value& value, int level) {
  constexpr std::uint64_t beyond_any_limit = std::uint64_t{1} << 60;
  const Container* parts = value.container();
  if (parts == nullptr || parts->is_complete || level >= max_nesting) return;
  for (const auto* list : {&parts->entries, &parts->repeats}) {
    for (const Container::Entry& entry : *list) {
      const Value& part = value_of(entry);
      complete(part, level + 1);
      parts->depth = std::max(parts->depth, part.depth() + 1);
      if (level + parts->depth > max_nesting) return;
    }
  }
  for (const auto* list : {&parts->entries, &parts->repeats}) {
    for (const Container::Entry& entry : *list) {
      parts->size = std::min(parts->size + entry.key.size() + value_of(entry).size(), beyond_any_limit);
    }
  }
  parts->is_complete = true;
}

Container Evaluator::arguments_of(const Expr& call, Frame* frame) {
  Container arguments;
  arguments.is_array = true;
  add_items(arguments, call.b, frame);
  return arguments;
}

void Evaluator::add_items(Container& array, ExprId list, Frame* frame) {
  for (ExprId item = list; item != 0; item = script_[item].next) {
    if (script_[item].kind == Kind::spread) {
      spread_into(array, script_[item], frame);
    } else {
      array.entries.push_back(entry_for({}, 0, item, frame));
    }
  }
}

/// Of a member or a property: a string or an Unknown.
Value Evaluator::key_of(const Expr& expr, Frame* frame) {
  return expr.b == 0 ? Value{expr.text, expr.offset} : join(expr, std::array{evaluate(expr.b, frame)});
}

void Evaluator::add_property(Container& object, const Expr& property, Frame* frame) {
  if (property.kind == Kind::spread) return spread_into(object, property, frame);
  const Value key = key_of(property, frame);
  if (key.unknown() != nullptr) {
    object.flaw = key.unknown();
    return;
  }
  const std::string_view name = *key.as<std::string_view>();
  if (name == "__proto__" && property.b == 0) object.flaw = refuse(property, "gives the object a prototype").unknown();
  const Container::Entry entry = entry_for(name, property.offset, property.a, frame);
  const Container::Entry* first = object.find(name);
  if (first != nullptr && first->is_written) {
    object.repeats.push_back(entry);
  } else {
    object.set(entry);
  }
}

void Evaluator::spread_into(Container& target, const Expr& spread, Frame* frame) {
  const Value value = evaluate(spread.a, frame);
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
    for (Container::Entry entry : source->entries) {
      entry.is_written = false;
      target.set(entry);
    }
    target.repeats.insert(target.repeats.end(), source->repeats.begin(), source->repeats.end());
  }
}

// A field that may be changed has no known value. If it is not known which field that is, none has.
void Evaluator::apply_changes(Container& made, ExprId literal, ExprId site) {
  const auto changes = aliases_->changes(literal, site);
  if (!changes) {
    made.flaw = unknown("limit", script_[literal].offset, Aliases::refusal()).unknown();
    return;
  }
  for (const Change& change : *changes) {
    const Expr& write = script_[change.by];
    const Value changed =
        unknown("not-constant", write.offset,
                fmt::format("{} may be changed by {} while the script runs, so a clip cannot use it",
                            constant_around(script_[site != 0 ? site : literal]), quote(script_.source_of(write))));
    if (!change.key || made.is_array) {
      made.flaw = changed.unknown();
      return;
    }
    made.set({*change.key, changed.offset, false, changed});
  }
}

/// For a message: the name of the constant in whose value an expression is written.
std::string Evaluator::constant_around(const Expr& expr) {
  const auto value_at = [&](BindingId id) -> const Expr& { return script_[script_.bindings[id].value]; };
  if (by_offset_.empty()) {
    by_offset_.push_back(0);
    for (BindingId id = 1; id < script_.bindings.size(); ++id) {
      const Binding& binding = script_.bindings[id];
      if (binding.kind == Binding::Kind::constant && !binding.name.empty()) by_offset_.push_back(id);
    }
    std::stable_sort(by_offset_.begin(), by_offset_.end(),
                     [&](BindingId a, BindingId b) { return value_at(a).offset < value_at(b).offset; });
  }
  const BindingId last = *std::prev(std::partition_point(
      by_offset_.begin(), by_offset_.end(), [&](BindingId id) { return value_at(id).offset <= expr.offset; }));
  return quote(value_at(last).end >= expr.end ? script_.bindings[last].name : script_.source_of(expr));
}

}  // namespace animc::script
