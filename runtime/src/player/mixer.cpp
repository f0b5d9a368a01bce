#include "player/mixer.hpp"

#include <algorithm>

#include "hints.hpp"
#include "player/layering.hpp"
#include "player/samples.hpp"
#include "player/values.hpp"

namespace anim::detail {
namespace {

/// Room on the stack for plain data, left as it is, because clearing all of it would take as long as mixing.
template <class Data>
class Uncleared {
 public:
  Data* operator->() { return std::launder(reinterpret_cast<Data*>(bytes_)); }
  Data& operator*() { return *operator->(); }

 private:
  alignas(Quad) std::byte bytes_[sizeof(Data)];
};

void clear(MixWork& work, std::size_t layers) {
  for (Blend& layer : std::span(work.layers).first(layers)) {
    layer.pose.channels = layer.pose.label_size = 0;
    layer.pose.label = nullptr;
  }
}

ANIM_NOINLINE void write_custom(const Pose& pose, const Binding& node) {
  Node copy = node.read();
  apply(pose, copy);
  node.write(copy, pose.channels);
}

ANIM_NOINLINE ANIM_FLATTEN void write_node(Pose& pose, const Binding& node) {
  if (pose.channels == 0) return;
  make_finite(pose);
  Node* plain = node.as();
  plain != nullptr ? apply(pose, *plain) : write_custom(pose, node);
}

ANIM_NOINLINE void write_outputs(PlayerState& state, const Layering* layering) {
  for (Output& output : outputs(state)) {
    if (layering != nullptr)
      (*layering)({output.work, output.memory, output.node, output.is_value ? &output : nullptr});
    Pose& pose = output.work.layers[MixWork::mean].pose;
    if (output.is_value) {
      make_finite(pose);
      publish(state, output, pose);
    } else {
      write_node(pose, output.node);
    }
  }
}

ANIM_NOINLINE void mix(PlayerState& state, Sampler& sampler, const Layering* layering) {
  Uncleared<MixWork> storage;
  MixWork& own = *storage;
  const std::size_t layers = layering != nullptr ? own.layers.size() : 1;
  clear(own, layers);
  for (Output& output : outputs(state)) clear(output.work, layers);

  ToMix to{.own_node = &state.node};
  for_each_sample(state, [&](const Sample& sample) {
    Slot& slot = sample.slot;
    if (state.room != nullptr) {
      const Links links = links_of(state, slot);
      to.targets = links.targets.empty() ? nullptr : links.targets.data();
      to.values = links.values.data();
    }
    to.weight = std::max(slot.weight, least_weight) * (sample.is_origin ? -1.0F : 1.0F);
    to.layer = static_cast<MixWork::Layer>((sample.is_old ? MixWork::old : 0) | (slot.additive ? MixWork::change : 0));
    to.own = &own.layers[to.layer];
    sampler.write(
        slot.clip, [&] { return sample.position(); }, to);
  });

  if (layering != nullptr) (*layering)({own, state.memory, state.node, nullptr});
  write_node(own.layers[MixWork::mean].pose, state.node);
  if (state.room != nullptr) write_outputs(state, layering);
}

ANIM_NOINLINE void mix_layered(PlayerState& state, Sampler& sampler, Freeze freeze) {
  const Layering layering(state, freeze);
  mix(state, sampler, &layering);
  if (layering.ends_fade()) end_fade(state);
}

}  // namespace

void write_mixed(PlayerState& state, Sampler& sampler) {
  state.plan == Plan::layered ? mix_layered(state, sampler, Freeze::nothing) : mix(state, sampler, nullptr);
}

ANIM_FLATTEN void write_own_mean(const Binding& node, Sampler& sampler, const Lookup* end) {
  Uncleared<Blend> blend;
  blend->pose.channels = 0;
  sampler.write_own_mix(end, {&*blend, &node, nullptr, nullptr, 1, MixWork::mean});
  write_node(blend->pose, node);
}

void write_mixed(PlayerState& state, Freeze freeze) {
  Sampler sampler;
  mix_layered(state, sampler, freeze);
}

}  // namespace anim::detail
