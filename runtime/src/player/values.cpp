// The getters that look into a player's values and targets.
#include "player/level.hpp"

namespace anim {

using namespace detail;

namespace {

Value value_of(const ValueRecord& record) {
  const auto kind = static_cast<Value::Kind>(record.kind);
  // A sheet is read from its part.
  if (kind == Value::Kind::none || record.property == Property::sheet) return {};
  return {kind, record.number, kind == Value::Kind::label ? symbol_name(*record.label_blob, record.label).text() : ""};
}

Value find_value(const Player& player, Name name) {
  const Outputs outputs(state_of(player).outputs);
  if (const std::uint16_t index = outputs.find(name.hash(), true); index != unlinked)
    return value_of(*outputs.value(outputs[index]));
  // A part's properties are not kept by their names.
  for (const ValueRecord& record : outputs.rig() != nullptr ? outputs.values() : std::span<ValueRecord>{}) {
    if (record.property != Property::none && symbol_hash(*record.blob, record.name) == name.hash())
      return value_of(record);
  }
  return {};
}

bool is_numeric(const Value& value) { return value.kind == Value::Kind::number || value.kind == Value::Kind::boolean; }

bool has_target(Clip program, Name target) {
  const schema::ClipRecord& record = record_of(program);
  const auto targets = items(blob_of(record).outputs()).subspan(record.first_output(), record.target_count());
  return find_named(blob_of(record), targets, target) != nullptr;
}

/// Whether a playing slot before this one animates the target.
bool is_animated_before(PlayerState& state, const Slot& last, Name target) {
  for (std::uint32_t index = 0; index <= state.layer_count; ++index) {
    for (const Slot& slot : Level{state, index}.slots()) {
      if (&slot == &last) return false;
      if (has_target(slot.program, target)) return true;
    }
  }
  return false;
}

}  // namespace

float Player::value(Name name, float fallback) const {
  const Value found = find_value(*this, name);
  return is_numeric(found) ? found.number : fallback;
}

bool Player::flag(Name name, bool fallback) const {
  const Value found = find_value(*this, name);
  return is_numeric(found) ? found.number != 0 : fallback;
}

std::string_view Player::label(Name name, std::string_view fallback) const {
  const Value found = find_value(*this, name);
  return found.kind == Value::Kind::label ? found.label : fallback;
}

void Player::visit_values(Function<void, const std::pair<Name, Value>&> visit) const {
  for (std::size_t index = 0; index < Outputs(state_of(*this).outputs).values().size(); ++index) {
    const ValueRecord& record = Outputs(state_of(*this).outputs).values()[index];
    if (const Value value = value_of(record); value.kind != Value::Kind::none)
      visit({symbol_name(*record.blob, record.name), value});
  }
}

void Player::visit_unbound_targets(Function<void, Name> visit) const {
  PlayerState& state = state_of(*this);
  for_each_level(state, [&](Level level) {
    for (std::size_t place = 0; place < level->slot_count; ++place) {
      const Clip program = level.slots()[place].program;
      for (std::size_t index = 0; index < program.target_count() && place < level->slot_count; ++index) {
        const Name target = program.target_at(index);
        if (!bound(target) && !is_animated_before(state, level.slots()[place], target)) visit(target);
      }
    }
  });
}

}  // namespace anim
