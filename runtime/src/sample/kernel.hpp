// The sampler's second half: interpolate each track's segment, and write it where it belongs. Each kernel_*.cpp
// includes this once, to compile it for its instruction set.
#pragma once

#include "hints.hpp"
#include "sample/node_channels.hpp"
#include "sample/sampler.hpp"
#include "sample/segments.hpp"

namespace anim::detail::ANIM_KERNEL {
namespace {

template <class Real>
Real lerp(Real from, Real to, Real progress) {
  return from + (to - from) * progress;
}

float scalar(const Segment<float>& segment) { return lerp(*segment.from, *segment.to, segment.progress); }

void pair(const Segment<float>& segment, float& first, float& second) {
  const float x = lerp(segment.from[0], segment.to[0], segment.progress);
  const float y = lerp(segment.from[1], segment.to[1], segment.progress);
  first = x;
  second = y;
}

Quad color(const Segment<std::uint32_t>& segment) {
  return lerp(widen_bytes(*segment.from), widen_bytes(*segment.to), Quad(segment.progress));
}

float spline(const Segment<float>& segment) {
  constexpr float largest = std::numeric_limits<float>::max();
  const float* c = segment.from;
  const float u = segment.progress;
  return clamp(2 * (c[0] + u * (c[1] + u * (c[2] + u * c[3]))), -largest, largest);
}

// A destination is a Node or a Pose.

float& field(Pose& pose, Channel channel) { return pose.numbers[static_cast<unsigned>(channel)]; }

void put_position(Node& node, const Segment<float>& segment) { pair(segment, node.x, node.y); }
void put_scale(Node& node, const Segment<float>& segment) { pair(segment, node.scale_x, node.scale_y); }
void put_color(Node& node, Quad rgba) { node.color = to_color(rgba); }
void put(Node& node, Channel channel, float number) { store(node, channel, number); }
void mark(Node& /*node*/, Channels /*channels*/) {}

void put_position(Pose& pose, const Segment<float>& segment) {
  pair(segment, field(pose, Channel::x), field(pose, Channel::y));
}
void put_scale(Pose& pose, const Segment<float>& segment) {
  pair(segment, field(pose, Channel::scale_x), field(pose, Channel::scale_y));
}
void put_color(Pose& pose, Quad rgba) { rgba.store_unaligned(&field(pose, Channel::red)); }
void put(Pose& pose, Channel channel, float number) { field(pose, channel) = number; }
void mark(Pose& pose, Channels channels) { pose.channels |= channels; }

template <class Table>
void put_single(std::uint32_t single, float number, const Table& nodes, const PoseTable* values) {
  const auto channel = static_cast<Channel>(single & schema::single_channel_mask);
  const std::uint32_t output = single >> schema::output_shift;
  const bool is_value = (single & schema::single_is_value) != 0;
  const bool before_first_key = number < 0 && (channel == Channel::visible || (is_value && channel == Channel::frame));
  if (before_first_key) return;
  if (is_value) {
    put((*values)[output], channel, number);
    mark((*values)[output], bits(channel) | ((single & schema::single_is_attribute) != 0 ? attribute_bit : 0));
  } else {
    put(nodes[output], channel, number);
    mark(nodes[output], bits(channel));
  }
}

template <class Segments, class Table>
void write_tracks(const schema::Batch& batch, Segments segments, const Table& nodes, const PoseTable* values) {
  for (const std::uint32_t part : parts_of(batch)) {
    auto& node = nodes[part >> schema::output_shift];
    mark(node, part & continuous_channels);
    if ((part & bits(Channel::x)) != 0) put_position(node, segments.next_floats(2));
    if ((part & bits(Channel::scale_x)) != 0) put_scale(node, segments.next_floats(2));
    if ((part & bits(Channel::red)) != 0) put_color(node, color(segments.next_color()));
    if ((part & bits(Channel::angle)) != 0) put(node, Channel::angle, scalar(segments.next_floats(1)));
    if ((part & bits(Channel::alpha)) != 0) put(node, Channel::alpha, scalar(segments.next_floats(1)));
  }
  for (const std::uint32_t single : singles_of(batch)) {
    const bool is_spline = (single & schema::single_is_spline) != 0;
    put_single(single, is_spline ? spline(segments.next_floats(4)) : scalar(segments.next_floats(1)), nodes, values);
  }
}

template <class Table>
void sample(const schema::ClipRecord& clip, std::int64_t position, const Table& nodes, const PoseTable* values) {
  const CurveTable curves(preamble_of(clip));
  const auto time = static_cast<std::int32_t>(position >> clip.time_shift());
  const auto end = static_cast<std::int32_t>(clip.duration() >> clip.time_shift());
  const schema::Batch* batch = first_batch(clip);
  for (std::uint32_t left = clip.batch_count(); left > 0; --left, batch = next_batch(*batch)) {
    if (batch->shared_keys() == 0) {
      LaneSegments::Found found;
      write_tracks(*batch, LaneSegments(*batch, curves, time, end, found), nodes, values);
    } else {
      write_tracks(*batch, RowSegments(*batch, curves, time), nodes, values);
    }
  }
}

}  // namespace

ANIM_FLATTEN void sample_nodes(const schema::ClipRecord& clip, std::int64_t position, NodeTable nodes,
                               const PoseTable* values) {
  sample(clip, position, nodes, values);
}

ANIM_FLATTEN void sample_poses(const schema::ClipRecord& clip, std::int64_t position, const PoseTable& nodes,
                               const PoseTable& values) {
  sample(clip, position, nodes, &values);
}

}  // namespace anim::detail::ANIM_KERNEL
