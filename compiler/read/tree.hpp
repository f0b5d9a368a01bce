// The syntax tree: JSON-like values that remember where they were written.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace animc {

struct Member;

/// A value and the byte of its source at which it starts. It owns nothing: its parts are in a Tree or in the source.
class Node {
 public:
  enum class Kind : std::uint8_t {
    undefined,  ///< As a field's value, the same as no field.
    null,
    boolean,
    number,
    string,
    array,
    object,
    function,  ///< As an `ease`, its `text()` is its source with the constants that it uses written out.
    handled,   ///< Reported as a fault already. Nothing more is said about it.
    compiled,  ///< A clip that was added as soon as it was parsed.
  };

  Node() = default;
  static Node undefined(std::uint32_t offset) { return {Kind::undefined, offset}; }
  static Node null(std::uint32_t offset) { return {Kind::null, offset}; }
  static Node handled(std::uint32_t offset) { return {Kind::handled, offset}; }
  static Node compiled(std::uint32_t offset) { return {Kind::compiled, offset}; }
  static Node boolean(bool value, std::uint32_t offset) { return {Kind::boolean, offset, value ? 1.0 : 0.0}; }
  static Node number(double value, std::uint32_t offset) { return {Kind::number, offset, value}; }
  /// `text` is not copied, so it must outlive the node. See Tree::string.
  static Node string_view(std::string_view text, std::uint32_t offset) {
    return {Kind::string, offset, text.data(), text.size()};
  }
  /// Nor is this `text`.
  static Node function(std::string_view text, std::uint32_t offset) {
    return {Kind::function, offset, text.data(), text.size()};
  }

  Kind kind() const { return static_cast<Kind>(head_ >> 28 & 15); }
  bool is(Kind wanted) const { return kind() == wanted; }
  std::uint32_t offset() const { return static_cast<std::uint32_t>(head_ & offset_mask); }
  /// The same value, as if it were written somewhere else.
  Node at(std::uint32_t offset) const {
    Node moved = *this;
    moved.head_ = (head_ & ~offset_mask) | (offset & offset_mask);
    return moved;
  }

  // Each of these gives false, 0 or nothing for a node of another kind.
  bool as_boolean() const { return is(Kind::boolean) && body_ != 0; }
  double as_number() const { return is(Kind::number) ? std::bit_cast<double>(body_) : 0; }
  std::string_view text() const {
    if (!is(Kind::string) && !is(Kind::function)) return {};
    return {parts<char>().data(), parts<char>().size()};
  }
  std::span<const Node> items() const {
    if (!is(Kind::array)) return {};
    return parts<Node>();
  }
  /// In the order written. Keys may repeat.
  std::span<const Member> members() const;
  /// The value of the first member with this key, or null.
  const Node* find(std::string_view key) const;

 private:
  friend class Tree;
  static constexpr std::uint64_t offset_mask = (1U << 28) - 1;  // A source has at most 256 MiB.

  Node(Kind kind, std::uint32_t offset, double value = 0)
      : head_(static_cast<std::uint64_t>(kind) << 28 | (offset & offset_mask)),
        body_(std::bit_cast<std::uint64_t>(value)) {}
  Node(Kind kind, std::uint32_t offset, const void* parts, std::uint64_t size) : Node(kind, offset) {
    head_ |= size << 32;
    body_ = std::bit_cast<std::uintptr_t>(parts);
  }

  template <class Part>
  std::span<const Part> parts() const {
    return {std::bit_cast<const Part*>(static_cast<std::uintptr_t>(body_)), static_cast<std::size_t>(head_ >> 32)};
  }

  // Two plain words, as compilers keep those in registers and move bit fields and unions through memory.
  std::uint64_t head_ = 0;  // The offset, the kind from bit 28, and the count of parts from bit 32.
  std::uint64_t body_ = 0;  // A number, or the address of the parts.
};

struct Member {
  Node key;  ///< A string.
  Node value;
};

inline std::span<const Member> Node::members() const {
  if (!is(Kind::object)) return {};
  return parts<Member>();
}

/// A member whose key is taken to be written where its value is. `key` is not copied: it is meant for literals.
inline Member field(std::string_view key, Node value) { return {Node::string_view(key, value.offset()), value}; }

/// "a number", "an array" and so on, for messages.
std::string_view describe(Node::Kind kind);

/// Makes the nodes that have parts, and owns copies of those parts.
///
///     tree.object({field("t", Node::number(0, at)), field("v", tree.string(label, at))}, at)
class Tree {
 public:
  Node string(std::string_view text, std::uint32_t offset) { return make(Node::Kind::string, std::span(text), offset); }
  Node array(std::span<const Node> items, std::uint32_t offset) { return make(Node::Kind::array, items, offset); }
  Node array(std::initializer_list<Node> items, std::uint32_t offset) { return array(std::span(items), offset); }
  Node object(std::span<const Member> members, std::uint32_t offset) {
    return make(Node::Kind::object, members, offset);
  }
  Node object(std::initializer_list<Member> members, std::uint32_t offset) {
    return object(std::span(members), offset);
  }

  /// A point in the tree's growth.
  struct Mark {
    std::size_t blocks = 0;
    std::span<std::byte> free;
  };
  Mark mark() const { return {blocks_.size(), free_}; }
  /// Frees every node made since `mark`.
  void rewind(Mark mark) {
    blocks_.resize(mark.blocks);
    free_ = mark.free;
  }

 private:
  template <class Part>
  Node make(Node::Kind kind, std::span<const Part> parts, std::uint32_t offset) {
    const std::size_t bytes = (parts.size_bytes() + alignof(Node) - 1) / alignof(Node) * alignof(Node);
    if (bytes > free_.size()) grow(bytes);
    auto* copy = reinterpret_cast<Part*>(free_.data());
    std::uninitialized_copy(parts.begin(), parts.end(), copy);
    free_ = free_.subspan(bytes);
    return {kind, offset, copy, parts.size()};
  }
  void grow(std::size_t bytes);

  std::vector<std::unique_ptr<std::byte[]>> blocks_;
  std::span<std::byte> free_;
};

}  // namespace animc
