#pragma once

#include "mix/recipe.hpp"

namespace anim::detail {

/// The one shortcut: a lone clip goes straight into Nodes and values, with no rows between. Every bound node is an
/// anim::Node. It gives false if the clip's channels or a sheet have changed since the last full write, which must then
/// follow.
bool write_direct(OutputSet& outputs, const Sample& sample, Sampler& sampler);

}  // namespace anim::detail
