// Finds the pictures that a character shows, in drawing order, and where their corners land.
#pragma once

#include "rig/world.hpp"
#include "sample/node_channels.hpp"

namespace anim::detail {

/// Works out each part's tint, z and visibility, and sorts the drawing order.
void inherit_and_sort(const RigTables& tables, Inherited* inherited);

/// One frame of a sheet, placed in the world.
struct Picture {
  const schema::FrameRecord& frame;
  Float4 xs, ys;  ///< Where its top left, top right, bottom right and bottom left land.
  Color color;
  std::uint32_t part;
};

/// Calls `draw(const Picture&)` from back to front, for as long as that gives true. Gives false if it did not.
template <class Draw>
bool for_each_picture(const RigTables& tables, Draw draw) {
  solve_world(tables);
  Inherited on_stack[RigTables::parts_on_stack];
  Inherited* inherited = tables.inherited() != nullptr ? tables.inherited() : on_stack;
  inherit_and_sort(tables, inherited);

  const Rig rig = tables.state().rig;
  const std::span<const schema::FrameRecord> frames = items(art_of(rig).frames());
  for (const std::uint16_t index : std::span(tables.order(), ClipAccess::record(rig).part_count())) {
    const Part& part = tables.parts()[index];
    if (!inherited[index].visible || part.sheet.frames <= 0) continue;
    // The game may have written anything to the part.
    const std::uint32_t sprite = static_cast<std::uint32_t>(part.sheet.first_sprite) +
                                 static_cast<std::uint32_t>(std::clamp(part.frame, 0, part.sheet.frames - 1));
    if (sprite >= frames.size()) continue;
    const schema::FrameRecord& frame = frames[sprite];
    if (!(frame.width() > 0 && frame.height() > 0)) continue;

    const float left = (part.flip_h ? frame.flipped_left() : frame.left()) + part.offset_x;
    const float top = (part.flip_v ? frame.flipped_top() : frame.top()) + part.offset_y;
    const Float4 xs =
        Float4(left) + Float4(part.flip_h ? -frame.width() : frame.width()) * Float4{0.0F, 1.0F, 1.0F, 0.0F};
    const Float4 ys =
        Float4(top) + Float4(part.flip_v ? -frame.height() : frame.height()) * Float4{0.0F, 0.0F, 1.0F, 1.0F};
    const Transform& world = tables.world()[index];
    const Picture picture{
        frame, Float4(world.xx) * xs + Float4(world.yx) * ys + Float4(world.x),
        Float4(world.xy) * xs + Float4(world.yy) * ys + Float4(world.y),
        clamp_to_color(Float4::load_unaligned(inherited[index].tint.data()) * from_color(part.self_color)), index};
    if (!draw(picture)) return false;
  }
  return true;
}

}  // namespace anim::detail
