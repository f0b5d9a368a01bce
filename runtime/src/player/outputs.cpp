// Adds and removes a player's outputs, and links slots to them.
#include "mix/values.hpp"
#include "player/room.hpp"

namespace anim::detail {
namespace {

/// Makes the output after the last one part of the table. Its Output is set already.
std::uint16_t enter_next(const Outputs& outputs, std::uint64_t key) {
  const auto index = static_cast<std::uint16_t>(outputs.size());
  const bool is_value = outputs[index].value != 0;
  std::uint16_t* place = outputs.place_by_key(key, is_value);
  std::uint16_t* end = outputs.by_key().data() + outputs.by_key().size();
  std::move_backward(place, end, end + 1);
  *place = index;
  outputs.keys()[index - 1] = key;
  ++outputs.room()->output_count;
  if (is_value) outputs.values().data()[outputs.room()->value_count++].output = index;
  return index;
}

std::uint16_t add_output(PlayerState& state, std::uint64_t key, const Output& output) {
  const Outputs outputs(state.outputs);
  const std::uint32_t index = outputs.size();
  outputs[index] = output;
  outputs.memory(index) = {};
  if (BlendBase* base = outputs.blend_base(index)) *base = {};
  for (std::uint32_t level = 1; level <= state.layer_count; ++level) outputs.frozen_layer(level)[index] = {};
  note_new_outputs(state);
  return enter_next(outputs, key);
}

/// A rig skips the sheet tracks of parts that it lacks.
bool is_skipped(const Outputs& outputs, const ValueNames& names) {
  if (outputs.rig() == nullptr) return false;
  const PartProperty found = property_of(outputs.rig()->rig, names);
  return found.property == Property::sheet && !found.part;
}

bool holds_something(PlayerState& state, const ValueRecord& record) {
  const Outputs outputs(state.outputs);
  const Marks& marks = outputs[record.output].marks;
  const BlendBase* base = outputs.blend_base(record.output);
  bool holds = record.kind != 0 || record.wrote_attribute || record.rest != 0 ||
               (base != nullptr && base->channels != 0) ||
               (marks.off_rest | marks.held | marks.frozen | marks.animated) != 0;
  for (std::uint32_t level = 1; level <= state.layer_count; ++level)
    holds |= outputs.frozen_layer(level)[record.output].channels != 0;
  return holds;
}

}  // namespace

void for_each_value(const Outputs& outputs, Clip program, Function<void, const ValueNames&> visit) {
  for (std::uint32_t index = 0; index < program.value_count(); ++index) {
    if (const ValueNames names = value_names(record_of(program), index); !is_skipped(outputs, names)) visit(names);
  }
}

void copy_output(const Outputs& from, std::uint32_t index, const Outputs& to, std::uint32_t layer_count) {
  const std::uint32_t place = index == 0 ? 0 : to.size();
  const BlendBase* old_base = from.blend_base(index);
  const BlendBase base = old_base != nullptr ? *old_base : BlendBase{};
  if (index != 0) {
    Output output = from[index];
    if (output.value != 0) {
      to.values().data()[to.values().size()] = from.values().data()[output.value - 1];
      output.value = static_cast<std::uint16_t>(to.values().size() + 1);
    }
    to[place] = output;
    to.memory(place) = from.memory(index);
    enter_next(to, from.key(index));
  }
  if (BlendBase* new_base = to.blend_base(place)) *new_base = base;
  for (std::uint32_t level = 1; level <= layer_count; ++level)
    to.frozen_layer(level)[place] = from.frozen_layer(level)[index];
}

std::uint16_t add_target(PlayerState& state, std::uint64_t key, Binding node) {
  return add_output(state, key, {.node = node});
}

std::uint16_t find_or_add_nameless_value(PlayerState& state, std::uint64_t key) {
  const Outputs outputs(state.outputs);
  if (const std::uint16_t found = outputs.find(key, true); found != unlinked) return found;
  const RoomHeader* room = outputs.room();
  if (room == nullptr || room->value_count == room->capacity.values) return unlinked;
  outputs.values().data()[room->value_count] = {};
  return add_output(state, key, {.value = static_cast<std::uint16_t>(room->value_count + 1)});
}

std::uint16_t find_or_add_value(PlayerState& state, const ValueNames& names) {
  const Outputs outputs(state.outputs);
  const std::uint64_t key = key_of(outputs.rig(), names);
  const std::uint16_t index = find_or_add_nameless_value(state, key);
  ValueRecord* record = index != unlinked ? outputs.value(outputs[index]) : nullptr;
  if (record == nullptr || record->blob != nullptr) return index;
  set_names(*record, names);
  const PartProperty found = outputs.rig() != nullptr ? property_of(outputs.rig()->rig, names) : PartProperty{};
  record->part = static_cast<std::uint16_t>(found.part.value_or(0));
  record->property = found.part ? found.property : Property::none;
  note_new_outputs(state);
  return index;
}

void keep_outputs(PlayerState& state, Function<bool, std::uint32_t> keep) {
  const Outputs outputs(state.outputs);
  if (outputs.room() == nullptr) return;
  const std::uint32_t size = outputs.size();
  // `keep` may read the tables, so it is asked before any of them changes.
  for (std::uint32_t index = 1; index < size; ++index) outputs[index].is_leaving = !keep(index);
  outputs.room()->output_count = outputs.room()->value_count = 0;
  for (std::uint32_t index = 1; index < size; ++index) {
    if (!outputs[index].is_leaving) copy_output(outputs, index, outputs, state.layer_count);
  }
  note_new_outputs(state);
}

void drop_unused_values(PlayerState& state, std::span<const Clip> wanted) {
  const Outputs outputs(state.outputs);
  for (ValueRecord& record : outputs.values()) record.is_wanted = holds_something(state, record);
  const auto want = [&outputs](Clip program) {
    for_each_value(outputs, program, [&outputs](const ValueNames& names) {
      if (const std::uint16_t index = outputs.find_value(names); index != unlinked)
        outputs.value(outputs[index])->is_wanted = true;
    });
  };
  std::ranges::for_each(wanted, want);
  for_each_level(state, [&want](Level level) {
    want(level->queued.program);
    for (const Slot& slot : level.all_slots()) want(slot.program);
  });
  if (std::ranges::all_of(outputs.values(), &ValueRecord::is_wanted)) return;
  keep_outputs(state, [&outputs](std::uint32_t index) {
    return outputs[index].value == 0 || outputs.value(outputs[index])->is_wanted;
  });
}

void note_new_outputs(PlayerState& state) {
  for_each_level(state, [](Level level) {
    for (Slot& slot : level.all_slots()) slot.is_linked = false;
    if (level.is_layer()) level.layer().has_mask_weights = false;
  });
  state.is_direct = state.is_one_node = false;
}

Error check_room_for(const PlayerState& state, Clip program) {
  const schema::ClipRecord& record = record_of(program);
  const RoomHeader* room = state.outputs.room;
  const Capacity capacity = room != nullptr ? room->capacity : Capacity{};
  if (record.target_count() > capacity.targets && !rig_of(state)) {
    if (capacity.targets != 0) return Error::no_room_for_targets;
    const bool writes_own_node = (record.own_channels() & node_channels) != 0;
    if (state.outputs.own.node && !writes_own_node && record.value_count() == 0 &&
        details_of(record).motion_program() == 0) {
      return Error::nowhere_to_write;
    }
  }
  if (!has_details(record)) return Error::none;
  if (points_of(program).size() > capacity.points) return Error::no_room_for_parameters;
  return details_of(record).open_windows() > capacity.windows ? Error::no_room_for_windows : Error::none;
}

Error add_values(PlayerState& state, std::span<const Clip> programs) {
  const auto add_all = [&] {
    bool fits = true;
    for (const Clip program : programs) {
      if (!program || record_of(program).value_count() == 0) continue;
      for_each_value(Outputs(state.outputs), program,
                     [&](const ValueNames& names) { fits &= find_or_add_value(state, names) != unlinked; });
    }
    return fits;
  };
  if (add_all()) return Error::none;
  drop_unused_values(state, programs);
  return add_all() ? Error::none : Error::no_room_for_values;
}

Error make_room_for(PlayerState& state, std::span<const Clip> programs) {
  for (const Clip program : programs) {
    if (const Error error = check_room_for(state, program); error != Error::none) return error;
  }
  return add_values(state, programs);
}

void link(const Outputs& outputs, Slot& slot) {
  slot.is_linked = true;
  const schema::ClipRecord& program = record_of(slot.program);
  if (outputs.room() == nullptr || output_count(program) == 1) return;
  std::uint16_t* row = outputs.link_row(slot.seat);
  const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(output_count(program), outputs.row_size()));
  const schema::Blob& blob = blob_of(program);
  const std::uint32_t* targets = items(blob.outputs()).data() + program.first_output();
  const std::uint64_t* keys = outputs.keys();
  std::uint32_t output = 1;
  for (; output < count && output <= program.target_count(); ++output) {
    // Clips of one character mostly have the same targets, so the link that the seat's last clip left often stands.
    const std::uint64_t target = symbol_hash(blob, targets[output - 1]);
    const std::uint32_t last = row[output];
    const bool stands = last - 1 < outputs.size() - 1 && keys[last - 1] == target && outputs[last].value == 0 &&
                        !outputs[last].has_other_name;
    if (!stands) row[output] = outputs.find_target(target);
  }
  for (; output < count; ++output) {
    const ValueNames names = value_names(program, output - program.target_count() - 1);
    row[output] = outputs.find_value(names);
    if (row[output] == unlinked) continue;
    // The blob that first named it may be unmounted before this one.
    set_names(*outputs.value(outputs[row[output]]), names);
  }
}

}  // namespace anim::detail
