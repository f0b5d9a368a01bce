// The JSON that `animc run` prints.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "run/game.hpp"

namespace animc {

/// An event, or a window's enter or exit.
nlohmann::json report_json(const anim::Report& report);
/// All of a step's line but its reports and its refusal.
nlohmann::json state_json(Game& game);

}  // namespace animc
