#include "mix/direct.hpp"

#include "mix/links.hpp"
#include "mix/values.hpp"

namespace anim::detail {
namespace {

/// What a direct write seldom needs.
struct Context {
  Context(const Outputs& all, const schema::ClipRecord& program) : outputs(all), clip(program) {}

  Outputs outputs;
  const schema::ClipRecord& clip;
  bool is_complete = true;
  alignas(Node) std::byte unbound[sizeof(Node)];  ///< Where the tracks of a target with no node go.

  ANIM_NOINLINE Node& unbound_node() { return *::new (unbound) Node; }
};

class DirectWriter {
 public:
  DirectWriter(Context& context, const Links& links)
      : context_(context),
        links_(links),
        others_(context.outputs.room() != nullptr ? context.outputs.in_room() : nullptr) {}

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
  void closed() const { context_.is_complete = false; }
  void channel(std::uint32_t target, Channel channel, float number) const { store(channel, number, node(target)); }

  void value(std::uint32_t index, Single single) const {
    const std::uint32_t link = links_[context_.clip.target_count() + 1 + index];
    if (link == unlinked) return;
    if (publish(context_.outputs, context_.clip, single, *context_.outputs.value(others_[link - 1]))) closed();
  }

 private:
  Node& node(std::uint32_t target) const {
    const std::uint32_t link = links_[target];
    void* object = nullptr;
    if (link - 1 < unlinked - 1U) {
      object = others_[link - 1].node.object();
    } else if (link == 0) {
      object = context_.outputs.set().own.node.object();
    }
    if (object == nullptr) [[unlikely]]
      return context_.unbound_node();
    return *static_cast<Node*>(object);
  }

  Context& context_;
  Links::Quick links_;
  const Output* others_;
};

}  // namespace

ANIM_FLATTEN bool write_direct(OutputSet& outputs, const Sample& sample, Sampler& sampler) {
  const schema::ClipRecord& clip = record_of(sample.program);
  Context context{Outputs(outputs), clip};
  const Links links(context.outputs, clip, sample.seat);
  sampler.read(sample.program, sample.moment(), sample.ticket, DirectWriter(context, links));
  return context.is_complete;
}

}  // namespace anim::detail
