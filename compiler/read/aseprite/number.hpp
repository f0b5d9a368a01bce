#pragma once

#include <optional>

#include "read/scanner.hpp"
#include "read/tree.hpp"

namespace animc::aseprite {

/// A number may be written as a string, as Aseprite writes `repeat`.
inline std::optional<double> number_in(const Node& node) {
  return node.is(Node::Kind::number) ? node.as_number() : parse_number(node.text());
}

}  // namespace animc::aseprite
