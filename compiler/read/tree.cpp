#include "read/tree.hpp"

#include <algorithm>

namespace animc {

const Node* Node::find(std::string_view key) const {
  for (const Member& member : members()) {
    if (member.key.text() == key) return &member.value;
  }
  return nullptr;
}

std::string_view describe(Node::Kind kind) {
  switch (kind) {
    case Node::Kind::null: return "null";
    case Node::Kind::boolean: return "a boolean";
    case Node::Kind::number: return "a number";
    case Node::Kind::string: return "a string";
    case Node::Kind::array: return "an array";
    case Node::Kind::object:
    case Node::Kind::compiled: return "an object";
    case Node::Kind::function: return "a function";
    default: return "undefined";
  }
}

void Tree::grow(std::size_t bytes) {
  constexpr std::size_t block_size = 32 << 10;
  const std::size_t size = std::max(bytes, block_size);
  blocks_.push_back(std::make_unique_for_overwrite<std::byte[]>(size));
  free_ = {blocks_.back().get(), size};
}

}  // namespace animc
