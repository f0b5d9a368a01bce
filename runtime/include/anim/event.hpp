#pragma once

#include "anim/clip.hpp"
#include "anim/function.hpp"

namespace anim {

class Player;

/// What a listener, hook or `on_end` callback is told. When a clip has finished, `name` is empty and `at` is its
/// duration.
struct Event : ClipEvent {
  Clip clip;
  float weight;  ///< Of the clip's slot.
  Player& player;
};

using Callback = Function<void, const Event&>;

/// Listeners of this name hear every event.
inline constexpr Name any_event = "event";

}  // namespace anim
