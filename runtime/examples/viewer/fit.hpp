#pragma once

#include <anim/anim.hpp>
#include <optional>

/// The placement that centres a rig in a window, as large as it can be while it plays a clip. There is none if
/// the rig shows no picture.
std::optional<anim::Placement> fit(anim::Rig rig, anim::Clip clip, anim::Point window_size);
