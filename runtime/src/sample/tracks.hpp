// The sampler's second half: interpolates each track's segment, and hands the number to a writer.
//
// A writer is a small view of one kind of destination. Targets count from 1, and 0 is the own node. It has:
//   part(target)                 takes a batch's "part": one target's position, scale, colour, angle and alpha
//   channel(target, channel, x)  any other track of a node
//   cycle(target, frame_on)      a frame cycle, where `frame_on(frames)` is its frame on a sheet of that size
//   value(index, single)         a value, bool or enum track
//   closed()                     some track writes nothing at this position
#pragma once

#include "hints.hpp"
#include "sample/cycle.hpp"
#include "sample/segments.hpp"

namespace anim::detail {

/// Where a clip is sampled.
struct Moment {
  std::int64_t position;
  bool is_later_pass;  ///< Of a loop. A discrete track then starts with its last key.
};

/// What one track gives one channel.
struct Single {
  Channel channel;
  float number;
  bool is_attribute;
};

constexpr bool has(std::uint32_t channels, Channel channel) { return (channels & bits(channel)) != 0; }

template <class Segments, class Part>
void read_part(std::uint32_t word, Segments& segments, Part part) {
  if ((word & continuous_channels) == limb_channels) [[likely]] {
    part.transform(segments.next_transform());
    part.angle(scalar(segments.next_floats(1)));
    return part.finish(limb_channels);
  }
  constexpr Channels transform = bits(Channel::x, Channel::scale_x);
  if ((word & transform) == transform) [[likely]] {
    part.transform(segments.next_transform());
  } else if ((word & transform) != 0) {
    const Float4 numbers = pair(segments.next_floats(2));
    has(word, Channel::x) ? part.position(numbers) : part.scale(numbers);
  }
  if (has(word, Channel::red)) part.color(color(segments.next_color()));
  if (has(word, Channel::angle)) [[likely]]
    part.angle(scalar(segments.next_floats(1)));
  if (has(word, Channel::alpha)) part.alpha(scalar(segments.next_floats(1)));
  part.finish(word & continuous_channels);
}

template <class Writer>
void read_single(std::uint32_t word, const Segment<float>& segment, bool is_later_pass, const Writer& writer) {
  const auto channel = static_cast<Channel>(word & schema::single_channel_mask);
  const bool is_value = (word & schema::single_is_value) != 0;
  float number = segment.from[0];
  if ((word & schema::single_is_spline) != 0) {
    number = spline(segment);
  } else if ((word & schema::single_is_discrete) == 0) {
    number = scalar(segment);
  } else if (segment.from[1] != 0 && !is_later_pass) {
    return writer.closed();
  }
  const bool is_switch = channel == Channel::visible || (is_value && channel == Channel::frame);
  if (is_switch && number < 0) return writer.closed();
  const std::uint32_t output = word >> schema::output_shift;
  if (is_value) return writer.value(output, Single{channel, number, (word & schema::single_is_attribute) != 0});
  writer.channel(output, channel, number);
}

template <class Segments, class Writer>
ANIM_NOINLINE void read_singles(const schema::Batch& batch, Segments segments, bool is_later_pass,
                                const Writer& writer) {
  for (const std::uint32_t word : singles_of(batch)) {
    read_single(word, segments.next_floats(floats_per_key(word)), is_later_pass, writer);
  }
}

/// It takes a copy of the writer, which no store can change and which so stays in registers.
template <class Segments, class Writer>
void read_parts(const schema::Batch& batch, Segments& segments, const Writer writer) {
  for (const std::uint32_t word : parts_of(batch)) read_part(word, segments, writer.part(word >> schema::output_shift));
}

/// Calls `read` with the kind of segments that the batch has.
template <class Read>
void with_segments(const Lookup& lookup, const Located& found, Read read) {
  if (lookup.batch->shared_keys() == 0) [[likely]] {
    read(LaneSegments(lookup, found));
  } else {
    read(RowSegments(lookup, found));
  }
}

template <class Writer>
void read_batch(const Lookup& lookup, const Located& found, bool is_later_pass, const Writer& writer) {
  const schema::Batch& batch = *lookup.batch;
  with_segments(lookup, found, [&](auto segments) {
    read_parts(batch, segments, writer);
    if (batch.single_count() != 0) [[unlikely]]
      read_singles(batch, segments, is_later_pass, writer);
  });
}

template <class Writer>
void read_cycles(const schema::ClipRecord& clip, std::int64_t position, const Writer& writer) {
  for (const schema::Cycle& cycle : cycles_of(clip)) {
    writer.cycle(cycle.target(), [&](std::int32_t frames) { return cycle_frame(clip, cycle, position, frames); });
  }
}

/// All of a clip that has one batch and no single tracks.
template <class Writer>
void read_own_node(const Lookup& lookup, const Located& found, const Writer& writer) {
  with_segments(lookup, found, [&](auto segments) { read_parts(*lookup.batch, segments, writer); });
  read_cycles(*lookup.clip, lookup.position, writer);
}

}  // namespace anim::detail
