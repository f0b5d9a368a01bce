// A rig in play: parts with a rest pose, world transforms, and quads in drawing order.
#pragma once

#include <array>
#include <span>

#include "anim/player.hpp"

namespace anim {

/// y points down, and a positive angle turns clockwise.
struct Point {
  float x = 0, y = 0;
};

/// Where the game puts a character. No clip writes it.
struct Placement {
  float x = 0, y = 0;
  float angle = 0;
  float scale_x = 1, scale_y = 1;  ///< A `scale_x` of -1 turns the character round.
  Color color{};
};

/// A part's two axes and its origin, in the world.
struct Transform {
  float xx = 1, xy = 0;
  float yx = 0, yy = 1;
  float x = 0, y = 0;

  constexpr Point origin() const { return {x, y}; }
  /// Where a point in the part's own space lies in the world.
  constexpr Point operator()(Point local) const {
    return {xx * local.x + yx * local.y + x, xy * local.x + yy * local.y + y};
  }
};

struct Rect {
  float x = 0, y = 0, width = 0, height = 0;
};

/// One picture to draw.
struct Quad {
  Image image;
  Rect rect;  ///< In the image's pixels.
  /// Where the rectangle's top left, top right, bottom right and bottom left land.
  std::array<Point, 4> corners;
  Color color;             ///< With the alphas multiplied in, but not premultiplied.
  std::uint32_t part = 0;  ///< Its index in the rig.
};

/// The quads that `Character::draw` wrote, back to front. It is false, and empty, if they did not all fit.
struct Drawing : Status {
  std::span<const Quad> quads;

  auto begin() const { return quads.begin(); }
  auto end() const { return quads.end(); }
  std::size_t size() const { return quads.size(); }
};

/// A player that has a rig. Every part is a bound node that starts at rest, and goes back to rest when the clips stop
/// animating it. Its parts and its room lie in the game's memory, so moving a Character needs no rebinding.
///
///     std::vector<std::byte> memory(rig.bytes());
///     anim::Character knight(rig, memory);
class Character : public Player {
 public:
  /// A character of no rig, which refuses every call.
  Character();
  /// `memory` is at least `rig.bytes(extra)`, belongs to this character alone, and outlives it. Clips, masks and sheets
  /// are found by name in the rig's blob.
  Character(Rig rig, std::span<std::byte> memory, Capacity extra = {});
  /// With a library, clips are looked for there first, and hooks are called.
  Character(const Library& library, Rig rig, std::span<std::byte> memory, Capacity extra = {});

  /// False if the rig was empty or the memory too small. Every call is then refused for the same reason.
  explicit operator bool() const { return static_cast<bool>(status()); }
  Status status() const;
  Rig rig() const;

  /// The part of that name, or null. The game may write to it: what no clip animates is left alone. The pointer is
  /// valid until a reload.
  Part* part(Name name);
  const Part* part(Name name) const;
  /// In the order of `Rig::part_at`.
  std::span<Part> parts();
  std::span<const Part> parts() const;
  /// Gives a part another sheet of the rig's blob, or with the empty name none.
  Status sheet(Name part, Name sheet);

  Character& place(const Placement& placement);
  Placement placement() const;

  /// Works out every part's world transform, from the placement and the parts as they are now. The span is in the order
  /// of `parts()`, and lies in the character's memory.
  std::span<const Transform> world();
  /// The same for one part, if there is one of that name.
  std::optional<Transform> world(Name part);

  /// Works out the world transforms, and writes a quad for each part that shows a picture. `rig().part_count()` quads
  /// are always enough.
  [[nodiscard]] Drawing draw(std::span<Quad> quads);
  [[nodiscard]] Drawing draw(const Placement& placement, std::span<Quad> quads) { return place(placement).draw(quads); }

  /// Reloads as a Player does, and moves to the present rig of the same name. Parts that still exist keep what the game
  /// and the clips have changed, and take the rest from the new rig. Without other `memory`, it is refused if the rig
  /// has outgrown its own. Other memory is at least `reload_bytes(bank)`. The old is free once `rig()` is the new one.
  using Player::reload;
  Status reload(BankView bank, std::span<std::byte> memory);
  std::size_t reload_bytes(BankView bank) const;

  // The rig decides the room and the nodes.
  using Player::target;
  Player& target(Binding node) = delete;
  Status target(Name id) = delete;
  Status bind(Name name, Binding node) = delete;
  Status reserve(Capacity capacity, std::span<std::byte> memory) = delete;
};

}  // namespace anim
