// One step of a script, such as `["play", "walk", {"loop": true}]`, as a call on a player.
#pragma once

#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "anim/player.hpp"

namespace animc {

struct CallTarget {
  anim::Player& player;
  std::vector<std::byte> saved;
  /// The script's own listeners by name. `off` spares the others, which write the report.
  std::map<std::string_view, anim::Subscription> handlers;
};

using Call = std::function<anim::Status(CallTarget&)>;

/// The call refers to the step's strings. Throws a ScriptError.
Call parse_call(const nlohmann::json& step);

}  // namespace animc
