#pragma once

#include <vector>

#include "clip/checker.hpp"
#include "clip/known_names.hpp"
#include "read/art_limits.hpp"

namespace animc {

/// A rig's parts in tree order, without the faulty ones. The names of their sheets go to `sheet_uses`.
std::vector<Part> read_parts(const Checker& check, const Node& spec, std::vector<NameUse>& sheet_uses);

}  // namespace animc
