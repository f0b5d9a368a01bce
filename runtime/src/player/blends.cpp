#include "player/blends.hpp"

#include "mix/row.hpp"
#include "player/listeners.hpp"
#include "player/windows.hpp"

namespace anim {
namespace detail {
namespace {

struct Place {
  double x, y;

  friend Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y}; }
  friend double dot(Place a, Place b) { return a.x * b.x + a.y * b.y; }
};

Place place_of(const schema::Point& point) { return {point.x(), point.y()}; }

double parameter_in(std::span<const Parameter> parameters, std::uint64_t name) {
  const auto found = std::ranges::lower_bound(parameters, name, {}, &Parameter::name);
  return found != parameters.end() && found->name == name ? found->number : 0;
}

std::uint32_t nearest_point(std::span<const schema::Point> points, Place place) {
  std::uint32_t nearest = 0;
  for (std::uint32_t index = 1; index < points.size(); ++index) {
    // The side of the line halfway between two points, which squares no parameter and so cannot overflow as soon.
    const Place best = place_of(points[nearest]), other = place_of(points[index]);
    if (dot(place - best, other - best) + dot(place - other, other - best) > 0) nearest = index;
  }
  return nearest;
}

/// Each other point takes a point's weight from 1, where that one lies, down to 0, where the other does.
double weight_of(std::span<const schema::Point> points, const schema::Point& point, Place place) {
  double weight = std::numeric_limits<float>::max();
  for (const schema::Point& other : points) {
    if (&other == &point) continue;
    const Place step = place_of(other) - place_of(point);
    const double left = dot(place_of(other) - place, step);
    if (!(left > 0)) return 0;
    weight = std::min(weight, left / dot(step, step));
  }
  return weight;
}

void weigh_points(PlayerState& state, BlendState& blend) {
  const std::span<const schema::Point> points(blend.points, blend.blend->point_count());
  const std::span<const Parameter> parameters = parameters_of(state);
  const Place place{parameter_in(parameters, blend.parameters[0]), parameter_in(parameters, blend.parameters[1])};
  PointWeight* weights = weights_of(blend);
  std::uint32_t count = 0, heaviest = 0;
  double total = 0, duration = 0, most = 0;
  for (std::uint32_t index = 0; blend.blend->is_pick() == 0 && index < points.size(); ++index) {
    const double weight = weight_of(points, points[index], place);
    if (!(weight >= least_weight)) continue;
    if (weight > most) heaviest = count, most = weight;
    weights[count++] = {static_cast<float>(weight), index};
    total += weight;
    duration += weight * points[index].duration();
  }
  if (count > 1) {
    std::swap(weights[0], weights[heaviest]);
    duration /= total;
  } else {
    weights[0] = {1, count == 1 ? weights[0].point : nearest_point(points, place)};
    duration = points[weights[0].point].duration();
  }
  blend.weight_count = std::max(count, 1U);
  blend.duration = std::clamp(duration, 0x1p-60, 0x1p120);
}

/// Gives true if another point has become the heaviest.
bool follow_parameters(Level level, Slot& slot) {
  BlendState& blend = level.outputs().blend(slot.seat);
  const std::uint32_t heaviest = weights_of(blend)->point;
  weigh_points(level.state, blend);
  Playback& playback = level.playback();
  set_rate(slot, playback.clock, rate_of(level, slot));
  playback.quiet_until = std::min(playback.quiet_until, clock_before(slot, blend.next_moment));
  if (weights_of(blend)->point == heaviest) return false;
  slot.is_passing = false;
  return true;
}

bool has_parameter(BankView bank, Name name) {
  const schema::Blob* blob = ClipAccess::blob(bank);
  return bank.parameter_count() != 0 && find_named(*blob, items(blob->blends()->parameters()), name) != nullptr;
}

/// A player that has no blob to ask takes any name.
bool is_known(PlayerState& state, Name name) {
  const Catalog catalog = catalog_of(state);
  bool has_blob = !catalog.empty(),
       is_found = catalog.search([name](BankView bank) { return has_parameter(bank, name); });
  for_each_level(state, [&](Level level) {
    for (const Slot& slot : level.all_slots()) {
      has_blob = true;
      is_found = is_found || has_parameter(ClipAccess::bank(slot.program), name);
    }
  });
  return !name.empty() && (is_found || !has_blob);
}

/// Makes a place for a parameter. One that is 0 may give up its own.
Parameter* add_parameter(PlayerState& state, std::uint64_t name) {
  RoomHeader* room = state.outputs.room;
  if (room == nullptr) return nullptr;
  std::span<Parameter> parameters = parameters_of(state);
  if (parameters.size() == room->capacity.parameters) {
    const auto end =
        std::remove_if(parameters.begin(), parameters.end(), [](const Parameter& other) { return other.number == 0; });
    if (end == parameters.end()) return nullptr;
    room->parameter_count = static_cast<std::uint16_t>(end - parameters.begin());
  }
  ++room->parameter_count;
  parameters = parameters_of(state);
  const auto place = std::ranges::lower_bound(parameters.begin(), parameters.end() - 1, name, {}, &Parameter::name);
  std::move_backward(place, parameters.end() - 1, parameters.end());
  return &(*place = {name, 0});
}

}  // namespace

std::span<Parameter> parameters_of(PlayerState& state) {
  RoomHeader* room = state.outputs.room;
  if (room == nullptr) return {};
  return {table_at<Parameter>(*room, layout_of(*room).parameters()), room->parameter_count};
}

void start_blend(Level level, const Slot& slot) {
  const schema::Blob& blob = blob_of(slot.program);
  const schema::Blend* record = blend_of(slot.program);
  BlendState& blend = level.outputs().blend(slot.seat);
  blend = {.blend = record,
           .points = points_of(slot.program).data(),
           .words = items(blob.blends()->words()).data(),
           .parameters = {symbol_hash(blob, record->x_parameter()), symbol_hash(blob, record->y_parameter())},
           .next_moment = max_ticks};
  weigh_points(level.state, blend);
}

}  // namespace detail

using namespace detail;

Status Player::set(Name parameter, double number) {
  PlayerState& state = state_of(*this);
  if (const Error error = check_may_report(state); error != Error::none) return error;
  if (!is_finite(number)) return Error::bad_number;
  const std::span<Parameter> parameters = parameters_of(state);
  const auto found = std::ranges::find(parameters, parameter.hash(), &Parameter::name);
  Parameter* entry = found != parameters.end() ? &*found : nullptr;
  if (entry == nullptr && !is_known(state, parameter)) return Error::unknown_parameter;
  if (entry == nullptr) entry = add_parameter(state, parameter.hash());
  if (entry == nullptr) return Error::no_room_for_parameters;
  if (entry->number == number) return {};
  entry->number = number;

  bool has_new_heaviest = false;
  for_each_level(state, [&](Level level) {
    for (Slot& slot : level.all_slots()) {
      if (!slot.is_blend) continue;
      has_new_heaviest |= follow_parameters(level, slot);
      state.is_current = false;
    }
  });
  if (!has_new_heaviest) return {};
  note_new_timing(state);
  report_window_changes(state);
  return {};
}

double Player::parameter(Name name) const { return parameter_in(parameters_of(state_of(*this)), name.hash()); }

}  // namespace anim
