// The whole runtime. Nothing in it allocates, throws or keeps global state.
#pragma once

#include "anim/bank.hpp"
#include "anim/library.hpp"
#include "anim/player.hpp"
#include "anim/stage.hpp"
#include "anim/timeline.hpp"
