#include "clip/key_value.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "clip/color.hpp"

namespace animc {
namespace {

float read_float(const Checker& check, const Node* node, std::string_view what) {
  return node != nullptr ? static_cast<float>(check.number(*node, what, 0)) : 0;
}

KeyValue read_x_and_y(const Checker& check, const Fields& fields) {
  return {read_float(check, fields.require(Field::x, "a vector"), "'x'"),
          read_float(check, fields.require(Field::y, "a vector"), "'y'")};
}

/// An array of `count` numbers, or one number for all of them.
KeyValue read_numbers(const Checker& check, const Node& node, unsigned count, std::string_view what) {
  KeyValue value{};
  if (!node.is(Node::Kind::array)) {
    std::fill_n(value.begin(), count, read_float(check, &node, what));
  } else if (node.items().size() == count) {
    for (unsigned i = 0; i < count; ++i) {
      const Node& item = node.items()[i];
      value[i] = Checker::is_plain_number(item) ? static_cast<float>(item.as_number())
                                                : read_float(check, &item, fmt::format("a part of {}", what));
    }
  } else {
    const std::string wanted = count == 2 ? "both x and y, and no more" : fmt::format("exactly {}", count);
    check.report("wrong-type", node,
                 fmt::format("{} needs {}, but is an array of {}", what, wanted, node.items().size()));
  }
  return value;
}

}  // namespace

KeyValue read_vector(const Checker& check, const Node& node, std::string_view what) {
  if (!node.is(Node::Kind::object)) return read_numbers(check, node, 2, what);
  return read_x_and_y(check, Fields(check, node, {Field::x, Field::y}, "a vector"));
}

float read_alpha(const Checker& check, const Node& node, std::string_view what) {
  const double value = check.number(node, what, 0);
  if (value < 0 || value > 1) check.report_out_of_range(node, "alpha", "in 0..1", value);
  return static_cast<float>(value);
}

KeyValue read_key_value(const Checker& check, const Fields& key, TrackType type) {
  if (!key.has(Field::v) && (key.has(Field::x) || key.has(Field::y))) {
    return width(type) == 2 ? read_x_and_y(check, key) : KeyValue{};
  }
  const Node* node = key.require(Field::v, "a key");
  if (node == nullptr) return {};
  if (width(type) == 2) return read_vector(check, *node, "'v'");
  if (type == TrackType::color) return read_color(check, *node).value_or(KeyValue{});
  if (is_switch(type)) return {check.boolean(*node, "'v'").value_or(false) ? 1.0F : 0.0F};
  return {type == TrackType::alpha ? read_alpha(check, *node, "'v'") : read_float(check, node, "'v'")};
}

std::optional<Handle> read_handle(const Checker& check, const Node* node, TrackType type) {
  if (node == nullptr || !check.expect(Node::Kind::object, *node, "a handle")) return {};
  const Fields fields(check, *node, handle_fields, "a handle");
  Handle handle;
  if (const Node* time = fields.require(Field::time, "a handle")) handle.time = check.number(*time, "a time", 0);
  if (const Node* value = fields.require(Field::v, "a handle")) {
    handle.value =
        width(type) == 2 ? read_vector(check, *value, "'v'") : read_numbers(check, *value, width(type), "'v'");
  }
  return handle;
}

}  // namespace animc
