#include "clip/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "read/scanner.hpp"
#include "read/shapes.hpp"

namespace animc {
namespace {

nlohmann::json from_number(const Checker& check, const Node& node) {
  const double value = node.as_number();
  if (!std::isfinite(value)) {
    check.report_out_of_range(node, "a number in 'data'", "finite", value);
    return nullptr;
  }
  const bool is_negative_zero = value == 0 && std::signbit(value);
  if (value != std::trunc(value) || std::abs(value) > 0x1p53 || is_negative_zero) return value;
  return static_cast<std::int64_t>(value);
}

/// `depth` is that of the node. In a clip, an event's data lies within three levels.
nlohmann::json from_node(const Checker& check, const Node& node, int depth = 4) {
  if (depth > max_nesting && (node.is(Node::Kind::array) || node.is(Node::Kind::object))) {
    check.report("limit", node, too_deep(node.offset()).message);
    return nullptr;
  }
  switch (node.kind()) {
    case Node::Kind::boolean: return node.as_boolean();
    case Node::Kind::number: return from_number(check, node);
    case Node::Kind::string: return std::string(node.text());
    case Node::Kind::array: {
      auto array = nlohmann::json::array();
      for (const Node& item : node.items()) array.push_back(from_node(check, item, depth + 1));
      return array;
    }
    case Node::Kind::object: {
      auto object = nlohmann::json::object();
      for (const auto& [key, value] : node.members()) {
        if (!value.is(Node::Kind::undefined)) object[std::string(key.text())] = from_node(check, value, depth + 1);
      }
      return object;
    }
    default: return nullptr;
  }
}

}  // namespace

std::shared_ptr<const nlohmann::json> read_event_data(const Checker& check, const Node& node) {
  check_plain_data(node, check.file(), check.diagnostics());
  return std::make_shared<const nlohmann::json>(from_node(check, node));
}

std::string event_data_text(const nlohmann::json& data) { return data.dump(); }

std::string json_string(std::string_view text) { return nlohmann::json(std::string(text)).dump(); }

}  // namespace animc
