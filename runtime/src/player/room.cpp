// Gives a player its room and its nodes, and follows it when it moves.
#include "player/room.hpp"

#include <memory>

#include "player/blends.hpp"
#include "player/listeners.hpp"
#include "player/windows.hpp"

namespace anim {
namespace detail {
namespace {

static_assert(std::is_trivially_copyable_v<PlayerState> && alignof(RigState) <= RoomLayout::alignment);

std::uintptr_t address_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

bool is_own_node(Name target) { return target == Name{} || target == Name("."); }

void release_fixed_room(PlayerState& state) {
  if (state.has_fixed_room && !has_lost_room(state)) state.outputs.room->owner = nullptr;
  state.has_fixed_room = false;
}

/// What lies under additive slots and layers belongs to the node, so binding the same one again keeps it.
void rebind(PlayerState& state, std::uint32_t index, Binding node) {
  const Outputs outputs(state.outputs);
  Output& output = outputs[index];
  if (output.node.object() != node.object()) output.marks.held = output.marks.pinned = output.marks.written = 0;
  output.node = node;
  state.is_direct = state.is_one_node = false;
}

void drop_unbound_targets(PlayerState& state) {
  const Outputs outputs(state.outputs);
  if (outputs.room() == nullptr) return;
  keep_outputs(state, [&outputs](std::uint32_t index) { return outputs[index].value != 0 || outputs[index].node; });
}

Error check_clips_fit(PlayerState& state, const Capacity& capacity) {
  Error error = Error::none;
  const auto check = [&](Clip program) {
    if (!program) return;
    if (capacity.targets != 0 && program.target_count() > capacity.targets) error = Error::no_room_for_targets;
    if (details_of(program).open_windows() > capacity.windows) error = Error::no_room_for_windows;
    if (program.point_count() > capacity.points) error = Error::no_room_for_parameters;
  };
  for_each_level(state, [&check](Level level) {
    check(level->queued.program);
    for (const Slot& slot : level.all_slots()) check(slot.program);
  });
  return error;
}

Status reserve_in(PlayerState& state, const Capacity& capacity, std::span<std::byte> memory) {
  if (rig_of(state)) return Error::has_rig;
  if (state.fault != Error::none && state.fault != Error::destroyed && state.fault != Error::room_taken)
    return state.fault;
  if (const Error error = check_limits(capacity); error != Error::none) return error;
  if (memory.size() < capacity.bytes()) return Error::buffer_too_small;
  const RoomHeader* room = state.outputs.room;
  if (room != nullptr &&
      overlaps_room(state, static_cast<std::size_t>(layout_of(*room).end()), memory.first(capacity.bytes()))) {
    return Error::room_in_use;
  }
  drop_unbound_targets(state);
  drop_unused_values(state, {});
  if (room != nullptr && std::uint32_t{room->output_count} - room->value_count > capacity.targets)
    return Error::no_room_for_targets;
  if (const Error error = check_fits(state, capacity); error != Error::none) return error;
  if (const Error error = check_clips_fit(state, capacity); error != Error::none) return error;
  move_to_room(state, capacity, aligned_room(memory.data()), nullptr);
  for_each_level(state, [](Level level) {
    for (const Slot& slot : level.all_slots()) {
      if (slot.is_blend) start_blend(level, slot);
    }
  });
  if (state.fault == Error::room_taken) state.fault = Error::none;
  return {};
}

}  // namespace

Error check_limits(const Capacity& capacity) {
  if (capacity.slots > Capacity::max_slots) return Error::no_room_for_slot;
  if (RoomLayout(capacity, false).slot_count() > Capacity::max_slots_in_all) return Error::no_room_for_layer;
  if (capacity.callbacks > Capacity::max_callbacks) return Error::no_room_for_callback;
  if (capacity.targets > Capacity::max_outputs) return Error::no_room_for_targets;
  if (capacity.values > Capacity::max_outputs - capacity.targets) return Error::no_room_for_values;
  if (capacity.parameters > Capacity::max_outputs || capacity.points > schema::max_points)
    return Error::no_room_for_parameters;
  return capacity.windows > Capacity::max_outputs ? Error::no_room_for_windows : Error::none;
}

Error check_fits(PlayerState& state, const Capacity& capacity) {
  const RoomLayout layout(capacity, false);
  bool has_slots = true;
  for_each_level(state, [&](Level level) { has_slots &= level.all_slots().size() <= layout.slots_per_level(); });
  if (!has_slots) return Error::no_room_for_slot;
  if (state.layer_count > capacity.layers) return Error::no_room_for_layer;
  if (state.listener_count > std::max(capacity.callbacks, Capacity::built_in_callbacks))
    return Error::no_room_for_callback;
  if (Outputs(state.outputs).values().size() > capacity.values) return Error::no_room_for_values;
  if (parameters_of(state).size() > capacity.parameters) return Error::no_room_for_parameters;
  return open_windows(state).size() > layout.window_count() ? Error::no_room_for_windows : Error::none;
}

bool overlaps_room(const PlayerState& state, std::size_t size, std::span<const std::byte> memory) {
  const std::uintptr_t room = address_of(state.outputs.room);
  return address_of(memory.data()) < room + size && room < address_of(memory.data()) + memory.size();
}

RoomHeader* aligned_room(std::byte* memory) {
  return reinterpret_cast<RoomHeader*>(memory + (RoomLayout::aligned(address_of(memory)) - address_of(memory)));
}

void seat_slots(Level level) {
  const std::span<Slot> storage = level.storage();
  for (std::size_t index = 0; index < storage.size(); ++index)
    storage[index].seat = static_cast<std::uint8_t>(level.index * storage.size() + index);
}

void move_to_room(PlayerState& state, Capacity capacity, RoomHeader* memory, RigState* rig) {
  capacity.slots = std::max(capacity.slots, Capacity::built_in_slots);
  const RoomLayout layout(capacity, rig != nullptr);
  release_fixed_room(state);
  PlayerState before = state;
  std::memset(static_cast<void*>(memory), 0, static_cast<std::size_t>(layout.end()));
  RoomHeader& room = *::new (memory) RoomHeader{
      .owner = &state, .rig = rig, .capacity = capacity, .layers_start = static_cast<std::uint32_t>(layout.layers())};
  state.outputs.room = &room;
  state.has_slots_in_room = layout.has_slots();
  state.has_listeners_in_room = layout.has_listeners();

  for_each_level(state, [&before](Level level) {
    const Level old{before, level.index};
    if (level.is_layer()) level.layer() = old.layer();
    std::ranges::copy(old.all_slots(), level.storage().begin());
    seat_slots(level);
  });
  std::ranges::copy(listeners_of(before), listeners_of(state).begin());
  if (const RoomHeader* old = before.outputs.room) {
    room.parameter_count = old->parameter_count;
    room.window_count = old->window_count;
    room.has_blend_bases = old->has_blend_bases;
    std::ranges::copy(parameters_of(before), parameters_of(state).begin());
    std::ranges::copy(open_windows(before), open_windows(state).begin());
    const Outputs from(before.outputs), to(state.outputs);
    for (std::uint32_t index = 0; index < from.size(); ++index) copy_output(from, index, to, state.layer_count);
  }
  note_new_outputs(state);
  note_new_timing(state);
}

void give_up_room(PlayerState& state) {
  PlayerState bare{.fault = state.fault == Error::none ? Error::room_taken : state.fault, .library = state.library};
  bare.outputs.own.node = state.outputs.own.node;
  bare.handler_depth = state.handler_depth;
  bare.log = state.log;
  bare.last_listener = state.last_listener;
  bare.last_serial = state.last_serial;
  state = bare;
}

void leave_room(RoomHeader& room) {
  PlayerState* owner = std::exchange(room.owner, nullptr);
  if (owner != nullptr && owner->has_fixed_room && owner->outputs.room == &room) give_up_room(*owner);
}

}  // namespace detail

using namespace detail;

Player& Player::operator=(Player&& other) noexcept {
  if (this == &other) return *this;
  release_fixed_room(state_);
  // The room of a destroyed player may be gone, unless it is a Room, which would have said so.
  PlayerState& from = state_of(other);
  const bool has_room = from.outputs.room != nullptr && (from.fault == Error::none || from.has_fixed_room);
  const std::uint64_t last_listener = std::max(state_.last_listener, from.last_listener);
  state_ = std::exchange(from, PlayerState{.library = from.library, .last_listener = from.last_listener});
  state_.last_listener = last_listener;
  if (has_room) state_.outputs.room->owner = &state_;
  return *this;
}

void Player::leave_fixed_room() { release_fixed_room(state_); }

void Player::follow_move(const void* from, void* to, std::size_t size) {
  const auto moved = [=](void* pointer) {
    const std::uintptr_t offset = address_of(pointer) - address_of(from);
    return offset < size ? static_cast<std::byte*>(to) + offset : pointer;
  };
  state_.outputs.room = static_cast<RoomHeader*>(moved(state_.outputs.room));
  const Outputs outputs(state_.outputs);
  if (outputs.room() != nullptr) outputs.room()->owner = &state_;
  for (std::uint32_t index = 0; index < outputs.size(); ++index) {
    Binding& node = outputs[index].node;
    node = {moved(node.object()), node.access()};
  }
}

Status Player::reserve(Capacity capacity, std::span<std::byte> memory) {
  return reserve_in(state_of(*this), capacity, memory);
}

Status Player::reserve_fixed(Capacity capacity, RoomHeader& room) {
  if (room.owner != nullptr) return Error::room_in_use;
  const Status status = reserve(capacity, {reinterpret_cast<std::byte*>(&room), capacity.bytes()});
  if (status) state_.has_fixed_room = true;
  return status;
}

Player& Player::target(Binding node) {
  if (PlayerState& state = state_of(*this); !rig_of(state)) rebind(state, 0, node);
  return *this;
}

Status Player::target(Name id) {
  if (state_.library == nullptr) return Error::no_library;
  const Binding node = state_.library->find_node(id.text());
  return node ? bind({}, node) : Error::unknown_node;
}

Status Player::bind(Name name, Binding node) {
  PlayerState& state = state_of(*this);
  if (rig_of(state)) return Error::has_rig;
  if (state.fault != Error::none && state.fault != Error::destroyed) return state.fault;
  const Outputs outputs(state.outputs);
  if (const std::uint16_t found = is_own_node(name) ? 0 : outputs.find(name.hash(), false); found != unlinked) {
    rebind(state, found, node);
    return {};
  }
  if (!node) return {};
  const RoomHeader* room = outputs.room();
  const auto is_full = [room] {
    return room == nullptr || std::uint32_t{room->output_count} - room->value_count == room->capacity.targets;
  };
  if (is_full()) drop_unbound_targets(state);
  if (is_full()) return Error::no_room_for_targets;
  add_target(state, name.hash(), node);
  state.is_current = false;
  return {};
}

Binding Player::bound(Name name) const {
  const Outputs outputs(state_of(*this).outputs);
  const std::uint16_t found = is_own_node(name) ? 0 : outputs.find_target(name.hash());
  return found != unlinked ? outputs[found].node : Binding{};
}

}  // namespace anim
