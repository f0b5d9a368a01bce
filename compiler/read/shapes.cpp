#include "read/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace animc {
namespace {

using Kind = Node::Kind;

/// The map or array under `clips`, if the root is such a wrapper.
const Node* wrapped_list(const Node& root) {
  const Node* list = root.find("clips");
  return list != nullptr && (list->is(Kind::array) || (list->is(Kind::object) && !is_clip(*list))) ? list : nullptr;
}

/// An object with fields but no object among them is no map. It is best reported as a clip that lacks its duration.
bool is_faulty_clip(const Node& root) {
  bool has_field = false;
  for (const auto& [key, value] : root.members()) {
    if (is_ignored_field(key.text())) continue;
    if (value.is(Kind::object) || value.is(Kind::compiled) || value.is(Kind::handled)) return false;
    has_field = true;
  }
  return has_field;
}

/// Adds a clip under its `name`, or else under `fallback`.
void add_by_own_name(const Reading& reading, const Node& spec, const std::string_view* fallback) {
  const Node* name = spec.find("name");
  if (name != nullptr && name->is(Kind::string)) return reading.add_clip(name->text(), name->offset(), spec);
  if (name == nullptr || name->is(Kind::undefined)) {
    if (fallback != nullptr) return reading.add_clip(*fallback, spec.offset(), spec);
    if (spec.is(Kind::object)) reading.report("missing-field", spec.offset(), "a clip in an array needs a 'name'");
  }
  reading.clips.check_unnamed_clip(reading.file, spec);
}

void add_list(const Reading& reading, const Node& list) {
  for (const Node& spec : list.items()) add_listed_clip(reading, nullptr, spec);
  const Node* schema = nullptr;
  for (const auto& [key, spec] : list.members()) {
    if (key.text() != "$schema") {
      add_listed_clip(reading, &key, spec);
    } else if (const Node* first = std::exchange(schema, &key)) {
      report_repeated_field(key, *first, reading.file, reading.diagnostics);
    }
  }
}

template <class Visit>
void for_each_distinct_member(std::span<const Member> members, std::uint32_t file, Diagnostics& diagnostics,
                              const Visit& visit) {
  std::unordered_map<std::string_view, const Node*> keys;
  for (const Member& member : members) {
    const auto [first, is_new] = keys.emplace(member.key.text(), &member.key);
    if (is_new) {
      visit(member);
    } else {
      report_repeated_field(member.key, *first->second, file, diagnostics);
    }
  }
}

}  // namespace

bool is_ignored_field(std::string_view name) {
  return name.starts_with('_') || name == "$schema" || name == "comment" || name == "meta";
}

bool is_clip(const Node& node) {
  const auto members = node.members();
  return std::any_of(members.begin(), members.end(), [](const Member& member) {
    const std::string_view key = member.key.text();
    const Kind kind = member.value.kind();
    if (kind == Kind::object || kind == Kind::compiled || kind == Kind::function || kind == Kind::undefined)
      return false;
    // A script's `events` of unknown value is more likely an emitter than a list.
    return key == "duration" || ((key == "tracks" || key == "events") && kind != Kind::handled);
  });
}

bool holds_clip(const Node& root) {
  if (is_clip(root)) return true;
  const Node* wrapped = wrapped_list(root);
  const Node& list = wrapped != nullptr ? *wrapped : root;
  return std::any_of(list.items().begin(), list.items().end(), is_clip) ||
         std::any_of(list.members().begin(), list.members().end(), [](const Member& m) { return is_clip(m.value); });
}

void add_listed_clip(const Reading& reading, const Node* key, const Node& spec) {
  if (spec.is(Kind::compiled)) return;
  if (key == nullptr) return add_by_own_name(reading, spec, nullptr);
  reading.add_clip(key->text(), key->offset(), spec);
}

void add_clips(const Reading& reading, const Node& root) {
  const Node* wrapped = wrapped_list(root);
  if (is_clip(root) || (wrapped == nullptr && is_faulty_clip(root))) {
    return add_by_own_name(reading, root, &reading.stem);
  }
  if (wrapped == nullptr) return add_list(reading, root);

  for_each_distinct_member(root.members(), reading.file, reading.diagnostics, [&](const Member& member) {
    if (&member.value == wrapped) return add_list(reading, member.value);
    if (is_ignored_field(member.key.text())) return check_plain_data(member.value, reading.file, reading.diagnostics);
    reading.report("unknown-field", member.key.offset(),
                   fmt::format("unknown field {} beside 'clips'", quote(member.key.text())));
  });
}

void check_plain_data(const Node& node, std::uint32_t file, Diagnostics& diagnostics) {
  if (node.is(Kind::function)) {
    diagnostics.report("not-constant", {file, node.offset()}, "a function can only be a 'call' or an 'ease'");
  }
  for (const Node& item : node.items()) check_plain_data(item, file, diagnostics);
  check_plain_members(node.members(), file, diagnostics);
}

void check_plain_members(std::span<const Member> members, std::uint32_t file, Diagnostics& diagnostics) {
  for_each_distinct_member(members, file, diagnostics,
                           [&](const Member& member) { check_plain_data(member.value, file, diagnostics); });
}

void report_repeated_field(const Node& key, const Node& first_key, std::uint32_t file, Diagnostics& diagnostics) {
  const std::string message =
      key.text() == first_key.text()
          ? fmt::format("field {} is written twice; the first is at", quote(key.text()))
          : fmt::format("field {} is another name for the {} at", quote(key.text()), quote(first_key.text()));
  diagnostics.report("duplicate-field", {file, key.offset()}, message, Place{file, first_key.offset()});
}

}  // namespace animc
