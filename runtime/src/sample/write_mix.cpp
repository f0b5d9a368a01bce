// The sampler's writes into a mix.
#include "sample/write_batch.hpp"

namespace anim::detail {

template <>
class Writer<const ToMix*> {
 public:
  explicit Writer(const ToMix* to) : to_(*to) {}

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
      if (Blend* blend = writer_.blend(target_)) blend->add(quads_, channels, writer_.to_.weight, writer_.kind());
    }

   private:
    const Writer& writer_;
    std::uint32_t target_;
    Quads quads_{Quad(0.0F), Quad(0.0F), Quad(0.0F)};
  };

  Part part(std::uint32_t target) const { return {*this, target}; }
  void channel(std::uint32_t target, Channel channel, float number) const {
    if (Blend* mix = blend(target)) mix->add(channel, number, to_.weight, kind());
  }
  void frame(std::uint32_t target, std::int32_t frame) const {
    if (Blend* mix = blend(target)) mix->offer(Channel::frame, static_cast<float>(frame), to_.weight);
  }
  std::int32_t frames(std::uint32_t target) const { return work(target) != nullptr ? work(target)->node->frames() : 0; }

  Pose* value(std::uint32_t index, Channel channel, float number) const {
    Blend& mix = to_.values[index]->layers[to_.layer];
    return mix.add(channel, number, to_.weight, kind()) ? &mix.pose : nullptr;
  }

 private:
  MixWork* work(std::uint32_t target) const {
    if (target == 0) return to_.own;
    return to_.targets != nullptr ? to_.targets[target - 1] : nullptr;
  }
  Blend* blend(std::uint32_t target) const {
    return work(target) != nullptr ? &work(target)->layers[to_.layer] : nullptr;
  }
  Blend::Kind kind() const { return (to_.layer & MixWork::change) != 0 ? Blend::sum : Blend::mean; }

  const ToMix& to_;
};

template void write_batch(const Lookup&, const Located&, const ToMix*);

}  // namespace anim::detail
