// The one shortcut: a lone clip goes straight into Nodes and values, with no rows between.
#pragma once

#include "mix/recipe.hpp"
#include "mix/values.hpp"

namespace anim::detail {

class DirectWriter {
 public:
  /// Every bound node is an anim::Node. What has no node goes to `discarded`.
  DirectWriter(const Outputs& outputs, const schema::ClipRecord& clip, std::uint32_t seat, Node& discarded)
      : outputs_(outputs), clip_(clip), links_(outputs, clip, seat), discarded_(discarded) {}

  /// False if the clip's channels or a sheet have changed since the last full write, so that another is needed.
  bool is_complete() const { return is_complete_; }

  class Part {
   public:
    explicit Part(Node& node) : node_(node) {}
    void transform(Float4 numbers) { store_transform(node_, numbers); }
    void position(Float4 numbers) { store_pair(numbers, node_.x, node_.y); }
    void scale(Float4 numbers) { store_pair(numbers, node_.scale_x, node_.scale_y); }
    void color(Float4 rgba) { node_.color = to_color(rgba); }
    void angle(float number) { node_.angle = number; }
    void alpha(float number) { node_.alpha = clamp(number, 0, 1); }
    static void finish(Channels /*channels*/) {}

   private:
    Node& node_;
  };

  static bool wants(const schema::Batch& /*batch*/) { return true; }
  Part part(std::uint32_t target) const { return Part(node(target)); }
  std::int32_t frames(std::uint32_t target) const { return node(target).sheet.frames; }
  void frame(std::uint32_t target, std::int32_t frame) const { node(target).frame = frame; }
  void closed() { is_complete_ = false; }

  void channel(std::uint32_t target, Channel channel, float number) const {
    Row row = empty_row();
    row.set(channel, number);
    store(row, node(target));
  }

  void value(std::uint32_t index, Single single) {
    const std::uint32_t link = links_[clip_.target_count() + 1 + index];
    if (link == unlinked) return;
    Row row = empty_row();
    set_value(row, clip_, single);
    if (publish(outputs_, row, *outputs_.value(outputs_[link]))) is_complete_ = false;
  }

 private:
  Node& node(std::uint32_t target) const {
    const std::uint32_t link = links_[target];
    void* object = link != unlinked ? outputs_[link].node.object() : nullptr;
    return object != nullptr ? *static_cast<Node*>(object) : discarded_;
  }

  const Outputs outputs_;
  const schema::ClipRecord& clip_;
  const Links links_;
  Node& discarded_;
  bool is_complete_ = true;
};

}  // namespace anim::detail
