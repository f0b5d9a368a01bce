#include "clip/fields.hpp"

#include <fmt/format.h>

#include <vector>

#include "read/shapes.hpp"

namespace animc {
namespace {

// Field names fit in eight bytes, so each is one number, found in a table with no collisions.
constexpr std::uint64_t packed(std::string_view name) {
  std::uint64_t bytes = 0;
  for (const char c : name) bytes = bytes << 8 | static_cast<unsigned char>(c);
  return bytes;
}

struct FieldTable {
  struct Slot {
    std::uint64_t name = 0;
    std::uint8_t size = 0;
    Field field = Field::unknown;
  };
  std::uint64_t multiplier = 0;
  std::array<Slot, 256> slots{};

  constexpr std::size_t index(std::uint64_t name) const { return static_cast<std::size_t>(name * multiplier >> 56); }

  constexpr bool fill() {
    for (const auto& [name, field] : field_names) {
      Slot& slot = slots[index(packed(name))];
      if (slot.field != Field::unknown) return false;
      slot = {packed(name), static_cast<std::uint8_t>(name.size()), field};
    }
    return true;
  }
};

constexpr FieldTable field_table = [] {
  for (std::uint64_t attempt = 1;; attempt += 2) {
    FieldTable table{attempt * 0x9E3779B97F4A7C15};
    if (table.fill()) return table;
  }
}();

Field field_named(std::string_view name) {
  if (name.size() > 8) return Field::unknown;
  const std::uint64_t bytes = packed(name);
  const auto& slot = field_table.slots[field_table.index(bytes)];
  return slot.name == bytes && slot.size == name.size() ? slot.field : Field::unknown;
}

void check_ignored_fields(const Checker& check, const Node& object) {
  std::vector<Member> ignored;
  for (const Member& member : object.members()) {
    if (is_ignored_field(member.key.text())) ignored.push_back(member);
  }
  check_plain_members(ignored, check.file(), check.diagnostics());
}

}  // namespace

Fields::Fields(const Checker& check, const Node& object, FieldSet known, std::string_view what)
    : check_(check), object_(object) {
  bool has_ignored = false;
  for (const Member& member : object.members()) {
    const Field field = field_named(member.key.text());
    if ((known - present_).has(field)) {
      if (member.value.is(Node::Kind::undefined)) continue;
      present_.add(field);
      members_[static_cast<std::size_t>(field)] = &member;
    } else if (is_ignored_field(member.key.text())) {
      has_ignored = true;
    } else {
      add_unusual(member, field, known, what);
    }
  }
  if (has_ignored) check_ignored_fields(check, object);
}

void Fields::add_unusual(const Member& member, Field field, FieldSet known, std::string_view what) {
  if (has(field))
    return report_repeated_field(member.key, this->member(field).key, check_.file(), check_.diagnostics());
  NearestName nearest(member.key.text());
  Field meant = Field::unknown;
  if (!check_.diagnostics().is_flooded("unknown-field", check_.place(member.key))) {
    for (const auto& [name, candidate] : field_names) {
      if (known.has(candidate) && nearest.consider(name)) meant = candidate;
    }
  }
  std::string advice = nearest.advice();
  if (known.has(Field::v) && ascii::lower(member.key.text()).starts_with("val")) {
    advice = "; did you mean 'v'?";
    misspelt_.add(Field::v);
  } else if (nearest.is_close()) {
    misspelt_.add(meant);
  }
  check_.report("unknown-field", member.key,
                fmt::format("unknown field {} in {}{}", quote(member.key.text()), what, advice));
}

void Fields::report_missing(Field field, std::string_view what) const {
  if (is_misspelt(field)) return;
  const std::string name =
      field == Field::time ? "a time ('t', 'time' or 'at')" : quote(first_name(field_names, field));
  check_.report("missing-field", object_, fmt::format("{} needs {}", what, name));
}

void Fields::report_each_unused(FieldSet unused, std::string_view what) const {
  for (std::size_t index = 0; index < members_.size(); ++index) {
    if (!unused.has(static_cast<Field>(index))) continue;
    const Node& key = members_[index]->key;
    check_.report("unused-field", key, fmt::format("{} does not use {}", what, quote(key.text())));
  }
}

}  // namespace animc
