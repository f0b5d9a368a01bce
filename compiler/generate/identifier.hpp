// Any text -> a C++ identifier that no keyword or common macro can disturb.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "anim/name.hpp"

namespace animc {

/// The text in snake_case, as ASCII source: `hero/runFast` is `hero_run_fast`. Different texts may give the same one.
std::string identifier_for(std::string_view text);

/// The same, for a namespace that lies in no other: `time` is `time_`.
std::string namespace_for(std::string_view text);

/// One for each name, all different. Where names would share an identifier, each gets its hash appended and none keeps
/// the short form. So when names are added, an identifier either means what it did or stops compiling.
std::vector<std::string> distinct_identifiers(std::span<const anim::Name> names);

/// Whether generated code can be put in this namespace, such as `game::names`.
bool is_namespace_name(std::string_view name);

}  // namespace animc
