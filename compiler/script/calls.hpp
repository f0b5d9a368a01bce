// One step of a script, such as `["play", "walk", {"loop": true}]`, as a call on a player.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "anim/player.hpp"

namespace animc {

struct CallTarget {
  anim::Player& player;
  std::vector<std::byte> saved;
};

using Call = std::function<anim::Status(CallTarget&)>;

/// The call refers to the step's strings. Throws a ScriptError.
Call parse_call(const nlohmann::json& step);

}  // namespace animc
