#include "rig/pictures.hpp"

namespace anim {
namespace detail {
namespace {

constexpr std::int32_t max_z = (1 << 30) - 1;

/// Rounds half up.
std::int32_t whole_z(float z) {
  if (z == 0) [[likely]]
    return 0;
  return static_cast<std::int32_t>(static_cast<std::int64_t>(double{clamp(z, -0x1p29F, 0x1p29F)} + 0.5 + 0x1p30) -
                                   (1 << 30));
}

/// Dividing keeps white at exactly 1.
Float4 tint_of(Color color) { return from_color(color) / Float4(255.0F); }

}  // namespace

void inherit_and_sort(const RigTables& tables, Inherited* inherited) {
  const std::span<const schema::PartRecord> records = parts_of(tables.state().rig);
  Inherited placed{{}, 0, true};
  tint_of(tables.state().placement.color).store_unaligned(placed.tint.data());
  for (std::size_t index = 0; index < records.size(); ++index) {
    const schema::PartRecord& record = records[index];
    const Part& part = tables.parts()[index];
    const Inherited& parent = index != 0 ? inherited[record.parent()] : placed;
    const Inherited& above = record.inherit() == schema::Inherit::all ? parent : placed;
    const Float4 alpha = xsimd::select(lanes_in(8), Float4(part.alpha), Float4(1.0F));
    Inherited& own = inherited[index];
    (Float4::load_unaligned(above.tint.data()) * tint_of(part.color) * alpha).store_unaligned(own.tint.data());
    own.z = std::clamp((record.z_relative() ? above.z : 0) + whole_z(part.z_index), -max_z, max_z);
    own.visible = part.visible && (parent.visible || record.inherit() == schema::Inherit::none);
  }
  const auto is_behind = [&](std::uint16_t a, std::uint16_t b) {
    return inherited[a].z != inherited[b].z ? inherited[a].z < inherited[b].z : records[a].rank() < records[b].rank();
  };
  std::uint16_t* order = tables.order();
  if (!std::is_sorted(order, order + records.size(), is_behind)) std::sort(order, order + records.size(), is_behind);
}

}  // namespace detail

using namespace detail;

Drawing Character::draw(std::span<Quad> quads) {
  const std::optional<RigTables> tables = tables_of(*this);
  if (!tables) return {status()};
  const schema::Blob* blob = &ClipAccess::blob(tables->state().rig);
  std::size_t count = 0;
  const bool fits = for_each_picture(*tables, [&](const Picture& picture) {
    if (count == quads.size()) return false;
    const schema::FrameRecord& frame = picture.frame;
    Quad& quad = quads[count++];
    quad.image = {blob, frame.image()};
    quad.rect = {frame.x(), frame.y(), frame.width(), frame.height()};
    quad.corners = std::bit_cast<std::array<Point, 4>>(
        std::array{xsimd::zip_lo(picture.xs, picture.ys), xsimd::zip_hi(picture.xs, picture.ys)});
    quad.color = picture.color;
    quad.part = picture.part;
    return true;
  });
  return fits ? Drawing{{}, quads.first(count)} : Drawing{Error::buffer_too_small};
}

}  // namespace anim
