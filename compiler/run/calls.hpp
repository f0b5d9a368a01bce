// One step of a script, such as `["play", "walk", {"loop": true}]`, as a call on a player or a layer.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <set>

#include "run/game.hpp"

namespace animc {

using Call = std::function<anim::Status(Game&)>;

/// The call refers to the step's JSON. Any layer that it names is added to `layers`. Throws a ScriptError.
Call parse_call(const nlohmann::json& step, std::set<std::string_view>& layers);

}  // namespace animc
