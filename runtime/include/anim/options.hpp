// The arguments of a player's calls.
#pragma once

#include <optional>

#include "anim/event.hpp"

namespace anim {

inline constexpr Name base_slot = "base";
inline constexpr Name blend_a_slot = "blend-a";
inline constexpr Name blend_b_slot = "blend-b";

/// A clip argument: a handle, or a name to look up in the player's Library.
struct ClipRef {
  ClipRef(Clip handle) : clip(handle) {}
  template <std::convertible_to<Name> Text>
  ClipRef(const Text& text) : name(text) {}

  Clip clip;
  Name name;
};

/// The clock's reading at which a slot's time is 0: a duration, or `anim::now`.
struct Offset {
  enum class Kind : std::uint8_t { automatic, now, fixed };

  constexpr Offset() = default;
  constexpr explicit Offset(Kind which) : kind(which) {}
  template <class Rep, class Period>
  constexpr Offset(std::chrono::duration<Rep, Period> reading) : kind(Kind::fixed), time(reading) {}

  Kind kind = Kind::automatic;
  Time time;
};

/// Starts a slot at its own time 0, whatever the clock says.
inline constexpr Offset now{Offset::Kind::now};

struct PlayOptions {
  Name slot = base_slot;
  float weight = 1;
  std::optional<Loop> loop = {};     ///< Else the player's, else the clip's.
  std::optional<double> speed = {};  ///< Else the clip's.
  bool restart = false;              ///< Starts again even if the slot already holds the clip.
  std::optional<Time> time = {};     ///< The slot's time to start at.
  Offset offset = {};
  bool reverse = false;   ///< Mirrors the position and the events' moments.
  bool additive = false;  ///< Adds the clip's change since position 0 on top of the other slots.
  Callback on_end = {};
};

struct SeekOptions {
  bool fire = false;  ///< A forward seek fires the events that it passes.
};

}  // namespace anim
