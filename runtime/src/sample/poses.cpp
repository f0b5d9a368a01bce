// Samples a clip into the caller's poses, with no player.
#include "anim/timeline.hpp"
#include "sample/sampler.hpp"

namespace anim {
namespace detail {
namespace {

class PoseWriter {
 public:
  PoseWriter(const schema::Blob& blob, std::span<Pose> nodes, std::span<Pose> values, std::int32_t frames,
             Pose& discarded)
      : blob_(blob), nodes_(nodes), values_(values), frames_(frames), discarded_(discarded) {}

  class Part {
   public:
    explicit Part(Pose& pose) : pose_(pose) {}
    void transform(Float4 numbers) { numbers.store_unaligned(&at(Channel::x)); }
    void position(Float4 numbers) { store_pair(numbers, at(Channel::x), at(Channel::y)); }
    void scale(Float4 numbers) { store_pair(numbers, at(Channel::scale_x), at(Channel::scale_y)); }
    void color(Float4 rgba) { rgba.store_unaligned(&at(Channel::red)); }
    void angle(float number) { at(Channel::angle) = number; }
    void alpha(float number) { at(Channel::alpha) = number; }
    void finish(Channels channels) { pose_.channels |= channels; }

   private:
    float& at(Channel channel) { return pose_.numbers[static_cast<unsigned>(channel)]; }
    Pose& pose_;
  };

  static bool wants(const schema::Batch& /*batch*/) { return true; }
  Part part(std::uint32_t target) const { return Part(pose(nodes_, target)); }
  void channel(std::uint32_t target, Channel channel, float number) const { pose(nodes_, target).set(channel, number); }
  template <class FrameOn>
  void cycle(std::uint32_t target, FrameOn frame_on) const {
    channel(target, Channel::frame, static_cast<float>(frame_on(frames_)));
  }
  static void closed() {}

  void value(std::uint32_t index, Single single) const {
    Pose& value = pose(values_, index);
    value.set(single.channel, single.number);
    if (single.channel != Channel::frame) return;
    const std::string_view label = symbol_name(blob_, static_cast<std::uint32_t>(to_index(single.number))).text();
    value.label = label.data();
    value.label_size = static_cast<std::uint32_t>(label.size());
  }

 private:
  Pose& pose(std::span<Pose> poses, std::uint32_t index) const {
    return index < poses.size() ? poses[index] : discarded_;
  }

  const schema::Blob& blob_;
  std::span<Pose> nodes_, values_;
  std::int32_t frames_;
  Pose& discarded_;
};

}  // namespace
}  // namespace detail

void Clip::sample(Time position, std::span<Pose> nodes, std::span<Pose> values, std::int32_t frames) const {
  for (const std::span<Pose> poses : {nodes, values}) {
    for (Pose& pose : poses) pose.channels = 0;
  }
  if (!*this) return;
  const Ticks length{detail::record_of(*this).duration()};
  Pose discarded;
  const detail::PoseWriter writer(detail::blob_of(*this), nodes, values, frames, discarded);
  detail::Sampler().read(*this, {playhead(position, length, Loop::once).position.count(), false},
                         detail::Sampler::unprepared, writer);
}

}  // namespace anim
