#include "rig/world.hpp"

#include "rig/sine.hpp"
#include "sample/node_channels.hpp"

namespace anim {
namespace detail {
namespace {

/// A part's two axes before scaling, each number twice: their x's, and their y's.
struct Axes {
  Float4 xs, ys;
};

/// For four parts, of which the last few may repeat `last`.
std::array<Axes, 4> axes_of(const Part* first, const Part* last) {
  const Part &a = *first, &b = *std::min(first + 1, last), &c = *std::min(first + 2, last),
             &d = *std::min(first + 3, last);
  const Float4 angles{a.angle, b.angle, c.angle, d.angle}, skews{a.skew, b.skew, c.skew, d.skew}, zeros(0.0F);
  const Turn x = xsimd::all(angles == zeros) ? Turn{zeros, Float4(1.0F)} : turn_of(angles);
  const Turn y = xsimd::all(skews == zeros) ? x : turn_of(angles + skews);
  const Float4 low_xs = xsimd::zip_lo(x.cosine, zeros - y.sine), high_xs = xsimd::zip_hi(x.cosine, zeros - y.sine);
  const Float4 low_ys = xsimd::zip_lo(x.sine, y.cosine), high_ys = xsimd::zip_hi(x.sine, y.cosine);
  return {{{xsimd::zip_lo(low_xs, low_xs), xsimd::zip_lo(low_ys, low_ys)},
           {xsimd::zip_hi(low_xs, low_xs), xsimd::zip_hi(low_ys, low_ys)},
           {xsimd::zip_lo(high_xs, high_xs), xsimd::zip_lo(high_ys, high_ys)},
           {xsimd::zip_hi(high_xs, high_xs), xsimd::zip_hi(high_ys, high_ys)}}};
}

/// The parent's transform times the node's own.
void multiply(const Transform& parent, const Node& node, const Axes& axes, Transform& world) {
  const Float4 outer = Float4::load_unaligned(reinterpret_cast<const float*>(&parent)), own = load_transform(node);
  const Float4 moved = outer * xsimd::zip_lo(own, own);
  const Float4 origin = moved + join_high_pairs(moved, moved) + load_pair(&parent.x);
  ((join_pairs(outer, outer) * axes.xs + join_high_pairs(outer, outer) * axes.ys) * xsimd::zip_hi(own, own))
      .store_unaligned(reinterpret_cast<float*>(&world));
  store_pair(origin, world.x, world.y);
}

Transform transform_of(const Placement& placement) {
  const Part part{{placement.x, placement.y, placement.scale_x, placement.scale_y, placement.angle}};
  Transform transform;
  multiply({}, part, axes_of(&part, &part).front(), transform);
  return transform;
}

}  // namespace

void solve_world(const RigTables& tables) {
  const RigState& state = tables.state();
  const std::span<const schema::PartRecord> records = parts_of(state.rig);
  const Part* parts = tables.parts();
  Transform* world = tables.world();
  for (std::size_t first = 0; first < records.size(); first += 4) {
    const std::array<Axes, 4> axes = axes_of(parts + first, parts + records.size() - 1);
    for (std::size_t index = first; index < std::min(first + 4, records.size()); ++index) {
      const bool has_parent = index != 0 && records[index].inherit() == schema::Inherit::all;
      multiply(has_parent ? world[records[index].parent()] : state.placed, parts[index], axes[index - first],
               world[index]);
    }
  }
}

}  // namespace detail

using namespace detail;

Character& Character::place(const Placement& placement) {
  if (const std::optional<RigTables> tables = tables_of(*this)) {
    tables->state().placement = placement;
    tables->state().placed = transform_of(placement);
  }
  return *this;
}

Placement Character::placement() const {
  const std::optional<RigTables> tables = tables_of(*this);
  return tables ? tables->state().placement : Placement{};
}

std::span<const Transform> Character::world() {
  const std::optional<RigTables> tables = tables_of(*this);
  if (!tables) return {};
  solve_world(*tables);
  return {tables->world(), ClipAccess::record(tables->state().rig).part_count()};
}

std::optional<Transform> Character::world(Name part) {
  const std::optional<std::size_t> index = rig().find_part(part);
  return index ? std::optional(world()[*index]) : std::nullopt;
}

}  // namespace anim
