// The C API passes structs and constants on without copying them, so both sides must agree on every one.
#include <cstddef>

#include "convert.hpp"

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Winvalid-offsetof"  // Part and AttributedNode have a base, but nothing virtual.
#endif

namespace anim::c {
namespace {

template <class Inner, class Outer>
constexpr bool fits_in = sizeof(Inner) <= sizeof(Outer) && alignof(Outer) % alignof(Inner) == 0;

template <class C, class Cpp>
constexpr bool same_size = fits_in<C, Cpp>&& fits_in<Cpp, C>;

template <class Enum>
constexpr bool same_number(int constant, Enum value) {
  return constant == static_cast<int>(value);
}

#define ANIM_SAME_PLACE(c_type, cpp_type, member) (offsetof(c_type, member) == offsetof(cpp_type, member))

static_assert(fits_in<OpenResult, anim_bank>);
static_assert(same_size<anim_node, Node> && ANIM_SAME_PLACE(anim_node, Node, angle) &&
              ANIM_SAME_PLACE(anim_node, Node, color) && ANIM_SAME_PLACE(anim_node, Node, frame) &&
              ANIM_SAME_PLACE(anim_node, Node, gone) && ANIM_SAME_PLACE(anim_node, Node, sheet));
static_assert(same_size<anim_attributed_node, AttributedNode> &&
              ANIM_SAME_PLACE(anim_attributed_node, AttributedNode, user));
static_assert(same_size<anim_part, Part> && ANIM_SAME_PLACE(anim_part, Part, offset_x) &&
              ANIM_SAME_PLACE(anim_part, Part, skew) && ANIM_SAME_PLACE(anim_part, Part, self_color) &&
              ANIM_SAME_PLACE(anim_part, Part, flip_v));
static_assert(same_size<anim_capacity, Capacity> && ANIM_SAME_PLACE(anim_capacity, Capacity, values) &&
              ANIM_SAME_PLACE(anim_capacity, Capacity, slots) && ANIM_SAME_PLACE(anim_capacity, Capacity, layers) &&
              ANIM_SAME_PLACE(anim_capacity, Capacity, points) && ANIM_SAME_PLACE(anim_capacity, Capacity, windows));
static_assert(same_size<anim_transform, Transform> && ANIM_SAME_PLACE(anim_transform, Transform, yx) &&
              ANIM_SAME_PLACE(anim_transform, Transform, x));
static_assert(same_size<anim_image, Image>);
static_assert(same_size<anim_quad, Quad> && ANIM_SAME_PLACE(anim_quad, Quad, rect) &&
              ANIM_SAME_PLACE(anim_quad, Quad, corners) && ANIM_SAME_PLACE(anim_quad, Quad, color) &&
              ANIM_SAME_PLACE(anim_quad, Quad, part));
static_assert(same_size<anim_vertex, Vertex> && ANIM_SAME_PLACE(anim_vertex, Vertex, color) &&
              ANIM_SAME_PLACE(anim_vertex, Vertex, u));
static_assert(same_size<anim_run, Run> && ANIM_SAME_PLACE(anim_run, Run, first_index) &&
              ANIM_SAME_PLACE(anim_run, Run, index_count));
static_assert(same_size<anim_pose, Pose> && ANIM_SAME_PLACE(anim_pose, Pose, channels) &&
              ANIM_SAME_PLACE(anim_pose, Pose, label));
static_assert(same_size<anim_weighted_pose, WeightedPose> && ANIM_SAME_PLACE(anim_weighted_pose, WeightedPose, weight));

static_assert(same_number(ANIM_MISALIGNED, Error::misaligned) && same_number(ANIM_DESTROYED, Error::destroyed) &&
              same_number(ANIM_HAS_RIG, Error::has_rig) && same_number(ANIM_ROOM_TAKEN, Error::room_taken) &&
              same_number(ANIM_LOG_FULL, Error::log_full));
static_assert(same_number(ANIM_DATA_OBJECT, Data::Kind::object) && same_number(ANIM_EXIT, Report::Kind::exit) &&
              same_number(ANIM_LABEL, Value::Kind::label) && loop_of(ANIM_PINGPONG) == Loop::pingpong);
static_assert(same_number(ANIM_RED, Channel::red) && same_number(ANIM_ANGLE, Channel::angle) &&
              same_number(ANIM_VISIBLE, Channel::visible) && same_number(ANIM_CHANNEL_COUNT, channel_count));
static_assert(ANIM_NAME_SIZE > Stage::max_name_size && ANIM_NAME_SIZE > detail::LayerState::max_name_size);

}  // namespace
}  // namespace anim::c
