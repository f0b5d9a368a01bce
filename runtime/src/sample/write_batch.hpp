// The sampler's second half: interpolate each track's segment, and write it where it belongs.
#pragma once

#include "sample/cycle.hpp"
#include "sample/node_channels.hpp"
#include "sample/sampler.hpp"
#include "sample/segments.hpp"

namespace anim::detail {

/// Puts numbers into one kind of destination. Each write_*.cpp has one.
template <class Destination>
class Writer;

constexpr bool has(std::uint32_t part, Channel channel) { return (part & bits(channel)) != 0; }

template <class Segments, class Part>
void write_part(std::uint32_t word, Segments& segments, Part part) {
  constexpr Channels transform = bits(Channel::x, Channel::scale_x);
  if ((word & transform) == transform) [[likely]] {
    part.transform(segments.next_transform());
  } else if ((word & transform) != 0) {
    const Quad numbers = pair(segments.next_floats(2));
    has(word, Channel::x) ? part.position(numbers) : part.scale(numbers);
  }
  if (has(word, Channel::red)) part.color(color(segments.next_color()));
  if (has(word, Channel::angle)) [[likely]]
    part.angle(scalar(segments.next_floats(1)));
  if (has(word, Channel::alpha)) part.alpha(scalar(segments.next_floats(1)));
  part.finish(word & continuous_channels);
}

template <class Destination>
void write_single(std::uint32_t word, float number, const Lookup& lookup, const void* destination) {
  const auto channel = static_cast<Channel>(word & schema::single_channel_mask);
  const bool is_value = (word & schema::single_is_value) != 0;
  const bool is_switch = channel == Channel::visible || (is_value && channel == Channel::frame);
  if (is_switch && number < 0) return;
  const Writer<Destination> writer(lookup, *static_cast<const Destination*>(destination));
  if (!is_value) return writer.channel(word >> schema::output_shift, channel, number);
  Pose* value = writer.value(word >> schema::output_shift, channel, number);
  if (value == nullptr) return;
  if ((word & schema::single_is_attribute) != 0) value->channels |= attribute_bit;
  if (channel == Channel::frame) set_label(*lookup.clip, number, *value);
}

/// The destination's type is erased, so that a game links one copy of this loop for all of them.
template <class Segments>
ANIM_NOINLINE void write_singles(const Lookup& lookup, const Located& found, std::size_t parts_end,
                                 void (*write)(std::uint32_t, float, const Lookup&, const void*), const void* to) {
  Segments segments(lookup, found);
  segments.skip_to(parts_end);
  for (const std::uint32_t word : singles_of(*lookup.batch)) {
    write(word,
          (word & schema::single_is_spline) != 0 ? spline(segments.next_floats(4)) : scalar(segments.next_floats(1)),
          lookup, to);
  }
}

template <class Segments, class Destination>
void write_tracks(const Lookup& lookup, const Located& found, const Destination& to) {
  const Writer<Destination> writer(lookup, to);
  Segments segments(lookup, found);
  for (const std::uint32_t word : parts_of(*lookup.batch))
    write_part(word, segments, writer.part(word >> schema::output_shift));
  if (lookup.batch->single_count() != 0) [[unlikely]]
    write_singles<Segments>(lookup, found, segments.place(), write_single<Destination>, &to);
}

template <class Destination>
void write_batch(const Lookup& lookup, const Located& found, const Destination& to) {
  if (lookup.batch->shared_keys() == 0) [[likely]] {
    write_tracks<LaneSegments>(lookup, found, to);
  } else {
    write_tracks<RowSegments>(lookup, found, to);
  }
  const schema::ClipRecord& clip = *lookup.clip;
  if (lookup.batch != first_batch(clip)) return;
  const Writer<Destination> writer(lookup, to);
  for (const schema::Cycle& cycle : cycles_of(clip)) {
    writer.frame(cycle.target(), cycle_frame(cycle, lookup.position, clip.duration(), writer.frames(cycle.target())));
  }
}

template <class Destination>
void write_each(const Lookup* first, const Lookup* end, const Located& found, const Destination& to) {
  do {
    write_batch(*first, found, to);
  } while (++first != end);
}

}  // namespace anim::detail
