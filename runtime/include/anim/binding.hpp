// How a player reaches the game's nodes, whatever their type.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>

#include "anim/name.hpp"
#include "anim/node.hpp"

namespace anim {

/// Copies between a game's struct and a Node. By default it uses those of Node's members that the struct also has,
/// under the same names. Specialise it for a struct with other names or units.
template <class Custom>
struct NodeTraits {
  /// Only the default has this member.
  using DefaultFor = Custom;

  static void read(const Custom& from, Node& to) { copy(from, to, ~Channels{0}); }
  static void write(const Node& from, Channels changed, Custom& to) {
    // What a part of a cut-out character mostly gets, as a constant, so that it takes one test.
    constexpr Channels limb = bits(Channel::x, Channel::y, Channel::scale_x, Channel::scale_y, Channel::angle);
    if (changed == limb) return copy(from, to, limb);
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

// clang-format off
template <class Custom>
concept HasDefaultTraits = std::same_as<typename NodeTraits<Custom>::DefaultFor, Custom>;
template <class Custom>
concept IsWrittenInPlace = std::is_base_of_v<Node, Custom> && HasDefaultTraits<Custom>;
template <class Custom>
concept HasAttributes = requires(Custom custom) { custom.set_attribute(Name{}, 0.0F); };
template <class Custom>
concept HasColor = requires(Custom custom) { custom.color; };
template <class Custom>
concept HasByteColor = std::is_integral_v<decltype(std::declval<Custom>().color.r)>;
template <class Custom>
concept HasChannels =
    requires(Custom custom) { custom.x; } || requires(Custom custom) { custom.y; } ||
    requires(Custom custom) { custom.scale_x; } || requires(Custom custom) { custom.scale_y; } ||
    requires(Custom custom) { custom.angle; } || requires(Custom custom) { custom.alpha; } ||
    requires(Custom custom) { custom.frame; } || requires(Custom custom) { custom.visible; } || HasColor<Custom> ||
    requires(Custom custom) { custom.sprite; custom.sheet.frames; };
template <class Custom>
concept HasSheetOrGone = requires(Custom custom) { custom.sheet.frames; } || requires(Custom custom) { custom.gone; };
// clang-format on

/// Some channels that are on their way to one of the game's structs.
struct PendingWrite {
  Node node;
  Channels changed;
  void* object;
};

/// The functions for one type of node. `read` and `write` are null for a type that is written in place.
struct NodeAccess {
  void (*read)(const void* object, Node& to);
  void (*write)(std::span<const PendingWrite> writes);
  void (*set_attribute)(void* object, Name name, float number);
  /// Whether `read` may say more than the channels: a sheet, that the node is gone, or something that `write` uses.
  bool is_read_first;
};

/// The type whose address a Binding keeps.
template <class Custom>
using Stored = std::conditional_t<IsWrittenInPlace<Custom>, Node, Custom>;

template <class Custom>
void read_custom(const void* object, Node& to) {
  const auto& from = *static_cast<const Custom*>(object);
  if constexpr (std::is_base_of_v<Node, Custom>) to = from;
  NodeTraits<Custom>::read(from, to);
}

template <class Custom>
void write_custom(std::span<const PendingWrite> writes) {
  for (const PendingWrite& write : writes) {
    auto& to = *static_cast<Custom*>(write.object);
    if constexpr (std::is_base_of_v<Node, Custom>) NodeTraits<Node>::write(write.node, write.changed, to);
    NodeTraits<Custom>::write(write.node, write.changed, to);
  }
}

template <class Custom>
constexpr NodeAccess access_for() {
  if constexpr (HasDefaultTraits<Custom> && !IsWrittenInPlace<Custom>) {
    static_assert(HasChannels<Custom> || HasAttributes<Custom>,
                  "this struct has no member that a clip can write (x, y, scale_x, scale_y, angle, alpha, color, "
                  "frame or visible); name them so, or specialise anim::NodeTraits for it");
    static_assert(!HasColor<Custom> || HasByteColor<Custom>,
                  "this struct's `color` is not integers r, g, b in 0..255; specialise anim::NodeTraits to convert it");
  }
  NodeAccess access{};
  if constexpr (!IsWrittenInPlace<Custom>) {
    access.read = read_custom<Custom>;
    access.write = write_custom<Custom>;
    access.is_read_first = !HasDefaultTraits<Custom> || HasSheetOrGone<Custom>;
  }
  if constexpr (HasAttributes<Custom>) {
    access.set_attribute = [](void* object, Name name, float number) {
      static_cast<Custom*>(static_cast<Stored<Custom>*>(object))->set_attribute(name, number);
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
  constexpr Binding(void* object, const detail::NodeAccess* access) : object_(object), access_(access) {}

  template <class Custom>
  requires(std::is_class_v<Custom> && !std::is_const_v<Custom> && !std::is_same_v<Custom, Binding> &&
           !std::is_convertible_v<Custom, Name>) Binding(Custom& node)
      : object_(static_cast<detail::Stored<Custom>*>(&node)), access_(&detail::node_access<Custom>) {}

  explicit operator bool() const { return object_ != nullptr; }

  /// The bound object, or null if it was bound as another type.
  template <class Custom = Node>
  Custom* as() const {
    if constexpr (std::is_same_v<Custom, Node>) {
      return object_ != nullptr && access_->read == nullptr ? static_cast<Node*>(object_) : nullptr;
    } else {
      if (access_ != &detail::node_access<Custom>) return nullptr;
      return static_cast<Custom*>(static_cast<detail::Stored<Custom>*>(object_));
    }
  }

  /// The node as it stands, or a fresh one if nothing is bound.
  Node read() const;

  void* object() const { return object_; }
  const detail::NodeAccess* access() const { return access_; }

 private:
  void* object_ = nullptr;
  const detail::NodeAccess* access_ = nullptr;
};

}  // namespace anim
