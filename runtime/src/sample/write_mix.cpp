// The sampler's writes into a mix.
#include "sample/write_batch.hpp"

namespace anim::detail {

template <>
class Writer<ToMix> {
 public:
  Writer(const Lookup& lookup, const ToMix& to) : to_(to), weight_(to.weight * lookup.weight) {}

  /// Gathers a target's channels, to mix them in four at a time.
  class Part {
   public:
    Part(const Writer& writer, std::uint32_t target) : writer_(writer), target_(target) {}
    void transform(Quad numbers) { quads_[0] = numbers; }
    void position(Quad numbers) { quads_[0] = numbers; }
    void scale(Quad numbers) { quads_[0] = join_pairs(quads_[0], numbers); }
    void color(Quad rgba) { quads_[1] = rgba; }
    void angle(float number) { quads_[2] = Quad(number); }
    void alpha(float number) { quads_[2] = xsimd::zip_lo(quads_[2], Quad(number)); }
    void finish(Channels channels) {
      if (Blend* blend = writer_.blend(target_))
        blend->add(quads_[0], quads_[1], quads_[2], channels, writer_.weight_, writer_.kind());
    }

   private:
    const Writer& writer_;
    std::uint32_t target_;
    Quads quads_{Quad(0.0F), Quad(0.0F), Quad(0.0F)};
  };

  Part part(std::uint32_t target) const { return {*this, target}; }
  void channel(std::uint32_t target, Channel channel, float number) const {
    if (Blend* mix = blend(target)) mix->add(channel, number, weight_, kind());
  }
  void frame(std::uint32_t target, std::int32_t frame) const {
    if (Blend* mix = blend(target)) mix->offer(Channel::frame, static_cast<float>(frame), weight_);
  }
  std::int32_t frames(std::uint32_t target) const {
    if (target == 0) [[likely]]
      return to_.own_node->frames();
    return to_.targets != nullptr ? to_.targets[target - 1]->node->frames() : 0;
  }

  Pose* value(std::uint32_t index, Channel channel, float number) const {
    Blend& mix = to_.values[index]->layers[to_.layer];
    return mix.add(channel, number, weight_, kind()) ? &mix.pose : nullptr;
  }

 private:
  Blend* blend(std::uint32_t target) const {
    if (target == 0) return to_.own;
    return to_.targets != nullptr ? &to_.targets[target - 1]->layers[to_.layer] : nullptr;
  }
  Blend::Kind kind() const { return (to_.layer & MixWork::change) != 0 ? Blend::sum : Blend::mean; }

  const ToMix& to_;
  float weight_;
};

ANIM_FLATTEN void write_batches(const Lookup* first, const Lookup* end, const Located& found, const ToMix& to) {
  write_each(first, end, found, to);
}

}  // namespace anim::detail
