#include "clip/fields.hpp"

#include <fmt/format.h>

#include <vector>

#include "read/shapes.hpp"

namespace animc {
namespace {

/// Every member of every object is looked up, so the names are indexed by their first letter.
class FieldIndex {
 public:
  constexpr FieldIndex() {
    for (std::size_t row = std::size(field_names); row-- > 0;) {
      const auto& [name, field] = field_names[row];
      const Entry*& first = first_by_letter_[static_cast<unsigned char>(name.front())];
      entries_[row] = {name, field, first};
      first = &entries_[row];
    }
  }

  Field operator[](std::string_view name) const {
    if (name.empty()) return Field::unknown;
    for (const Entry* entry = first_by_letter_[static_cast<unsigned char>(name.front())]; entry != nullptr;
         entry = entry->next) {
      if (entry->name.size() == name.size() && has_same_tail(entry->name, name)) return entry->field;
    }
    return Field::unknown;
  }

 private:
  struct Entry {
    std::string_view name;
    Field field = Field::unknown;
    const Entry* next = nullptr;  ///< With the same first letter.
  };

  /// Names are so short that a call of memcmp costs more than this loop.
  static bool has_same_tail(std::string_view a, std::string_view b) {
    for (std::size_t index = 1; index < a.size(); ++index) {
      if (a[index] != b[index]) return false;
    }
    return true;
  }

  std::array<Entry, std::size(field_names)> entries_{};
  std::array<const Entry*, 256> first_by_letter_{};
};

constexpr FieldIndex field_index;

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
    const Field field = field_index[member.key.text()];
    if (known.has(field) && !has(field)) {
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

std::optional<bool> Fields::boolean(Field field) const {
  const auto& [key, value] = member(field);
  return value.is(Node::Kind::boolean) ? value.as_boolean() : check_.boolean(value, quote(key.text()));
}

void Fields::add_unusual(const Member& member, Field field, FieldSet known, std::string_view what) {
  if (has(field)) {
    const Node& first = this->member(field).key;
    return check_.report("duplicate-field", check_.place(member.key), describe_repeat(member.key, first),
                         check_.place(first));
  }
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
