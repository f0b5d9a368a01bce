// Any call whose whole effect a saved state holds, as a value that can be drawn at random, printed and made.
#pragma once

#include <iosfwd>

#include "anim/player.hpp"
#include "choices.hpp"

namespace anim::test {

struct Call {
  enum class Kind : std::uint8_t {
    advance,
    play,
    play_beside,
    crossfade,
    blend,
    queue,
    seek,
    speed,
    slot_speed,
    weight,
    stop,
    stop_clip,
    drop,
    pause,
    resume,
    loop,
    set,
    // Only a layer takes these.
    fade_out,
    strength,
    mask,
  };

  Kind kind = Kind::advance;
  Name layer;  ///< Empty for the player's own slots.
  Name clip;
  Name other;  ///< The second clip, a slot, a parameter or a mask.
  Time time;
  double number = 0;
  PlayOptions options;
};

/// Its arguments may be extreme or refused. Without room there are no layers, and only the clips that need none.
Call any_call(Choices& choices, bool has_room = true);
/// An advance appends to the log.
Status make(const Call& call, Player& player, EventLog& log);
std::ostream& operator<<(std::ostream& out, const Call& call);

}  // namespace anim::test
