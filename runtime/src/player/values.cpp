// The getters that look into a player's room.
#include "anim/player.hpp"
#include "player/slots.hpp"

namespace anim {
namespace {

Value find_value(const detail::PlayerState& state, Name name) {
  const detail::Output* output = detail::find_output(state, name.hash(), true);
  return output != nullptr ? output->value : Value{};
}

bool is_numeric(const Value& value) { return value.kind == Value::Kind::number || value.kind == Value::Kind::boolean; }

}  // namespace

float Player::value(Name name, float fallback) const {
  const Value found = find_value(state_, name);
  return is_numeric(found) ? found.number : fallback;
}

bool Player::flag(Name name, bool fallback) const {
  const Value found = find_value(state_, name);
  return is_numeric(found) ? found.number != 0 : fallback;
}

std::string_view Player::label(Name name, std::string_view fallback) const {
  const Value found = find_value(state_, name);
  return found.kind == Value::Kind::label ? found.label : fallback;
}

std::size_t Player::output_count() const { return detail::outputs(state_).size(); }

std::pair<Name, Value> Player::value_at(std::size_t output) const {
  const detail::Output& found = detail::outputs(state_)[output];
  return {found.name, found.value};
}

bool Player::newly_unbound(std::size_t slot, Name target) const {
  for (std::size_t earlier = 0; earlier < slot; ++earlier) {
    const Clip other = clip_at(earlier);
    if (detail::lists(
            other.target_count(), [other](std::size_t index) { return other.target_at(index); }, target))
      return false;
  }
  return !bound(target);
}

}  // namespace anim
