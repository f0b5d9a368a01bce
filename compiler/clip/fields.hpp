#pragma once

#include <array>
#include <string_view>

#include "clip/checker.hpp"

namespace animc {

/// An object's members by field. Making one reports the members that are unknown or written twice.
class Fields {
 public:
  /// `what` names the object in messages, such as "a key".
  Fields(const Checker& check, const Node& object, FieldSet known, std::string_view what);

  const Node& object() const { return object_; }
  FieldSet present() const { return present_; }
  bool has(Field field) const { return present_.has(field); }
  /// The field's value, or null.
  const Node* operator[](Field field) const { return has(field) ? &member(field).value : nullptr; }
  /// The same, for a field where null means none.
  const Node* unless_null(Field field) const {
    return has(field) && !member(field).value.is(Node::Kind::null) ? &member(field).value : nullptr;
  }
  const Member& member(Field field) const { return *members_[static_cast<std::size_t>(field)]; }
  /// Whether a member that was reported as unknown seems to be meant as this field.
  bool is_misspelt(Field field) const { return misspelt_.has(field); }

  /// Sets `flag` to the field's boolean, if it is there.
  void read_flag(Field field, bool& flag) const {
    if (has(field)) flag = boolean(field).value_or(flag);
  }

  /// The field's value. Reports it if it is missing.
  const Node* require(Field field, std::string_view what) const {
    if (!has(field)) report_missing(field, what);
    return (*this)[field];
  }

  /// Reports the fields that are not `used`, and tells whether there were any. `describe()` names the object.
  template <class Describe>
  bool report_unused(FieldSet used, const Describe& describe) const {
    const FieldSet unused = present_ - used;
    if (!unused.empty()) report_each_unused(unused, describe());
    return !unused.empty();
  }

 private:
  std::optional<bool> boolean(Field field) const;
  void add_unusual(const Member& member, Field field, FieldSet known, std::string_view what);
  void report_missing(Field field, std::string_view what) const;
  void report_each_unused(FieldSet unused, std::string_view what) const;

  const Checker& check_;
  const Node& object_;
  FieldSet present_, misspelt_;
  std::array<const Member*, static_cast<std::size_t>(Field::unknown)> members_;  // Set only where present.
};

}  // namespace animc
