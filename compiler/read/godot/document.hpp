// A text scene or resource as a list of sections. Values are parsed only when asked for, so other data costs one scan.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "read/tree.hpp"

namespace animc::godot {

class Scanner;

struct Property {
  std::string_view key;
  std::uint32_t value_offset;
};

struct Section {
  std::string_view tag;                           ///< `node`, `sub_resource` and so on.
  std::string_view type, id, path, name, parent;  ///< Its attributes. Empty where missing.
  Node attributes;                                ///< All of them.
  std::uint32_t offset = 0, size = 0;
  std::vector<Property> properties;
};

class Document {
 public:
  /// A NUL must follow the last byte of `text`.
  explicit Document(std::string_view text) : text_(text) {}
  /// Finds the sections. Throws a ReadFault if the text is malformed, or from before Godot 4.
  void scan();

  /// The header's `format`, once `scan` has come that far.
  const Node& format() const { return format_; }
  /// The first is the file's header.
  const std::vector<Section>& sections() const { return sections_; }
  /// The indices of the `[node]` sections. The first is the root.
  const std::vector<std::size_t>& nodes() const { return nodes_; }
  /// The `[resource]` section, or null.
  const Section* main_resource() const { return main_resource_ == 0 ? nullptr : &sections_[main_resource_]; }
  /// Parsed on first use.
  Node value(const Property& property);
  /// Undefined, at the section, if it has no such property.
  Node value(const Section& section, std::string_view key);

  /// The name of a constructor, such as `Vector2`. Empty for any other value.
  std::string_view constructor(const Node& value) const;
  /// `1` is an integer, and `1.0` is not.
  bool is_integer(const Node& value) const;
  /// The section that a `SubResource` or `ExtResource` names, or null for any other value.
  const Section* resource(const Node& value) const;

 private:
  void add_section(Scanner& scanner, std::uint32_t offset);

  using Index = std::unordered_map<std::string_view, std::size_t>;

  std::string_view text_;
  Tree tree_;
  std::vector<Section> sections_;
  Index internal_, external_;
  std::vector<std::size_t> nodes_;
  std::size_t main_resource_ = 0;
  Node format_;
  std::unordered_map<std::uint32_t, Node> values_;  // By their offsets.
};

inline bool is_external(const Section& resource) { return resource.tag == "ext_resource"; }
/// What messages call a resource.
inline std::string_view label_of(const Section& resource) {
  return is_external(resource) ? resource.path : resource.id;
}

// Each of these throws a ReadFault that names `what` unless the value is of the kind asked for.

/// Finite. The fallback stands for an undefined value.
double to_number(const Node& value, std::string_view what, double fallback = 0);
/// One of 0 to `last`. A boolean counts as 0 or 1.
int to_choice(const Node& value, std::string_view what, int last, int fallback);
std::string_view to_text(const Node& value, std::string_view what);
std::span<const Node> to_list(const Node& value, std::string_view what);
/// Undefined, at the dictionary, if it has no such entry.
Node entry(const Node& dictionary, std::string_view key);

}  // namespace animc::godot
