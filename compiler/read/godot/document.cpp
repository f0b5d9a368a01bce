#include "read/godot/document.hpp"

#include <fmt/format.h>

#include <cmath>

#include "read/godot/fault.hpp"
#include "read/godot/scanner.hpp"

namespace animc::godot {
namespace {

constexpr double oldest_format = 3;

[[noreturn]] void throw_no_header(std::uint32_t offset) {
  throw ReadFault{"godot-syntax", offset, "expected '[gd_scene' or '[gd_resource' at the start of the file"};
}

/// Gives the header's `format`.
Node check_header(std::string_view tag, const Node& attributes) {
  if (tag != "gd_scene" && tag != "gd_resource") throw_no_header(attributes.offset());
  const Node format = entry(attributes, "format");
  if (to_number(format, "format", oldest_format) < oldest_format) {
    throw ReadFault{"godot-version", format.offset(),
                    "this file is from Godot 3 or older; open it in Godot 4 and save it again as .tscn or .tres"};
  }
  return format;
}

/// An id is a string, or in a file that was converted from Godot 3, a number.
std::string_view id_of(const Node& id, std::string_view text) {
  return id.is(Node::Kind::number) ? leading_word(text.substr(id.offset())) : id.text();
}

[[noreturn]] void throw_wrong_kind(const Node& value, std::string_view what, std::string_view kind) {
  throw_invalid(value.offset(), value.is(Node::Kind::undefined) ? fmt::format("'{}' is missing", what)
                                                                : fmt::format("'{}' must be {}", what, kind));
}

}  // namespace

void Document::scan() {
  Scanner scanner(text_, 0, tree_);
  while (!scanner.at_end()) {
    const std::uint32_t offset = scanner.next_offset();
    if (scanner.take('[')) {
      add_section(scanner, offset);
      continue;
    }
    if (sections_.empty()) throw_no_header(offset);
    const std::string_view key = scanner.property_key();
    scanner.expect('=');
    Section& section = sections_.back();
    section.properties.push_back({key, scanner.next_offset()});
    scanner.skip_value();
    section.size = scanner.next_offset() - section.offset;
  }
  if (sections_.empty()) throw_no_header(0);
}

void Document::add_section(Scanner& scanner, std::uint32_t offset) {
  const std::string_view tag = scanner.name();
  std::vector<Member> attributes;
  while (!scanner.take(']')) {
    const std::string_view key = scanner.name();
    scanner.expect('=');
    attributes.push_back(field(key, scanner.value()));
  }
  const Node header = tree_.object(attributes, offset);
  if (sections_.empty()) format_ = check_header(tag, header);
  const auto text = [&](std::string_view key) { return entry(header, key).text(); };
  const std::string_view id = id_of(entry(header, "id"), text_);
  if (tag == "node") nodes_.push_back(sections_.size());
  if (tag == "resource") main_resource_ = sections_.size();
  if (tag == "sub_resource") internal_[id] = sections_.size();
  if (tag == "ext_resource") external_[id] = sections_.size();
  sections_.push_back({tag, text("type"), id, text("path"), text("name"), text("parent"), header, offset});
}

Node Document::value(const Property& property) {
  if (const auto known = values_.find(property.value_offset); known != values_.end()) return known->second;
  Scanner scanner(text_, property.value_offset, tree_);
  const Node parsed = scanner.value();
  scanner.expect_line_end();
  return values_[property.value_offset] = parsed;
}

Node Document::value(const Section& section, std::string_view key) {
  Node found = Node::undefined(section.offset);
  for (const Property& property : section.properties) {
    if (property.key == key) found = value(property);
  }
  return found;
}

std::string_view Document::constructor(const Node& value) const {
  return value.is(Node::Kind::array) ? leading_word(text_.substr(value.offset())) : std::string_view();
}

bool Document::is_integer(const Node& value) const {
  return value.is(Node::Kind::number) &&
         leading_word(text_.substr(value.offset())).find_first_not_of("-0123456789") == std::string_view::npos;
}

const Section* Document::resource(const Node& value) const {
  const std::string_view kind = constructor(value);
  if (kind != "SubResource" && kind != "ExtResource") return nullptr;
  const Index& index = kind == "SubResource" ? internal_ : external_;
  const std::string_view id = value.items().empty() ? std::string_view() : id_of(value.items().front(), text_);
  const auto found = index.find(id);
  if (found == index.end()) throw_invalid(value.offset(), fmt::format("this file has no {} {}", kind, quote(id)));
  return &sections_[found->second];
}

double to_number(const Node& value, std::string_view what, double fallback) {
  if (value.is(Node::Kind::undefined)) return fallback;
  if (!value.is(Node::Kind::number) || !std::isfinite(value.as_number())) {
    throw_wrong_kind(value, what, "a finite number");
  }
  return value.as_number();
}

int to_choice(const Node& value, std::string_view what, int last, int fallback) {
  if (value.is(Node::Kind::undefined)) return fallback;
  if (value.is(Node::Kind::boolean)) return value.as_boolean() ? 1 : 0;
  for (int choice = 0; choice <= last; ++choice) {
    if (value.is(Node::Kind::number) && value.as_number() == choice) return choice;
  }
  throw_wrong_kind(value, what, last == 1 ? "true or false" : fmt::format("one of 0 to {}", last));
}

std::string_view to_text(const Node& value, std::string_view what) {
  if (!value.is(Node::Kind::string)) throw_wrong_kind(value, what, "a string");
  return value.text();
}

std::span<const Node> to_list(const Node& value, std::string_view what) {
  if (!value.is(Node::Kind::array)) throw_wrong_kind(value, what, "an array");
  return value.items();
}

Node entry(const Node& dictionary, std::string_view key) {
  const Node* found = dictionary.find(key);
  return found ? *found : Node::undefined(dictionary.offset());
}

}  // namespace animc::godot
