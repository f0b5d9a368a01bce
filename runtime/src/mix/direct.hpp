// The shortcut: a lone clip goes straight into nodes, with no rows between. It has two forms, for a clip with any
// outputs and for runs of clips with one node each.
#pragma once

#include "mix/recipe.hpp"

namespace anim::detail {

/// Every bound node is an anim::Node. It gives false if the clip's channels or a sheet have changed since the last full
/// write, which must then follow.
bool write_direct(OutputSet& outputs, const Sample& sample, Sampler& sampler);

/// The same for a run of clips that `is_for_one_node`, each with its player's own node, which may be of any type. They
/// have been prepared with the tickets from `first` up to `end`, and `nodes` goes by ticket too.
void write_own_nodes(const Sampler& sampler, std::uint32_t first, std::uint32_t end, const Binding* const* nodes);

}  // namespace anim::detail
