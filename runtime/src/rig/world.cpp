#include "rig/world.hpp"

#include "hints.hpp"
#include "rig/sine.hpp"
#include "sample/node_channels.hpp"

namespace anim {
namespace detail {
namespace {

/// A part's two axes before scaling, each number twice: their x's, and their y's.
struct Axes {
  Float4 xs, ys;
};

/// The sines and cosines that turn the two axes of four parts.
struct Turns {
  Turn x, y;
};

ANIM_NOINLINE Turn skewed_turn(Float4 angles) { return turn_of(angles); }

Turns turns_of(const Part& a, const Part& b, const Part& c, const Part& d) {
  // Each pair that is loaded starts with the wanted member.
  const auto gather = [&](float Part::*member) {
    return join_pairs(xsimd::zip_lo(load_pair(&(a.*member)), load_pair(&(b.*member))),
                      xsimd::zip_lo(load_pair(&(c.*member)), load_pair(&(d.*member))));
  };
  const Float4 angles = gather(&Part::angle), skews = gather(&Part::skew), zeros(0.0F);
  const Turn x = xsimd::all(angles == zeros) ? Turn{zeros, Float4(1.0F)} : turn_of(angles);
  return {x, xsimd::all(skews == zeros) ? x : skewed_turn(angles + skews)};
}

void spread(const Turns& turns, Axes* axes) {
  const auto [x, y] = turns;
  const Float4 back = Float4(0.0F) - y.sine;
  const Float4 low_xs = xsimd::zip_lo(x.cosine, back), high_xs = xsimd::zip_hi(x.cosine, back);
  const Float4 low_ys = xsimd::zip_lo(x.sine, y.cosine), high_ys = xsimd::zip_hi(x.sine, y.cosine);
  axes[0] = {xsimd::zip_lo(low_xs, low_xs), xsimd::zip_lo(low_ys, low_ys)};
  axes[1] = {xsimd::zip_hi(low_xs, low_xs), xsimd::zip_hi(low_ys, low_ys)};
  axes[2] = {xsimd::zip_lo(high_xs, high_xs), xsimd::zip_lo(high_ys, high_ys)};
  axes[3] = {xsimd::zip_hi(high_xs, high_xs), xsimd::zip_hi(high_ys, high_ys)};
}

/// Fills a multiple of four axes. Those past the last part repeat it.
ANIM_NOINLINE ANIM_FLATTEN void find_axes(std::span<const Part> parts, Axes* axes) {
  const Part* last = &parts.back();
  for (const Part* part = parts.data();; part += 4, axes += 4) {
    const std::ptrdiff_t others = last - part;
    spread(turns_of(*part, others > 1 ? part[1] : *last, others > 2 ? part[2] : *last, others > 3 ? part[3] : *last),
           axes);
    if (others < 4) return;
  }
}

/// The parent's transform times the node's own.
void multiply(const Transform& parent, const Node& node, const Axes& axes, Transform& world) {
  const Float4 outer = Float4::load_unaligned(reinterpret_cast<const float*>(&parent)), own = load_transform(node);
  const Float4 moved = outer * xsimd::zip_lo(own, own);
  const Float4 origin = moved + join_high_pairs(moved, moved) + load_pair(&parent.x);
  ((join_pairs(outer, outer) * axes.xs + join_high_pairs(outer, outer) * axes.ys) * xsimd::zip_hi(own, own))
      .store_unaligned(reinterpret_cast<float*>(&world));
  std::memcpy(reinterpret_cast<std::byte*>(&world) + offsetof(Transform, x), &origin,
              2 * sizeof(float));  // One store, which a child's one load can follow at once.
}

Transform transform_of(const Placement& placement) {
  const Part part{{placement.x, placement.y, placement.scale_x, placement.scale_y, placement.angle}};
  Transform transform;
  Axes axes[4];
  find_axes({&part, 1}, axes);
  multiply({}, part, axes[0], transform);
  return transform;
}

}  // namespace

ANIM_FLATTEN void solve_world(const RigTables& tables) {
  const RigState& state = tables.state();
  const std::span<const schema::PartRecord> records = parts_of(state.rig);
  const Part* parts = tables.parts();
  Transform* world = tables.world();
  constexpr std::size_t at_once = 64;
  for (std::size_t first = 0; first < records.size(); first += at_once) {
    const std::size_t end = std::min(first + at_once, records.size());
    Axes axes[at_once];
    find_axes({parts + first, parts + end}, axes);
    for (std::size_t index = first; index < end; ++index) {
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
