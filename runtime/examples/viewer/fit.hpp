#pragma once

#include <anim/anim.hpp>

/// The placement that centres a rig in a window, as large as it can be while it plays a clip.
anim::Placement fit(anim::Rig rig, anim::Clip clip, anim::Point window_size);
