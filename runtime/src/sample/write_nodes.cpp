// The sampler's writes straight into nodes.
#include "sample/write_batch.hpp"

namespace anim::detail {

template <>
class Writer<ToNodes> {
 public:
  Writer(const Lookup& lookup, const ToNodes& to) : to_(to), nodes_(to.nodes != nullptr ? to.nodes : &lookup.node) {}

  class Part {
   public:
    explicit Part(Node& node) : node_(node) {}
    void transform(Quad numbers) { store_transform(node_, numbers); }
    void position(Quad numbers) { store_pair(numbers, node_.x, node_.y); }
    void scale(Quad numbers) { store_pair(numbers, node_.scale_x, node_.scale_y); }
    void color(Quad rgba) { node_.color = to_color(rgba); }
    void angle(float number) { store(node_, Channel::angle, number); }
    void alpha(float number) { store(node_, Channel::alpha, number); }
    void finish(Channels /*channels*/) {}

   private:
    Node& node_;
  };

  Part part(std::uint32_t target) const { return Part(*nodes_[target]); }
  void channel(std::uint32_t target, Channel channel, float number) const {
    store_any(*nodes_[target], channel, number);
  }
  void frame(std::uint32_t target, std::int32_t frame) const { nodes_[target]->frame = frame; }
  std::int32_t frames(std::uint32_t target) const { return nodes_[target]->sheet.frames; }

  Pose* value(std::uint32_t index, Channel channel, float number) const {
    Pose& pose = to_.values[index]->layers[MixWork::mean].pose;
    pose.set(channel, number);
    return &pose;
  }

 private:
  const ToNodes& to_;
  Node* const* nodes_;
};

ANIM_FLATTEN void write_batches(const Lookup* first, const Lookup* end, const Located& found, const ToNodes& to) {
  write_each(first, end, found, to);
}

}  // namespace anim::detail
