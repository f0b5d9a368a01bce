// The sampler's writes into the caller's poses.
#include "anim/timeline.hpp"
#include "sample/write_batch.hpp"

namespace anim {
namespace detail {

struct ToPoses {
  std::span<Pose> nodes, values;
  std::int32_t frames;
  Pose& discarded;
};

template <>
class Writer<ToPoses> {
 public:
  Writer(const Lookup& /*lookup*/, const ToPoses& to) : to_(to) {}

  class Part {
   public:
    explicit Part(Pose& pose) : pose_(pose) {}
    void transform(Quad numbers) { numbers.store_unaligned(&at(Channel::x)); }
    void position(Quad numbers) { store_pair(numbers, at(Channel::x), at(Channel::y)); }
    void scale(Quad numbers) { store_pair(numbers, at(Channel::scale_x), at(Channel::scale_y)); }
    void color(Quad rgba) { rgba.store_unaligned(&at(Channel::red)); }
    void angle(float number) { at(Channel::angle) = number; }
    void alpha(float number) { at(Channel::alpha) = number; }
    void finish(Channels channels) { pose_.channels |= channels; }

   private:
    float& at(Channel channel) { return pose_.numbers[static_cast<unsigned>(channel)]; }
    Pose& pose_;
  };

  Part part(std::uint32_t target) const { return Part(pose(to_.nodes, target)); }
  void channel(std::uint32_t target, Channel channel, float number) const {
    pose(to_.nodes, target).set(channel, number);
  }
  void frame(std::uint32_t target, std::int32_t frame) const {
    channel(target, Channel::frame, static_cast<float>(frame));
  }
  std::int32_t frames(std::uint32_t /*target*/) const { return to_.frames; }

  Pose* value(std::uint32_t index, Channel channel, float number) const {
    pose(to_.values, index).set(channel, number);
    return &pose(to_.values, index);
  }

 private:
  Pose& pose(std::span<Pose> poses, std::uint32_t index) const {
    return index < poses.size() ? poses[index] : to_.discarded;
  }

  const ToPoses& to_;
};

ANIM_FLATTEN void write_batches(const Lookup* first, const Lookup* end, const Located& found, const ToPoses& to) {
  write_each(first, end, found, to);
}

}  // namespace detail

void Clip::sample(Time position, std::span<Pose> nodes, std::span<Pose> values, std::int32_t frames) const {
  for (const std::span<Pose> poses : {nodes, values}) {
    for (Pose& pose : poses) pose.channels = 0;
  }
  if (!*this) return;
  Pose discarded;
  const detail::ToPoses poses{nodes, values, frames, discarded};
  const Ticks length{detail::record_of(*this).duration()};
  detail::Sampler().write(
      *this, [&] { return playhead(position, length, Loop::once).position.count(); }, poses);
  for (Pose& value : values) value.channels &= ~detail::attribute_bit;
}

}  // namespace anim
