#pragma once

#include <array>
#include <cstring>

#include "anim/player.hpp"

namespace anim {

/// A player with its room and its nodes inside it, to be one component of an entity. Moving it, in a registry or in a
/// growing vector, needs no rebinding. `Custom` is the type of its nodes.
///
///     anim::Actor<anim::Capacity{.targets = 6}> knight(library);
///     knight.bind_targets(walk);
///     knight.play(walk);
///     draw(*knight.node("body"));
template <Capacity capacity = Capacity{}, class Custom = Node>
class Actor : public Player {
  static_assert(capacity.slots <= Capacity::max_slots && capacity.callbacks <= Capacity::max_callbacks &&
                    capacity.targets + capacity.values <= Capacity::max_outputs &&
                    detail::RoomLayout(capacity, false).slot_count() <= Capacity::max_slots_in_all,
                "this is past one of the limits in anim::Capacity");

 public:
  Actor() { set_up(); }
  explicit Actor(const Library& library) : Player(library) { set_up(); }
  Actor(Actor&& other) noexcept { *this = std::move(other); }
  Actor& operator=(Actor&& other) noexcept {
    if (this == &other) return *this;
    Player::operator=(static_cast<Player&&>(other));
    nodes_ = std::move(other.nodes_);
    std::memcpy(room_, other.room_, sizeof room_);
    used_ = other.used_;
    follow_move(&other, this, sizeof *this);
    return *this;
  }
  ~Actor() = default;

  /// The node that tracks without a target write to.
  Custom& node() { return nodes_.front(); }
  const Custom& node() const { return nodes_.front(); }

  /// The node of a target, which is bound on first use. Null if all `capacity.targets` of them are in use.
  Custom* node(Name target) {
    if (const Binding found = bound(target)) return found.template as<Custom>();
    if (used_ == nodes_.size() || !bind(target, nodes_[used_])) return nullptr;
    return &nodes_[used_++];
  }

  /// Binds a node to each target of a Clip or a bank.
  template <class Source>
  [[nodiscard]] Status bind_targets(const Source& source) {
    std::size_t missing = 0;
    for (std::size_t index = 0; index < source.target_count(); ++index)
      missing += bound(source.target_at(index)) ? 0 : 1;
    if (missing > nodes_.size() - used_) return Error::no_room_for_targets;
    for (std::size_t index = 0; index < source.target_count(); ++index) {
      if (const Name name = source.target_at(index); !bound(name) && node(name) == nullptr) {
        return Error::no_room_for_targets;
      }
    }
    return {};
  }

 private:
  void set_up() {
    static_cast<void>(reserve(capacity, room_));  // The assertion above leaves nothing to refuse.
    target(node());
  }

  std::array<Custom, capacity.targets + 1> nodes_{};
  std::size_t used_ = 1;
  alignas(detail::RoomLayout::alignment) std::byte room_[capacity.bytes()];
};

}  // namespace anim
