#include "read/script/lowering.hpp"

#include <algorithm>

#include "read/scanner.hpp"
#include "read/script/ease_function.hpp"
#include "read/shapes.hpp"

namespace animc::script {
namespace {

constexpr unsigned expansion_mebibytes = 64;

}  // namespace

Lowering::Lowering(const Reading& reading, Evaluator& evaluator)
    : reading_(reading), evaluator_(evaluator), allowance_(expansion_mebibytes, reading.text.size()) {}

Node Lowering::lower(const Value& value) {
  evaluator_.complete(value);
  if (value.depth() > max_nesting) return report({"limit", value.offset, too_deep(value.offset).message});
  if (!allowance_.spend(value.size())) return report({"limit", value.offset, allowance_.refusal()});
  return node(value, false);
}

void Lowering::forget_trees() {
  tree_.rewind({});
  framed_ease_texts_.clear();
}

Node Lowering::lower_tentatively(const Value& value) {
  is_tentative_ = true;
  const Node lowered = lower(value);
  is_tentative_ = false;
  return lowered;
}

Node Lowering::outline(const Value& value) {
  const Node top = outline(value, 4);  // As deep as `{sheets: {name: {frames: [frame]}}}`.
  outlines_.clear();
  return top;
}

/// The top levels of a value, with shared parts still shared.
Node Lowering::outline(const Value& value, int levels) {
  const Container* parts = value.container();
  if (value.unknown_or_slip() != nullptr || value.as<Standard>() || value.as<const MathFunction*>())
    return Node::handled(0);
  if (parts == nullptr) return node(value, false);
  const auto [known, is_new] = outlines_.try_emplace({parts, levels});
  if (!is_new) return known->second;
  const auto entries = levels > 0 ? std::span(parts->entries) : std::span<const Container::Entry>();
  std::vector<Member> members;
  for (const Container::Entry& entry : entries)
    members.push_back(field(entry.key, outline(evaluator_.value_of(entry), levels - 1)));
  return known->second = assemble(*parts, members, 0);
}

Node Lowering::assemble(const Container& parts, std::span<const Member> members, std::uint32_t offset) {
  if (!parts.is_array) return tree_.object(members, offset);
  std::vector<Node> items(members.size());
  std::transform(members.begin(), members.end(), items.begin(), [](const Member& member) { return member.value; });
  return tree_.array(items, offset);
}

Node Lowering::report(const Unknown& unknown) {
  if (is_tentative_) return Node::function("", unknown.offset);
  if (unknown.cause == nullptr || unknown.cause->offset == unknown.offset) {
    reading_.report(unknown.code, unknown.offset, unknown.message());
  } else {
    reading_.diagnostics.report(unknown.code, reading_.place(unknown.offset), unknown.message() + "; see",
                                reading_.place(unknown.cause->offset));
  }
  return Node::handled(unknown.offset);
}

Node Lowering::node(const Value& value, bool is_ease) {
  if (const Unknown* unknown = value.unknown_or_slip()) return report(*unknown);
  if (const auto* number = value.as<double>()) return Node::number(*number, value.offset);
  if (const auto* text = value.as<std::string_view>()) return Node::string_view(*text, value.offset);
  if (const Container* parts = value.container()) return container(*parts, value.offset);
  if (const auto* truth = value.as<bool>()) return Node::boolean(*truth, value.offset);
  if (value.is_nullish()) return value.as<Null>() ? Node::null(value.offset) : Node::undefined(value.offset);
  if (const auto* function = value.as<Closure>()) {
    return is_ease && !is_tentative_ ? ease(*function, value.offset) : Node::function("", value.offset);
  }
  return report({"not-constant", value.offset,
                 "'Math', 'Object' and their functions are no values; call one, as in 't => Math.sqrt(t)'"});
}

Node Lowering::container(const Container& parts, std::uint32_t offset) {
  std::vector<Member> members;
  members.reserve(parts.entries.size());
  for (const auto* entries : {&parts.entries, &parts.repeats}) {
    for (const Container::Entry& entry : *entries) {
      members.push_back(
          {Node::string_view(entry.key, entry.key_offset), node(evaluator_.value_of(entry), entry.key == "ease")});
    }
  }
  return parts.flaw != nullptr ? report(*parts.flaw) : assemble(parts, members, offset);
}

Node Lowering::ease(const Closure& function, std::uint32_t offset) {
  const auto [entry, is_new] =
      (function.frame != nullptr ? framed_ease_texts_ : ease_texts_).try_emplace({function.function, function.frame});
  try {
    if (is_new) entry->second = EaseFunction(evaluator_, function).text();
  } catch (const ReadFault& fault) {
    reading_.report(fault.code, fault.offset, fault.message);
  }
  return entry->second.empty() ? Node::handled(offset) : Node::function(entry->second, offset);
}

}  // namespace animc::script
