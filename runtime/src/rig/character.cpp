// Gives a player a rig, and moves it to another version of that rig.
#include <memory>
#include <numeric>

#include "mix/values.hpp"
#include "player/listeners.hpp"
#include "player/room.hpp"
#include "rig/memory.hpp"

namespace anim {
namespace detail {
namespace {

constexpr std::uint16_t no_part = 0xffff;

std::uint32_t sum(std::uint32_t a, std::uint32_t b) { return a + std::min(b, ~0U - a); }

RoomLayout::Size end_of_tables(const Capacity& capacity) {
  return RoomLayout(capacity, true).end() + RigTables::bytes(RoomLayout::Size{capacity.targets} + 1);
}
std::size_t bytes_for(const Capacity& capacity) { return RoomLayout::bytes_for(end_of_tables(capacity)); }

/// The present room, with more wherever the rig needs it.
Capacity grown_for(const PlayerState& state, Rig rig) {
  Capacity capacity = state.outputs.room->capacity;
  const Capacity needs = rig.needs();
  for (const auto field :
       {&Capacity::targets, &Capacity::values, &Capacity::parameters, &Capacity::points, &Capacity::windows}) {
    capacity.*field = std::max(capacity.*field, needs.*field);
  }
  return capacity;
}

bool fits(const PlayerState& state, Rig rig) { return grown_for(state, rig) == state.outputs.room->capacity; }

/// Moves the player into memory that has been checked, and gives the tables there. Their parts are yet to be set.
RigTables move_to(PlayerState& state, const Capacity& capacity, std::span<std::byte> memory, const RigState& rig) {
  RoomHeader* room = aligned_room(memory.data());
  move_to_room(state, capacity, room,
               ::new (table_at<RigState>(*room, RoomLayout(capacity, true).end())) RigState(rig));
  return RigTables(*room);
}

/// Binds each part to its output, which is added if need be.
void bind_parts(PlayerState& state, const RigTables& tables) {
  const Rig rig = tables.state().rig;
  const Outputs outputs(state.outputs);
  for (std::uint32_t part = 0; part < rig.part_count(); ++part) {
    const std::uint64_t name = rig.part_at(part).hash();
    const Binding node(static_cast<Node&>(tables.parts()[part]));
    std::uint16_t index = part == ClipAccess::record(rig).own_part() ? 0 : outputs.find(name, false);
    if (index == unlinked) index = add_target(state, name, node);
    outputs[index].node = node;
    outputs[index].has_other_name = find_target_part(rig, name) != part;
  }
  std::iota(tables.order(), tables.order() + rig.part_count(), std::uint16_t{0});
}

/// A value that neither the own slots nor a layer give is its rest value, or nothing.
void clear_unless_shown(const Outputs& outputs, ValueRecord& record) {
  const Marks& marks = outputs[record.output].marks;
  if (marks.animated == 0 && (marks.held & is_covered) == 0) clear_value(outputs, record);
}

/// Ties the values to the rig's parts and rest values, which `values()` always lists.
void bind_values(PlayerState& state, Rig rig) {
  const Outputs outputs(state.outputs);
  for (ValueRecord& record : outputs.values()) {
    const PartProperty found = property_of(rig, names_of(record));
    record.part = static_cast<std::uint16_t>(found.part.value_or(0));
    record.property = found.part ? found.property : Property::none;
    record.rest = 0;
    clear_unless_shown(outputs, record);
  }
  drop_unused_values(state, {});
  std::uint32_t number = 0;
  for (const schema::RestValue& rest : rest_values_of(rig)) {
    const std::uint16_t index =
        find_or_add_value(state, {&ClipAccess::blob(rig), rest.name(), rest.attribute(), rest.target()});
    ++number;
    if (index == unlinked) continue;
    ValueRecord& record = *outputs.value(outputs[index]);
    record.rest = number;
    clear_unless_shown(outputs, record);
  }
}

/// Keeps what the game and the clips have changed, and takes the rest from the new rig.
void carry_over(Part& part, Rig old_rig, std::size_t old_index, Rig rig, std::size_t index) {
  const Part was = rest_pose_of(old_rig, old_index), rest = rest_pose_of(rig, index);
  const Sheet renamed = ClipAccess::bank(rig).sheet(ClipAccess::bank(old_rig).sheet_name(part.sheet));
  part.sheet = part.sheet == was.sheet ? rest.sheet : renamed;
  const auto carry = [&](auto... members) {
    ((part.*members = part.*members == was.*members ? rest.*members : part.*members), ...);
  };
  carry(&Part::x, &Part::y, &Part::scale_x, &Part::scale_y, &Part::angle, &Part::alpha, &Part::color, &Part::frame,
        &Part::visible, &Part::offset_x, &Part::offset_y, &Part::skew, &Part::z_index, &Part::self_color, &Part::flip_h,
        &Part::flip_v);
  part.frame = within_sheet(part.frame, part.sheet);
}

/// Puts the parts in the order of another rig that fits. New ones start at rest.
void rearrange_parts(const RigTables& tables, Rig rig) {
  const Rig old_rig = tables.state().rig;
  Part* parts = tables.parts();
  std::uint16_t* places = tables.order();  // It is sorted afresh afterwards.
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const auto place = index < old_rig.part_count() ? rig.find_part(old_rig.part_at(index)) : std::nullopt;
    places[index] = static_cast<std::uint16_t>(place.value_or(no_part));
    if (place) carry_over(parts[index], old_rig, index, rig, *place);
  }
  for (std::size_t index = 0; index < tables.size(); ++index) {
    for (std::uint16_t place = places[index]; place != no_part && places[place] != place; place = places[index]) {
      std::swap(parts[index], parts[place]);
      std::swap(places[index], places[place]);
    }
  }
  for (std::size_t index = 0; index < rig.part_count(); ++index) {
    if (places[index] != index) parts[index] = rest_pose_of(rig, index);
  }
}

void change_rig(PlayerState& state, Rig rig) {
  const RigTables tables(*state.outputs.room);
  const Outputs outputs(state.outputs);
  const auto own_name = [](Rig of) { return of.part_at(ClipAccess::record(of).own_part()); };
  if (own_name(rig) != own_name(tables.state().rig)) outputs[0].marks = {};
  rearrange_parts(tables, rig);
  tables.state().rig = rig;
  keep_outputs(state, [&outputs, &rig](std::uint32_t index) {
    if (const ValueRecord* value = outputs.value(outputs[index]))
      return key_of(outputs.rig(), names_of(*value)) == outputs.key(index);
    const std::optional<std::size_t> part = rig.find_part(name_with_hash(outputs.key(index)));
    return part && *part != ClipAccess::record(rig).own_part();
  });
  bind_parts(state, tables);
  bind_values(state, rig);
}

constexpr RigCalls rig_calls{fits, change_rig};

Error give_rig(PlayerState& state, Rig rig, std::span<std::byte> memory, const Capacity& extra) {
  if (!rig) return Error::unknown_rig;
  const Capacity capacity = rig.needs(extra);
  if (const Error error = check_limits(capacity); error != Error::none) return error;
  if (memory.size() < bytes_for(capacity)) return Error::buffer_too_small;
  const RigTables tables = move_to(state, capacity, memory, {.rig = rig, .calls = &rig_calls});
  for (std::size_t index = 0; index < tables.size(); ++index) {
    ::new (tables.parts() + index) Part(index < rig.part_count() ? rest_pose_of(rig, index) : Part{});
  }
  bind_parts(state, tables);
  bind_values(state, rig);
  return Error::none;
}

}  // namespace
}  // namespace detail

using namespace detail;

Capacity Rig::needs(Capacity extra) const {
  if (!*this) return extra;
  extra.targets = sum(extra.targets, record_->part_count() - 1);
  extra.values = sum(extra.values, record_->room_for_values());
  extra.parameters = sum(extra.parameters, record_->room_for_parameters());
  extra.points = std::max(extra.points, record_->room_for_points());
  extra.windows = std::max(extra.windows, record_->room_for_windows());
  return extra;
}

std::size_t Rig::bytes(Capacity extra) const { return bytes_for(needs(extra)); }

Character::Character() { state_of(*this).fault = Error::unknown_rig; }

Character::Character(Rig rig, std::span<std::byte> memory, Capacity extra) {
  state_of(*this).fault = give_rig(state_of(*this), rig, memory, extra);
}

Character::Character(const Library& library, Rig rig, std::span<std::byte> memory, Capacity extra)
    : Character(rig, memory, extra) {
  state_of(*this).library = &library;
}

Status Character::status() const {
  return state_of(*this).fault == Error::none && !rig() ? Error::unknown_rig : state_of(*this).fault;
}
Rig Character::rig() const { return rig_of(state_of(*this)); }

std::span<Part> Character::parts() {
  const std::optional<RigTables> tables = tables_of(*this);
  return tables ? std::span(tables->parts(), rig().part_count()) : std::span<Part>{};
}
std::span<const Part> Character::parts() const { return const_cast<Character*>(this)->parts(); }

Part* Character::part(Name name) {
  const std::optional<std::size_t> index = rig().find_part(name);
  return index ? &parts()[*index] : nullptr;
}
const Part* Character::part(Name name) const { return const_cast<Character*>(this)->part(name); }

Status Character::sheet(Name part_name, Name sheet_name) {
  if (const Status refusal = status(); !refusal) return refusal;
  Part* found = part(part_name);
  if (found == nullptr) return Error::unknown_part;
  const Sheet sheet = ClipAccess::bank(rig()).sheet(sheet_name);
  if (sheet.frames == 0 && sheet_name != Name{}) return Error::unknown_sheet;
  found->sheet = sheet;
  found->frame = within_sheet(found->frame, sheet);
  return {};
}

std::size_t Character::reload_bytes(BankView bank) const {
  return rig() ? bytes_for(grown_for(state_of(*this), bank.rig(rig().name()))) : 0;
}

Status Character::reload(BankView bank, std::span<std::byte> memory) {
  PlayerState& state = state_of(*this);
  if (!rig()) return status();
  if (!bank.rig(rig().name())) return Error::unknown_rig;
  const Capacity capacity = grown_for(state, bank.rig(rig().name()));
  if (const Error error = check_limits(capacity); error != Error::none) return error;
  if (memory.size() < bytes_for(capacity)) return Error::buffer_too_small;
  if (overlaps_room(state, static_cast<std::size_t>(end_of_tables(state.outputs.room->capacity)),
                    memory.first(bytes_for(capacity))))
    return Error::room_in_use;
  if (const Error error = check_may_report(state); error != Error::none && error != Error::destroyed) return error;

  const RigTables old(*state.outputs.room);
  const RigTables tables = move_to(state, capacity, memory, old.state());
  std::uninitialized_value_construct(std::uninitialized_copy_n(old.parts(), old.size(), tables.parts()),
                                     tables.parts() + tables.size());
  return reload(bank);
}

}  // namespace anim
