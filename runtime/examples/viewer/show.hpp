#pragma once

#include "textures.hpp"
#include "window.hpp"

/// Plays a clip on a rig over and over until a key is pressed, and gives that key. An empty clip shows the rest pose.
SDL_Keycode show(Window& window, Textures& textures, anim::Rig rig, anim::Clip clip, anim::Placement placement);
