// How the types of anim.h and those of the C++ runtime stand for each other.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "anim/anim.h"
#include "anim/anim.hpp"

namespace anim::c {

/// The C++ type that a C handle points to, or that a C struct has the layout of. layouts.cpp checks the layouts.
template <class C>
struct Twin;
#define ANIM_TWIN(c_type, cpp_type) \
  template <>                       \
  struct Twin<c_type> : std::type_identity<cpp_type> {};
ANIM_TWIN(anim_bank, OpenResult)
ANIM_TWIN(anim_library, Library)
ANIM_TWIN(anim_log, EventLog)
ANIM_TWIN(anim_node, Node)
ANIM_TWIN(anim_player, Player)
ANIM_TWIN(anim_pose, Pose)
ANIM_TWIN(anim_quad, Quad)
ANIM_TWIN(anim_run, Run)
ANIM_TWIN(anim_stage, Stage)
ANIM_TWIN(anim_vertex, Vertex)
ANIM_TWIN(anim_weighted_pose, WeightedPose)
#undef ANIM_TWIN

template <class C>
auto* twin(C* pointer) {
  return reinterpret_cast<typename Twin<C>::type*>(pointer);
}
template <class C>
auto* twin(const C* pointer) {
  return reinterpret_cast<const typename Twin<C>::type*>(pointer);
}

inline anim_player* handle(Player* player) { return reinterpret_cast<anim_player*>(player); }
inline const anim_clip* handle(Clip clip) { return std::bit_cast<const anim_clip*>(clip); }
inline Clip clip_of(const anim_clip* clip) { return std::bit_cast<Clip>(clip); }
inline BankView view_of(const anim_bank* bank) { return bank != nullptr ? BankView(**twin(bank)) : BankView(); }

/// Null if the player is, or has no rig.
Character* character_of(anim_player* player);
inline const Character* character_of(const anim_player* player) {
  return character_of(const_cast<anim_player*>(player));
}

/// The twin of anim_attributed_node.
struct AttributedNode : Node {
  void (*setter)(void* user, const char* name, float number);
  void* user;

  void set_attribute(Name name, float number) const;
};

template <class... Pointers>
bool any_null(Pointers... pointers) {
  return ((pointers == nullptr) || ...);
}
/// An array may be null only if it has no items.
inline bool is_missing(const void* array, std::size_t count) { return array == nullptr && count > 0; }

constexpr anim_status code(Status status) { return static_cast<anim_status>(status.error()); }
/// For the calls that give their player back in place of a status.
inline anim_status code(const Player& player) { return player.destroyed() ? ANIM_DESTROYED : ANIM_OK; }

/// Only for text in a blob, which always ends with a NUL.
inline const char* text_of(std::string_view text) { return text.empty() ? "" : text.data(); }
inline const char* text_of(Name name) { return text_of(name.text()); }
inline const char* text_or_null(Name name) { return name.empty() ? nullptr : name.text().data(); }

/// For the names of layers and players, which lie in their owners without a NUL.
inline void copy_name(Name name, char* to) {
  to[name.text().copy(to, std::min<std::size_t>(name.text().size(), ANIM_NAME_SIZE - 1))] = '\0';
}

inline Time time_of(double milliseconds) { return Milliseconds(milliseconds); }
inline double milliseconds_of(Ticks time) { return Milliseconds(time).count(); }

constexpr bool is_loop(anim_loop loop) { return loop >= ANIM_DEFAULT_LOOP && loop <= ANIM_PINGPONG; }
constexpr std::optional<Loop> loop_of(anim_loop loop) {
  return loop == ANIM_DEFAULT_LOOP ? std::nullopt : std::optional(static_cast<Loop>(loop - ANIM_ONCE));
}
constexpr anim_loop constant_of(std::optional<Loop> loop) {
  return loop ? static_cast<anim_loop>(*loop) + ANIM_ONCE : ANIM_DEFAULT_LOOP;
}

inline Capacity capacity_of(const anim_capacity* given) {
  if (given == nullptr) return {};
  auto capacity = std::bit_cast<Capacity>(*given);
  capacity.slots = std::max(capacity.slots, Capacity::built_in_slots);
  capacity.callbacks = std::max(capacity.callbacks, Capacity::built_in_callbacks);
  return capacity;
}

inline anim_cue cue_of(const ClipEvent& event) {
  const double at = milliseconds_of(event.at);
  return {text_of(event.name), text_of(event.hook), at, at, std::bit_cast<anim_data>(event.data)};
}

/// Empty if `callback` is null.
Callback callback_of(anim_callback callback, void* user);

/// Fills the caller's array. `list` is called with a function that gives the next item's place, or null past the end.
template <class Item, class List>
anim_status fill(Item* items, std::size_t capacity, std::size_t* count, List list) {
  if (is_missing(items, capacity) || count == nullptr) return ANIM_NULL_ARGUMENT;
  *count = 0;
  list([&]() -> Item* { return (*count)++ < capacity ? items + (*count - 1) : nullptr; });
  return *count <= capacity ? ANIM_OK : ANIM_BUFFER_TOO_SMALL;
}

/// The same for names in a blob. `list` is called with a function that takes each Name.
template <class List>
anim_status fill_names(const char** names, std::size_t capacity, std::size_t* count, List list) {
  return fill(names, capacity, count, [&](auto next) {
    list([&](Name name) {
      if (const char** place = next()) *place = text_of(name);
    });
  });
}

}  // namespace anim::c
