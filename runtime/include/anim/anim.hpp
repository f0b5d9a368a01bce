// The whole runtime. Nothing in it allocates, throws or keeps global state.
#pragma once

#include "anim/actor.hpp"
#include "anim/bank.hpp"
#include "anim/character.hpp"
#include "anim/library.hpp"
#include "anim/mesh.hpp"
#include "anim/player.hpp"
#include "anim/stage.hpp"
#include "anim/tick.hpp"
#include "anim/timeline.hpp"
