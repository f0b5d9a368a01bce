// The sampler's second half: interpolate each track's segment, and write it where it belongs.
#include "sample/sampler.hpp"

#include "hints.hpp"
#include "sample/cycle.hpp"
#include "sample/node_channels.hpp"

namespace anim::detail {
namespace {

/// Two neighbouring keys of a track, and the eased way from the first to the second.
template <class Word>
struct Segment {
  const Word* from;
  const Word* to;
  float progress;
};

/// The segments of tracks with lanes of their own, one after another.
class LaneSegments {
 public:
  LaneSegments(const schema::Batch& batch, const Located& found, std::size_t lane)
      : floats_(floats_of(batch)), colors_(colors_of(batch)), found_(found), lane_(lane) {}

  Segment<float> next_floats(std::uint32_t width) { return next(floats_, width); }
  Segment<std::uint32_t> next_color() { return next(colors_, 1); }

 private:
  template <class Word>
  Segment<Word> next(const Word* words, std::uint32_t width) {
    const Word* from = words + found_.words[lane_];
    return {from, from + width, found_.progress[lane_++]};
  }

  const float* floats_;
  const std::uint32_t* colors_;
  const Located& found_;
  std::size_t lane_;
};

/// The segments of tracks that share their keys, which lie side by side in two rows.
class RowSegments {
 public:
  RowSegments(const schema::Batch& batch, const Located& found, std::size_t lane) {
    const std::size_t key = found.words[lane], next = key + 1 < batch.shared_keys() ? key + 1 : key;
    floats_ = {floats_of(batch) + key * batch.row_floats(), floats_of(batch) + next * batch.row_floats(),
               found.progress[lane]};
    colors_ = {colors_of(batch) + key * batch.row_colors(), colors_of(batch) + next * batch.row_colors(),
               found.progress[lane]};
  }

  Segment<float> next_floats(std::uint32_t width) { return next(floats_, width); }
  Segment<std::uint32_t> next_color() { return next(colors_, 1); }

 private:
  template <class Word>
  static Segment<Word> next(Segment<Word>& row, std::uint32_t width) {
    return std::exchange(row, {row.from + width, row.to + width, row.progress});
  }

  Segment<float> floats_{};
  Segment<std::uint32_t> colors_{};
};

template <class Real>
Real lerp(Real from, Real to, Real progress) {
  return from + (to - from) * progress;
}

float scalar(const Segment<float>& segment) { return lerp(*segment.from, *segment.to, segment.progress); }

/// In the low two lanes.
Quad pair(const Segment<float>& segment) {
  return lerp(load_pair(segment.from), load_pair(segment.to), Quad(segment.progress));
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

constexpr bool has(std::uint32_t part, Channel channel) { return (part & bits(channel)) != 0; }

void store_pair(Quad numbers, float& first, float& second) {
  const auto lanes = std::bit_cast<std::array<float, 4>>(numbers);
  first = lanes[0];
  second = lanes[1];
}

template <class Segments>
void write_part(std::uint32_t part, Segments& segments, const ToNodes& to) {
  Node& node = to.node(part >> schema::output_shift);
  if (has(part, Channel::x)) store_pair(pair(segments.next_floats(2)), node.x, node.y);
  if (has(part, Channel::scale_x)) store_pair(pair(segments.next_floats(2)), node.scale_x, node.scale_y);
  if (has(part, Channel::red)) node.color = to_color(color(segments.next_color()));
  if (has(part, Channel::angle)) store(node, Channel::angle, scalar(segments.next_floats(1)));
  if (has(part, Channel::alpha)) store(node, Channel::alpha, scalar(segments.next_floats(1)));
}

template <class Segments>
void write_part(std::uint32_t part, Segments& segments, const ToMix& to) {
  const Quad none(0.0F);
  const Quad position = has(part, Channel::x) ? pair(segments.next_floats(2)) : none;
  const Quad scale = has(part, Channel::scale_x) ? pair(segments.next_floats(2)) : none;
  const Quad rgba = has(part, Channel::red) ? color(segments.next_color()) : none;
  const Quad angle = has(part, Channel::angle) ? Quad(scalar(segments.next_floats(1))) : none;
  const Quad alpha = has(part, Channel::alpha) ? Quad(scalar(segments.next_floats(1))) : none;
  if (!to.takes(part >> schema::output_shift)) return;
  const Channels channels = part & continuous_channels;
  const Blend blend = to.node(part >> schema::output_shift);
  blend.add(static_cast<unsigned>(Channel::x), join_pairs(position, scale), channels);
  if (has(part, Channel::red)) blend.add(static_cast<unsigned>(Channel::red), rgba, channels);
  blend.add(static_cast<unsigned>(Channel::angle), xsimd::zip_lo(angle, alpha), channels);
  blend.pose.channels |= channels;
}

void write_channel(const ToNodes& to, std::uint32_t target, Channel channel, float number) {
  store(to.node(target), channel, number);
}

void write_channel(const ToMix& to, std::uint32_t target, Channel channel, float number) {
  if (to.takes(target)) to.node(target).add(channel, number);
}

void write_value(const Blend& value, std::uint32_t single, float number, const schema::ClipRecord& clip) {
  const auto channel = static_cast<Channel>(single & schema::single_channel_mask);
  if ((channel >= Channel::frame && number < 0) || !value.add(channel, number)) return;
  if ((single & schema::single_is_attribute) != 0) value.pose.channels |= attribute_bit;
  if (channel != Channel::frame) return;
  const std::string_view label =
      symbol_name(blob_of(clip), static_cast<std::uint32_t>(clamp(number, 0, max_frame))).text();
  value.pose.label = label.data();
  value.pose.label_size = static_cast<std::uint32_t>(label.size());
}

template <class Destination>
ANIM_NOINLINE void write_single(std::uint32_t single, const float* from, const float* next, float progress,
                                const schema::ClipRecord& clip, const Destination& to) {
  const Segment<float> segment{from, next, progress};
  const float number = (single & schema::single_is_spline) != 0 ? spline(segment) : scalar(segment);
  const auto channel = static_cast<Channel>(single & schema::single_channel_mask);
  const std::uint32_t output = single >> schema::output_shift;
  if ((single & schema::single_is_value) != 0) return write_value(to.value(output), single, number, clip);
  if (channel != Channel::visible || number >= 0) write_channel(to, output, channel, number);
}

template <class Segments, class Destination>
void write_tracks(const schema::ClipRecord& clip, const schema::Batch& batch, Segments segments,
                  const Destination& to) {
  for (const std::uint32_t part : parts_of(batch)) write_part(part, segments, to);
  for (const std::uint32_t single : singles_of(batch)) {
    const Segment<float> segment = segments.next_floats((single & schema::single_is_spline) != 0 ? 4 : 1);
    write_single(single, segment.from, segment.to, segment.progress, clip, to);
  }
}

void write_cycle(const schema::Cycle& cycle, std::int64_t position, std::int64_t duration, const ToNodes& to) {
  Node& node = to.node(cycle.target());
  node.frame = cycle_frame(cycle, position, duration, node.sheet.frames);
}

void write_cycle(const schema::Cycle& cycle, std::int64_t position, std::int64_t duration, const ToMix& to) {
  if (!to.takes(cycle.target())) return;
  const std::int32_t frame = cycle_frame(cycle, position, duration, to.frames(cycle.target()));
  to.node(cycle.target()).add(Channel::frame, static_cast<float>(frame));
}

}  // namespace

template <class Destination>
ANIM_FLATTEN void Sampler<Destination>::run() {
  Located found;
#ifdef ANIM_HAS_AVX2
  const auto locate = wide_ ? locate_avx2 : locate_baseline;
#else
  const auto locate = locate_baseline;
#endif
  if (lanes_ != 0) locate({lookups_, lookup_count_}, lanes_, *curves_, found);
  std::size_t lane = 0;
  for (const Job& job : std::span(jobs_, job_count_)) {
    if (job.cycle_position >= 0) {
      for (const schema::Cycle& cycle : cycles_of(*job.clip))
        write_cycle(cycle, job.cycle_position, job.clip->duration(), job.destination);
    }
    if (job.batch == nullptr) continue;
    if (job.batch->shared_keys() == 0) {
      write_tracks(*job.clip, *job.batch, LaneSegments(*job.batch, found, lane), job.destination);
    } else {
      write_tracks(*job.clip, *job.batch, RowSegments(*job.batch, found, lane), job.destination);
    }
    lane += lane_count(*job.batch);
  }
  job_count_ = lookup_count_ = lanes_ = 0;
}

template void Sampler<ToNodes>::run();
template void Sampler<ToMix>::run();

}  // namespace anim::detail
