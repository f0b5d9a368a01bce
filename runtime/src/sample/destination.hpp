// Where the sampler puts a clip's channels: straight into nodes, or into a mix.
#pragma once

#include "anim/binding.hpp"
#include "sample/blend.hpp"

namespace anim::detail {

/// A node's or value's mix of the playing slots, or of those that are fading out.
struct MixLayer {
  Pose mean;
  Numbers weights{};
  Pose change;  ///< The sum of the additive slots.
};

/// The mixer's scratch space for one node or value.
struct MixWork {
  static constexpr unsigned playing = 0, old = 1;

  const Binding* node = nullptr;
  std::array<MixLayer, 2> layers;
};

struct ToNodes {
  Node* own;
  /// The nodes of the clip's targets. Those past `last_target` go to `targets[last_target]`.
  Node* const* targets;
  std::uint32_t last_target;
  MixWork* const* values;  ///< Each value is added to an empty `layers[playing].mean`.

  Node& node(std::uint32_t target) const {
    return target == 0 ? *own : *targets[target - 1 < last_target ? target - 1 : last_target];
  }
  Blend value(std::uint32_t index) const { return {values[index]->layers[MixWork::playing].mean, nullptr, 1}; }
};

/// A player's MixWork, or else plain poses that are empty to begin with.
struct ToMix {
  struct Plain {
    std::span<Pose> nodes, values;
    std::int32_t frames;
    Pose* discarded;
  };

  MixWork* own;  ///< Null for `plain`.
  MixWork* const* targets;
  MixWork* const* values;
  const Plain* plain;
  std::uint32_t target_count;  ///< Later targets are left out.
  float weight;
  std::uint8_t layer;
  bool additive;

  bool takes(std::uint32_t target) const { return target <= target_count; }
  Blend node(std::uint32_t target) const { return own != nullptr ? into(work(target)) : into(plain->nodes, target); }
  Blend value(std::uint32_t index) const { return own != nullptr ? into(*values[index]) : into(plain->values, index); }
  std::int32_t frames(std::uint32_t target) const {
    return own != nullptr ? work(target).node->frames() : plain->frames;
  }

 private:
  MixWork& work(std::uint32_t target) const { return target == 0 ? *own : *targets[target - 1]; }
  Blend into(MixWork& to) const {
    MixLayer& mix = to.layers[layer];
    return {additive ? mix.change : mix.mean, additive ? nullptr : &mix.weights, weight};
  }
  Blend into(std::span<Pose> poses, std::uint32_t index) const {
    return {index < poses.size() ? poses[index] : *plain->discarded, nullptr, 1};
  }
};

}  // namespace anim::detail
