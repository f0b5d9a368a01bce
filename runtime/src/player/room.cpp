#include "player/room.hpp"

#include <algorithm>
#include <memory>

#include "anim/library.hpp"
#include "anim/player.hpp"
#include "bucket.hpp"
#include "player/listeners.hpp"
#include "player/slots.hpp"

namespace anim {
namespace detail {
namespace {

constexpr std::size_t room_alignment = 16;

static_assert(std::is_standard_layout_v<Output>);
static_assert(sizeof(RoomHeader) + sizeof(Output) + room_alignment + sizeof(void*) <= Capacity::fixed_bytes);
static_assert(sizeof(Output) + sizeof(std::uint32_t) <= Capacity::output_bytes);
static_assert(sizeof(Slot) <= Capacity::slot_bytes && sizeof(Listener) <= Capacity::callback_bytes);

std::size_t output_capacity(const Capacity& capacity) { return std::size_t{capacity.targets} + capacity.values; }

std::uint32_t& bucket_for(const RoomHeader& room, std::uint64_t hash) {
  return room.buckets[bucket_index(hash, output_capacity(room.capacity))];
}

/// Makes the output after the last one part of the table.
Output& enter_next(PlayerState& state) {
  RoomHeader& room = *state.room;
  const auto index = static_cast<std::uint32_t>(outputs(state).size());
  Output& output = room.outputs[index];
  output.work.node = &output.node;
  output.next_in_bucket = std::exchange(bucket_for(room, output.name.hash()), index + 1);
  ++(output.is_value ? room.value_count : room.target_count);
  return output;
}

template <class Item>
std::span<Item> carve(std::byte*& memory, std::size_t count) {
  auto* first = reinterpret_cast<Item*>(memory);
  std::uninitialized_value_construct_n(first, count);
  memory += count * sizeof(Item);  // NOLINT(bugprone-sizeof-expression): some items are pointers
  return {first, count};
}

RoomHeader& lay_out(Capacity capacity, std::byte* memory) {
  memory += (room_alignment - reinterpret_cast<std::uintptr_t>(memory) % room_alignment) % room_alignment;
  RoomHeader& room = carve<RoomHeader>(memory, 1).front();
  room.capacity = capacity;
  room.slots = carve<Slot>(memory, capacity.slots);
  room.nodes = carve<Node*>(memory, std::size_t{capacity.targets} + 1).data();
  room.listeners = carve<Listener>(memory, capacity.callbacks);
  room.links = carve<MixWork*>(memory, capacity.slots * output_capacity(capacity)).data();
  room.outputs = carve<Output>(memory, output_capacity(capacity)).data();
  room.unbound = carve<Output>(memory, 1).data();
  room.unbound->work.node = &room.unbound->node;
  room.buckets = carve<std::uint32_t>(memory, output_capacity(capacity)).data();
  return room;
}

bool fits_targets(const Capacity& capacity, Clip clip) {
  return capacity.targets == 0 || clip.target_count() <= capacity.targets;
}

bool overlaps(const RoomHeader& room, std::span<const std::byte> memory) {
  const auto address = [](const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
  return address(memory.data()) < address(room.buckets + output_capacity(room.capacity)) &&
         address(&room) < address(memory.data() + memory.size());
}

Error check_move(PlayerState& state, const Capacity& capacity) {
  if (all_slots(state).size() > capacity.slots) return Error::no_room_for_slot;
  if (state.listener_count > capacity.callbacks) return Error::no_room_for_callback;
  if (state.room != nullptr && state.room->value_count > capacity.values) return Error::no_room_for_values;
  bool fits =
      fits_targets(capacity, state.queued) && (state.room == nullptr || state.room->target_count <= capacity.targets);
  for (const Slot& slot : all_slots(state)) fits = fits && fits_targets(capacity, slot.clip);
  return fits ? Error::none : Error::no_room_for_targets;
}

bool is_own_node(Name target) { return target == Name{} || target == Name("."); }

/// What additive slots add to belongs to the node, so binding the same one again keeps it.
void rebind(Binding& bound, MixMemory& memory, Binding node) {
  if (bound.plain_node() != node.plain_node()) memory.rest_channels = 0;
  bound = node;
}

}  // namespace

Output* find_output(const PlayerState& state, std::uint64_t hash, bool is_value) {
  if (outputs(state).empty()) return nullptr;
  for (std::uint32_t entry = bucket_for(*state.room, hash); entry != 0;) {
    Output& output = state.room->outputs[entry - 1];
    if (output.name.hash() == hash && output.is_value == is_value) return &output;
    entry = output.next_in_bucket;
  }
  return nullptr;
}

Output* find_or_add_output(PlayerState& state, Name name, bool is_value) {
  if (Output* found = find_output(state, name.hash(), is_value)) return found;
  const RoomHeader* room = state.room;
  if (room == nullptr) return nullptr;
  if (is_value ? room->value_count == room->capacity.values : room->target_count == room->capacity.targets)
    return nullptr;
  room->outputs[outputs(state).size()] = {.name = name, .is_value = is_value};
  return &enter_next(state);
}

void keep_outputs(PlayerState& state, bool (*keep)(const Output&)) {
  if (state.room == nullptr) return;
  RoomHeader& room = *state.room;
  const std::span<Output> before = outputs(state);
  room.target_count = room.value_count = 0;
  std::fill_n(room.buckets, output_capacity(room.capacity), 0);
  for (const Output& output : before) {
    if (!keep(output)) continue;
    room.outputs[outputs(state).size()] = output;
    enter_next(state);
  }
  unlink_slots(state);
}

Error make_room_for(PlayerState& state, Clip clip) {
  if (state.room != nullptr && !fits_targets(state.room->capacity, clip)) return Error::no_room_for_targets;
  const std::uint32_t count = record_of(clip).value_count();
  if (count == 0) return Error::none;
  if (state.room == nullptr || count > state.room->capacity.values) return Error::no_room_for_values;
  std::uint32_t missing = 0;
  for (std::uint32_t index = 0; index < count; ++index) {
    if (find_output(state, clip.value_at(index).hash(), true) == nullptr) ++missing;
  }
  if (missing > state.room->capacity.values - state.room->value_count) return Error::no_room_for_values;
  for (std::uint32_t index = 0; missing > 0 && index < count; ++index) {
    find_or_add_output(state, clip.value_at(index), true);
  }
  return Error::none;
}

Links links_of(PlayerState& state, Slot& slot) {
  RoomHeader& room = *state.room;
  const schema::ClipRecord& clip = record_of(slot.clip);
  MixWork** row = room.links + slot.links * output_capacity(room.capacity);
  const Links links{{row, room.capacity.targets != 0 ? clip.target_count() : 0},
                    {row + room.capacity.targets, clip.value_count()}};
  if (slot.linked) return links;
  slot.linked = true;
  for (std::size_t index = 0; index < links.targets.size(); ++index) {
    Output* target = find_output(state, slot.clip.target_at(index).hash(), false);
    links.targets[index] = &(target != nullptr ? *target : *room.unbound).work;
  }
  for (std::uint32_t index = 0; index < links.values.size(); ++index) {
    const ValueNames names = value_names(slot.clip, index);
    Output& value = *find_output(state, names.full.hash(), true);
    value.name = names.full;
    value.attribute = names.attribute;
    value.attribute_target = names.target.hash();
    links.values[index] = &value.work;
  }
  return links;
}

void unlink_slots(PlayerState& state) {
  for (Slot& slot : all_slots(state)) slot.linked = false;
  state.plan = Plan::stale;
}

}  // namespace detail

Status Player::reserve(Capacity capacity, std::span<std::byte> memory) {
  using namespace detail;
  if (capacity.slots > Capacity::max_slots) return Error::no_room_for_slot;
  if (capacity.callbacks > Capacity::max_callbacks) return Error::no_room_for_callback;
  if (memory.size() < capacity.bytes()) return Error::buffer_too_small;
  if (state_.room != nullptr && overlaps(*state_.room, memory.first(capacity.bytes()))) return Error::room_in_use;
  capacity.slots = std::max(capacity.slots, Capacity::built_in_slots);
  capacity.callbacks = std::max(capacity.callbacks, Capacity::built_in_callbacks);
  if (const Error error = check_move(state_, capacity); error != Error::none) return error;

  RoomHeader& room = lay_out(capacity, memory.data());
  std::ranges::copy(all_slots(state_), room.slots.begin());
  std::ranges::copy(listeners(state_), room.listeners.begin());
  for (std::size_t index = 0; index < room.slots.size(); ++index) {
    room.slots[index].links = static_cast<std::uint8_t>(index);
  }
  const std::span<const Output> moved = outputs(state_);
  state_.room = &room;
  for (const Output& output : moved) {
    room.outputs[outputs(state_).size()] = output;
    enter_next(state_);
  }
  unlink_slots(state_);
  return {};
}

Player& Player::target(Binding node) {
  detail::rebind(state_.node, state_.memory, node);
  state_.plan = detail::Plan::stale;
  return *this;
}

Status Player::target(Name id) {
  if (state_.library == nullptr) return Error::no_library;
  const Binding node = state_.library->find_node(id.text());
  if (!node) return Error::unknown_node;
  target(node);
  return {};
}

Status Player::bind(Name name, Binding node) {
  if (detail::is_own_node(name)) {
    target(node);
    return {};
  }
  if (!node && !bound(name)) return {};
  const Name key({}, name.hash());
  if (detail::find_or_add_output(state_, key, false) == nullptr) {
    detail::keep_outputs(state_, [](const detail::Output& output) { return output.is_value || output.node; });
  }
  detail::Output* output = detail::find_or_add_output(state_, key, false);
  if (output == nullptr) return Error::no_room_for_targets;
  detail::rebind(output->node, output->memory, node);
  detail::unlink_slots(state_);
  return {};
}

Binding Player::bound(Name name) const {
  if (detail::is_own_node(name)) return target();
  const detail::Output* output = detail::find_output(state_, name.hash(), false);
  return output != nullptr ? output->node : Binding{};
}

}  // namespace anim
