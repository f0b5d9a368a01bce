// How a player reaches the game's nodes, whatever their type.
#pragma once

#include <type_traits>

#include "anim/name.hpp"
#include "anim/node.hpp"

namespace anim {

/// Copies between a game's struct and a Node. By default it uses those of Node's members that the struct also has,
/// under the same names. Specialise it for a struct with other names or units.
template <class Custom>
struct NodeTraits {
  static void read(const Custom& from, Node& to) { copy(from, to, ~Channels{0}); }
  static void write(const Node& from, Channels changed, Custom& to) {
    copy(from, to, changed & (continuous_channels | discrete_channels));
    if constexpr (requires { to.sprite = from.sprite(); }) {
      if ((changed & bits(Channel::frame)) != 0 && from.sheet.frames > 0) to.sprite = from.sprite();
    }
  }

 private:
  static constexpr Channels game_owned = 1U << channel_count;

  template <class From, class To>
  static void copy(const From& from, To& to, Channels which) {
#define ANIM_COPY(member, channels)                                                           \
  if constexpr (requires(Custom custom) { custom.member; }) {                                 \
    if ((which & (channels)) != 0) to.member = static_cast<decltype(to.member)>(from.member); \
  }
    ANIM_COPY(x, bits(Channel::x))
    ANIM_COPY(y, bits(Channel::y))
    ANIM_COPY(scale_x, bits(Channel::scale_x))
    ANIM_COPY(scale_y, bits(Channel::scale_y))
    ANIM_COPY(angle, bits(Channel::angle))
    ANIM_COPY(alpha, bits(Channel::alpha))
    ANIM_COPY(color.r, bits(Channel::red))
    ANIM_COPY(color.g, bits(Channel::green))
    ANIM_COPY(color.b, bits(Channel::blue))
    ANIM_COPY(color.a, bits(Channel::opacity))
    ANIM_COPY(frame, bits(Channel::frame))
    ANIM_COPY(visible, bits(Channel::visible))
    ANIM_COPY(gone, game_owned)
    ANIM_COPY(sheet.frames, game_owned)
    ANIM_COPY(sheet.first_sprite, game_owned)
#undef ANIM_COPY
  }
};

namespace detail {

struct NodeAccess {
  void (*read)(const void* object, Node& to);  ///< Null, like `write`, if the object is a Node.
  void (*write)(const Node& from, Channels changed, void* object);
  void (*set_attribute)(void* object, Name name, float number);
};

template <class Custom>
constexpr NodeAccess access_for() {
  using Stored = std::conditional_t<std::is_base_of_v<Node, Custom>, Node, Custom>;
  NodeAccess access{};
  if constexpr (!std::is_base_of_v<Node, Custom>) {
    access.read = [](const void* object, Node& to) {
      NodeTraits<Custom>::read(*static_cast<const Custom*>(object), to);
    };
    access.write = [](const Node& from, Channels changed, void* object) {
      NodeTraits<Custom>::write(from, changed, *static_cast<Custom*>(object));
    };
  }
  if constexpr (requires(Custom custom) { custom.set_attribute(Name{}, 0.0F); }) {
    access.set_attribute = [](void* object, Name name, float number) {
      static_cast<Custom*>(static_cast<Stored*>(object))->set_attribute(name, number);
    };
  }
  return access;
}

template <class Custom>
inline constexpr NodeAccess node_access = access_for<Custom>();

}  // namespace detail

/// A reference to a Node, to a struct derived from it, or to any struct that NodeTraits can copy. If the struct has
/// `set_attribute(anim::Name, float)`, value tracks with `attr` call it. The node must stay where it is while bound.
class Binding {
 public:
  constexpr Binding() = default;
  constexpr Binding(std::nullptr_t) {}

  template <class Custom>
  requires(std::is_class_v<Custom> && !std::is_const_v<Custom> && !std::is_same_v<Custom, Binding> &&
           !std::is_convertible_v<Custom, Name>) Binding(Custom& node)
      : access_(&detail::node_access<Custom>) {
    object_ = static_cast<std::conditional_t<std::is_base_of_v<Node, Custom>, Node, Custom>*>(&node);
  }

  explicit operator bool() const { return object_ != nullptr; }

  /// The bound object, or null if it was bound as another type.
  template <class Custom = Node>
  Custom* as() const {
    if constexpr (std::is_same_v<Custom, Node>) {
      return object_ != nullptr && access_->read == nullptr ? static_cast<Node*>(object_) : nullptr;
    } else {
      using Stored = std::conditional_t<std::is_base_of_v<Node, Custom>, Node, Custom>;
      return access_ == &detail::node_access<Custom> ? static_cast<Custom*>(static_cast<Stored*>(object_)) : nullptr;
    }
  }

  /// `as<Node>()` for a caller that knows it to be a Node.
  Node* plain_node() const { return static_cast<Node*>(object_); }

  /// The node as it stands, or a fresh one if nothing is bound.
  Node read() const;

  bool gone() const {
    const Node* plain = as();
    return plain != nullptr ? plain->gone : object_ != nullptr && read().gone;
  }

  /// The size of the node's sheet.
  std::int32_t frames() const {
    const Node* plain = as();
    return plain != nullptr ? plain->sheet.frames : read().sheet.frames;
  }

  /// Writes some channels of a copy back to a struct that is not a Node.
  void write(const Node& copy, Channels changed) const {
    if (object_ != nullptr && access_->write != nullptr) access_->write(copy, changed, object_);
  }

  void set_attribute(Name name, float number) const {
    if (object_ != nullptr && access_->set_attribute != nullptr) access_->set_attribute(object_, name, number);
  }

 private:
  void* object_ = nullptr;
  const detail::NodeAccess* access_ = nullptr;
};

}  // namespace anim
