#include "read/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "read/collection_shapes.hpp"
#include "report/suggest.hpp"

namespace animc {
namespace {

using Kind = Node::Kind;

/// Whether an object has an `extends` that makes it a clip, unless it is another program's.
bool has_extends(const Node& node) {
  const Node* base = node.find("extends");
  return base != nullptr && !base->is(Kind::object) && !base->is(Kind::compiled) && !base->is(Kind::undefined);
}

bool may_be_clip(const Node& node) { return is_clip(node) || has_extends(node); }

/// Whether a member of the root holds masks, sheets or rigs, and is not a clip that has such a name.
bool is_collection(const Member& member) {
  return is_collection_name(member.key.text()) && member.value.is(Kind::object) &&
         (!may_be_clip(member.value) || std::ranges::all_of(member.value.members(), is_mask, &Member::value));
}

/// The map or array under `clips`, if the root is such a wrapper.
const Node* wrapped_list(const Node& root) {
  const Node* list = root.find("clips");
  return list != nullptr && (list->is(Kind::array) || (list->is(Kind::object) && !may_be_clip(*list))) ? list : nullptr;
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

/// The root, and the parts of its list.
std::vector<const Node*> places_for_clips(const Node& root) {
  const Node* wrapped = wrapped_list(root);
  const Node& list = wrapped != nullptr ? *wrapped : root;
  std::vector<const Node*> places = {&root};
  for (const Node& item : list.items()) places.push_back(&item);
  for (const Member& member : list.members()) places.push_back(&member.value);
  return places;
}

void add_collection(const Reading& reading, const Member& collection) {
  const std::string_view kind = collection.key.text();
  if (!collection.value.is(Kind::object) && !collection.value.is(Kind::handled)) {
    return reading.report("wrong-type", collection.value.offset(),
                          fmt::format("'{0}' must be an object that maps names to {0}, not {1}", kind,
                                      describe(collection.value.kind())));
  }
  for (const auto& [key, spec] : collection.value.members()) {
    const std::string_view name = key.text();
    const Place place = reading.place(key.offset());
    if (spec.is(Kind::undefined)) continue;
    if (name.empty() || name.find('\0') != std::string_view::npos) {
      reading.report("bad-name", key.offset(),
                     fmt::format("a name in '{}' cannot be empty or hold a NUL character", kind));
    } else if (kind == "masks") {
      reading.clips.add_mask(name, place, spec);
    } else if (kind == "sheets") {
      reading.clips.add_sheet(name, place, spec, std::nullopt);
    } else {
      reading.clips.add_rig(name, place, spec, std::nullopt);
    }
  }
}

void report_stray_member(const Reading& reading, const Member& member, std::string_view neighbour) {
  NearestName nearest(member.key.text());
  for (const std::string_view known : root_fields) nearest.consider(known);
  const bool is_stray_clip = member.value.is(Kind::compiled) || may_be_clip(member.value);
  const std::string advice = is_stray_clip ? "; clips go under 'clips'" : nearest.is_close() ? nearest.advice() : "";
  reading.report("unknown-field", member.key.offset(),
                 fmt::format("unknown field {} beside '{}'{}", quote(member.key.text()), neighbour, advice));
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

bool is_collection_name(std::string_view name) { return name == "masks" || name == "sheets" || name == "rigs"; }

bool is_clip(const Node& node) {
  bool has_points = false, has_parameters = false, has_base = false, has_other_field = false;
  for (const auto& [name, value] : node.members()) {
    const std::string_view key = name.text();
    const Kind kind = value.kind();
    if (kind == Kind::object || kind == Kind::compiled || kind == Kind::function || kind == Kind::undefined) {
      has_other_field |= key == "markers" && kind == Kind::object;
      continue;
    }
    // A script's `events` of unknown value is more likely an emitter than a list.
    if (key == "duration" || ((key == "tracks" || key == "events") && kind != Kind::handled)) return true;
    has_points |= key == "points";
    has_parameters |= key == "blend" || key == "pick";
    has_base |= key == "extends";
    // Many settings have a `name`, so it counts only where there is nothing else.
    has_other_field |= key == "loop" || key == "speed" || key == "next" || key == "section" || key == "windows" ||
                       (key == "name" && node.members().size() == 2);
  }
  return (has_points && has_parameters) || (has_base && has_other_field);
}

bool holds_clip(const Node& root) {
  return holds_collection(root) ||
         std::ranges::any_of(places_for_clips(root), [](const Node* node) { return is_clip(*node); });
}

std::vector<std::string_view> extended_names(const Node& root) {
  std::vector<std::string_view> names;
  for (const Node* node : places_for_clips(root)) {
    if (const Node* base = node->find("extends"); base != nullptr && base->is(Kind::string))
      names.push_back(base->text());
  }
  return names;
}

void add_listed_clip(const Reading& reading, const Node* key, const Node& spec) {
  if (spec.is(Kind::compiled)) return;
  if (key == nullptr) return add_by_own_name(reading, spec, nullptr);
  reading.add_clip(key->text(), key->offset(), spec);
}

void add_clips(const Reading& reading, const Node& root) {
  const Node* wrapped = wrapped_list(root);
  const auto collection = std::ranges::find_if(root.members(), is_collection);
  const bool is_wrapper = wrapped != nullptr || collection != root.members().end();
  if (may_be_clip(root) || (!is_wrapper && is_faulty_clip(root))) return add_by_own_name(reading, root, &reading.stem);
  if (!is_wrapper) return add_list(reading, root);

  for_each_distinct_member(root.members(), reading.file, reading.diagnostics, [&](const Member& member) {
    if (&member.value == wrapped) return add_list(reading, member.value);
    if (member.value.is(Kind::undefined)) return;
    if (is_collection_name(member.key.text())) return add_collection(reading, member);
    if (is_ignored_field(member.key.text())) return check_plain_data(member.value, reading.file, reading.diagnostics);
    if (member.key.text() != "clips") {
      report_stray_member(reading, member, wrapped != nullptr ? "clips" : collection->key.text());
    } else if (!member.value.is(Kind::handled)) {
      reading.report("wrong-type", member.value.offset(), "'clips' must be an array of clips, or map names to clips");
    }
  });
}

void add_clips_if_any(const Reading& reading, const Node& root) {
  if (holds_clip(root)) {
    add_clips(reading, root);
  } else if (!extended_names(root).empty()) {
    reading.clips.add_possible_clips(reading.file, reading.stem, root);
  }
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

std::string describe_repeat(const Node& key, const Node& first_key) {
  return key.text() == first_key.text()
             ? fmt::format("field {} is written twice; the first is at", quote(key.text()))
             : fmt::format("field {} is another name for the {} at", quote(key.text()), quote(first_key.text()));
}

void report_repeated_field(const Node& key, const Node& first_key, std::uint32_t file, Diagnostics& diagnostics) {
  diagnostics.report("duplicate-field", {file, key.offset()}, describe_repeat(key, first_key),
                     Place{file, first_key.offset()});
}

}  // namespace animc
