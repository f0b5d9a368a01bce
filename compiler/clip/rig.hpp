#pragma once

#include <vector>

#include "clip/checker.hpp"
#include "clip/known_names.hpp"

namespace animc {

/// The root counts.
inline constexpr std::size_t max_parts = 32'767;

/// A rig's parts in tree order, without the faulty ones. The names of their sheets go to `sheet_uses`.
std::vector<Part> read_parts(const Checker& check, const Node& spec, std::vector<NameUse>& sheet_uses);

}  // namespace animc
