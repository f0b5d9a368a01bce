#pragma once

#include <anim/anim.hpp>
#include <vector>

/// The clips that are named after a rig, and then others that fit it, the nearest name first. It borrows from other
/// rigs only if it has no clips of its own. Last comes the empty clip, which shows the rest pose.
std::vector<anim::Clip> clips_for(anim::Rig rig, anim::BankView bank);
