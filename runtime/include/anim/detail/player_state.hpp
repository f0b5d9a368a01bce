// A Player's data. It is here only so that games can keep players by value; nothing in it is API.
#pragma once

#include <array>
#include <cstdint>

#include "anim/binding.hpp"
#include "anim/capacity.hpp"
#include "anim/event.hpp"

namespace anim {
class Library;
}

namespace anim::detail {

struct Slot {
  Clip clip;
  std::int64_t offset = 0;
  double speed = 1;
  std::int32_t trim = 0;   ///< Ticks added to its time, so that a seek is exact at any speed.
  std::uint8_t links = 0;  ///< Its row in the room's table of links.
  Loop loop : 2 = Loop::once;
  bool reverse : 1 = false;
  bool additive : 1 = false;
  bool chosen_loop : 1 = false;  ///< By the game, and not taken from the clip.
  bool chosen_speed : 1 = false;
  bool linked : 1 = false;
  std::uint16_t serial = 0;  ///< Tells it from a slot that a handler has put in its place.
  float weight = 1;
  std::uint32_t name = 0;
};

struct Listener {
  std::uint64_t key = 0;  ///< 0 if unused.
  Callback callback;
};

/// Continuous channels, as compact as a Node keeps them.
struct HeldChannels {
  std::array<float, 6> numbers{};
  Color color;
};

/// What the mixer remembers of one node or value between frames. Saved states hold it as it is.
struct MixMemory {
  HeldChannels fade_from;  ///< Where a fade starts, for channels that no old slot drives.
  HeldChannels rest;       ///< What additive slots add to, for channels that no other slot drives.
  std::int32_t fade_from_frame = 0;
  std::uint16_t fade_from_visible = 0;
  std::uint16_t fade_from_channels = 0;
  std::uint16_t rest_channels = 0;
  std::uint16_t faded_in_channels = 0;  ///< Those that the new slots have driven during this fade.
};

/// How the next pose is written. Any change to the slots or the bindings makes it stale.
enum class Plan : std::uint8_t {
  stale,
  one_node,  ///< One slot with a clip of one batch, straight into one Node.
  direct,    ///< One slot, straight into any nodes and values.
  mean,      ///< The weighted mean of the slots.
  own_mean,  ///< That, of short clips from one blob that write only the own node.
  layered,   ///< That, with a fade or additive slots.
};

struct RoomHeader;

/// What a frame reads comes first.
struct PlayerState {
  std::int64_t clock = 0;
  /// Before this reading no event fires and no slot ends. -max_ticks when paused, idle or inside a handler.
  std::int64_t quiet_until = -max_ticks;
  double rate = 1;
  Binding node;
  RoomHeader* room = nullptr;
  Plan plan = Plan::stale;
  std::uint8_t slot_count = 0;
  std::uint8_t old_slot_count = 0;  ///< The slots that are fading out lie after the others.
  std::uint8_t handler_depth = 0;
  bool paused : 1 = false;
  bool destroyed : 1 = false;
  bool fading : 1 = false;
  bool overrides_loop : 1 = false;
  Loop loop : 2 = Loop::once;
  std::uint16_t listener_count = 0;
  std::array<Slot, Capacity::built_in_slots> built_in_slots{};

  const Library* library = nullptr;
  Clip queued;
  std::int64_t fade_start = 0, fade_length = 0;
  MixMemory memory;
  std::uint16_t last_serial = 0, last_subscription = 0;
  std::array<Listener, Capacity::built_in_callbacks> built_in_listeners{};
};

}  // namespace anim::detail
