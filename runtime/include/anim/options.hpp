// The arguments of a player's calls.
#pragma once

#include <optional>

#include "anim/event.hpp"
#include "anim/mask.hpp"

namespace anim {

inline constexpr Name base_slot = "base";
inline constexpr Name blend_a_slot = "blend-a";
inline constexpr Name blend_b_slot = "blend-b";

/// A clip argument: a handle, or a name to look up in the player's library and then in its rig's blob.
struct ClipRef {
  ClipRef(Clip handle) : clip(handle) {}
  template <std::convertible_to<Name> Text>
  ClipRef(const Text& text) : name(text) {}

  Clip clip;
  Name name;
};

/// A mask argument: a handle, a name to look up in the player's blobs, or `nullptr` for no mask.
struct MaskRef {
  MaskRef(std::nullptr_t) : is_none(true) {}
  MaskRef(Mask handle) : mask(handle) {}
  template <std::convertible_to<Name> Text>
  MaskRef(const Text& text) : name(text) {}

  Mask mask;
  Name name;
  bool is_none = false;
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
  bool hold = false;              ///< A `once` slot stays on its last pose when it has finished.
  std::optional<Time> out = {};   ///< Only on a layer: when the clip finishes, the layer fades out over this long.
  std::optional<Time> fade = {};  ///< Only for `queue`: the clip fades in over this long.
};

struct SeekOptions {
  bool fire = false;        ///< A forward seek fires the events that it passes.
  EventLog* log = nullptr;  ///< They are appended here too.
};

}  // namespace anim
