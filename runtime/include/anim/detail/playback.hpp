// A clock with its slots, fade and queue. A player has one of its own, and one in each layer. Nothing here is API.
#pragma once

#include <array>
#include <cstdint>

#include "anim/clip.hpp"
#include "anim/mask.hpp"

namespace anim::schema {
struct Blend;
struct Point;
}  // namespace anim::schema

namespace anim::detail {

inline constexpr std::uint32_t built_in_slot_count = 4;
/// Stands for a length or a time that was not given.
inline constexpr std::int64_t no_time = -1;

/// A playing clip. Its time is (clock - offset) * rate + lead.
struct Slot {
  Clip program;  ///< The clip or, on a rig, the clip's rig program.
  std::int64_t offset = 0, lead = 0;
  double rate = 1;  ///< `speed`. For a blend, that times the blend's unit of time over its present duration.
  float weight = 1;
  std::uint32_t name = 0;
  std::uint32_t serial = 0;  ///< Tells it from any slot that a handler may put in its place.
  std::uint8_t seat = 0;     ///< Which links and BlendState in the room are this slot's. No two share one.
  Loop loop = Loop::once;
  bool reverse : 1 = false;
  bool additive : 1 = false;
  bool hold : 1 = false;
  bool chosen_loop : 1 = false;  ///< By the game, and not taken from the clip.
  bool chosen_speed : 1 = false;
  bool has_finished : 1 = false;   ///< It is held on its last pose.
  bool is_finishing : 1 = false;   ///< It is additive, and the coming write leaves its last pose on the nodes.
  bool has_left_pose : 1 = false;  ///< That write is done.
  bool is_linked : 1 = false;      ///< Its links are up to date.
  bool is_blend : 1 = false;
  bool has_motion : 1 = false;
  bool is_passing : 1 = false;         ///< An advance is reporting the windows that it passes.
  bool owes_start_events : 1 = false;  ///< Its events at 0 have fired, but no log has them yet.
  double speed = 1;
};

/// The clip that waits for the base slot, with its options.
struct Queued {
  Clip program;
  double speed = -1;  ///< Below 0 for the clip's own.
  std::int64_t time = 0, fade = no_time, out = no_time;
  float weight = 1;
  std::uint32_t serial = 0;
  bool has_loop = false;
  Loop loop = Loop::once;
  bool reverse = false, additive = false, hold = false;
};

/// The slots lie in three runs: those that are playing, the old ones of a fade, and spent ones. A spent slot has
/// finished, and stays only while its last pose may still be needed.
struct Playback {
  std::int64_t clock = 0;
  /// Before this reading of the clock an advance has nothing to report or to end.
  std::int64_t quiet_until = -max_ticks;
  double rate = 1;
  std::uint8_t slot_count = 0, old_count = 0, spent_count = 0;
  bool paused = false;
  bool fading = false;
  bool overrides_loop = false;
  Loop loop = Loop::once;
  bool is_fade_new : 1 = false;      ///< The fade has had no write yet.
  bool is_fading_out : 1 = false;    ///< The fade is to nothing.
  bool is_handing_over : 1 = false;  ///< The base slot has finished, and the layer is yet to fade out by its `out`.
  std::array<Slot, built_in_slot_count> built_in_slots{};
  std::int64_t fade_start = 0, fade_length = 0;
  std::int64_t out = no_time;  ///< The option of the clip in the base slot.
  Queued queued;
};

struct LayerState {
  static constexpr std::size_t max_name_size = 47;

  Playback playback;
  Mask mask;
  std::uint64_t hash = 0;
  float strength = 1;
  bool has_mask_weights = false;  ///< The room has the mask's weight for each output.
  std::uint8_t name_size = 0;
  std::array<char, max_name_size> name{};
};

struct PointWeight {
  float weight;
  std::uint32_t point;
};

/// What the parameters make of the blend in one slot. In the room, its PointWeights above 0 follow it, the heaviest
/// first.
struct BlendState {
  const schema::Blend* blend;
  const schema::Point* points;
  const std::uint32_t* words;
  std::array<std::uint64_t, 2> parameters;  ///< The hashes of their names.
  double duration;                          ///< In ticks.
  std::int64_t next_moment;                 ///< The slot's time before which nothing happens.
  std::uint64_t weight_count;
};

struct Parameter {
  std::uint64_t name;
  double number;
};

/// A window whose enter has been reported, to the listeners or to a log, and whose exit has not.
struct OpenWindow {
  Clip clip;  ///< Empty if a reload has taken the window away.
  std::uint64_t name;
  std::uint32_t index, serial;
  float weight;
  std::uint8_t level, place;  ///< Of its slot.
  bool is_heard : 1, is_logged : 1;
  bool is_stale : 1;  ///< A reload has taken the window away, so `clip` lasts only until the listeners hear the exit.
};

}  // namespace anim::detail
