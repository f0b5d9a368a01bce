// Where the sampler puts a clip's channels: straight into nodes, or into a mix.
#pragma once

#include "anim/binding.hpp"
#include "sample/blend.hpp"

namespace anim::detail {

/// The mixer's scratch space for one node or value.
struct MixWork {
  /// The playing slots and those that are fading out each have a mean, and a sum of their additive ones.
  enum Layer : std::uint8_t { mean = 0, change = 1, old = 2, old_change = 3 };

  std::array<Blend, 4> layers;
  const Binding* node = nullptr;
};

struct ToNodes {
  Node* const* nodes;      ///< The own node, then one for each of the clip's targets. Null for the lookup's.
  MixWork* const* values;  ///< Each is added to its empty mean.
};

/// One slot's part in a mix.
struct ToMix {
  Blend* own;
  const Binding* own_node;
  MixWork* const* targets;  ///< Null to leave them out.
  MixWork* const* values;
  float weight;
  MixWork::Layer layer;
};

}  // namespace anim::detail
