#include "mix/direct.hpp"

#include "mix/links.hpp"
#include "mix/values.hpp"

namespace anim::detail {
namespace {

class NodePart {
 public:
  explicit NodePart(Node& node) : node_(node) {}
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

/// For a clip that `is_for_one_node`.
struct OwnNodeWriter {
  Node& node;

  NodePart part(std::uint32_t /*target*/) const { return NodePart(node); }
  template <class FrameOn>
  void cycle(std::uint32_t /*target*/, FrameOn frame_on) const {
    node.frame = frame_on(node.sheet.frames);
  }
};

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

  static bool wants(const schema::Batch& /*batch*/) { return true; }
  NodePart part(std::uint32_t target) const { return NodePart(node(target)); }
  template <class FrameOn>
  void cycle(std::uint32_t target, FrameOn frame_on) const {
    Node& to = node(target);
    to.frame = frame_on(to.sheet.frames);
  }
  void closed() const { context_.is_complete = false; }
  void channel(std::uint32_t target, Channel channel, float number) const { store(channel, number, node(target)); }

  void value(std::uint32_t index, Single single) const {
    const std::uint32_t link = links_[context_.clip.target_count() + 1 + index];
    if (link == unlinked) return;
    const bool has_changed_sheet =
        publish(context_.outputs, context_.clip, single, *context_.outputs.value(others_[link - 1]));
    if (has_changed_sheet) context_.is_complete = false;
  }

 private:
  Node& node(std::uint32_t target) const {
    const std::uint32_t link = links_[target];
    void* object = nullptr;
    if (link != 0 && link != unlinked) {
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

ANIM_FLATTEN void write_own_nodes(const Sampler& sampler, std::uint32_t first, std::uint32_t end,
                                  const Binding* const* nodes) {
  for (std::uint32_t ticket = first; ticket < end; ++ticket) {
    const Lookup& lookup = sampler.prepared(ticket);
    const Binding binding = *nodes[ticket];
    alignas(PendingWrite) std::byte memory[sizeof(PendingWrite)];
    PendingWrite* write = nullptr;
    if (binding.access()->read != nullptr)
      write = &start_write(memory, lookup.clip->own_channels() & node_channels, binding);
    const OwnNodeWriter writer{write != nullptr ? write->node : *static_cast<Node*>(binding.object())};
    read_own_node(lookup, sampler.found(), writer);
    if (write != nullptr) binding.access()->write({write, 1});
  }
}

}  // namespace anim::detail
