// Every name of the clip format but those of eases and colours.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "clip/track_types.hpp"

namespace animc {

template <class Meaning>
struct Named {
  std::string_view name;
  Meaning meaning;
};

// clang-format off
enum class Field : std::uint8_t {
  name, duration, loop, speed, tracks, events, next, windows, markers, extends, section, blend, pick, points, clip,
  type, prop, key, target, axis, attr, keys, wrap, modulo, fps, from, to, once, discrete, motion, rig, sheet,
  time, v, x, y, ease, in, out, data, call, channels,
  image, size, grid, pivot, frames, rect, margin,
  parts, position, scale, rotation, alpha, color, visible, frame, values, offset, flip_h, flip_v, skew, z_index,
  self_color, behind, z_relative, inherit,
  unknown
};

/// A field's first name is the one that messages use. Names are searched in this order, so the commonest come first.
inline constexpr Named<Field> field_names[] = {
    {"t", Field::time}, {"v", Field::v}, {"ease", Field::ease}, {"x", Field::x}, {"y", Field::y},
    {"type", Field::type}, {"keys", Field::keys}, {"target", Field::target}, {"name", Field::name},
    {"at", Field::time}, {"time", Field::time}, {"in", Field::in}, {"out", Field::out},
    {"duration", Field::duration}, {"loop", Field::loop}, {"speed", Field::speed},
    {"tracks", Field::tracks}, {"events", Field::events}, {"next", Field::next},
    {"prop", Field::prop}, {"key", Field::key}, {"axis", Field::axis}, {"attr", Field::attr}, {"wrap", Field::wrap},
    {"modulo", Field::modulo}, {"fps", Field::fps}, {"from", Field::from}, {"to", Field::to}, {"once", Field::once},
    {"discrete", Field::discrete}, {"motion", Field::motion}, {"rig", Field::rig}, {"sheet", Field::sheet},
    {"data", Field::data}, {"call", Field::call}, {"fn", Field::call}, {"channels", Field::channels},
    {"windows", Field::windows}, {"markers", Field::markers}, {"extends", Field::extends}, {"section", Field::section},
    {"blend", Field::blend}, {"pick", Field::pick}, {"points", Field::points}, {"clip", Field::clip},
    {"image", Field::image}, {"size", Field::size}, {"grid", Field::grid}, {"pivot", Field::pivot},
    {"frames", Field::frames}, {"rect", Field::rect}, {"margin", Field::margin},
    {"parts", Field::parts}, {"position", Field::position}, {"scale", Field::scale}, {"rotation", Field::rotation},
    {"alpha", Field::alpha}, {"color", Field::color}, {"visible", Field::visible}, {"frame", Field::frame},
    {"values", Field::values}, {"offset", Field::offset}, {"flip_h", Field::flip_h}, {"flip_v", Field::flip_v},
    {"skew", Field::skew}, {"z_index", Field::z_index}, {"self_color", Field::self_color}, {"behind", Field::behind},
    {"z_relative", Field::z_relative}, {"inherit", Field::inherit},
};

/// What a track holds: keys of one type, or else events.
using TrackKind = std::optional<TrackType>;

/// A type's first name is the one that `dump` and messages use.
inline constexpr Named<TrackKind> type_names[] = {
    {"position", TrackType::position}, {"scale", TrackType::scale}, {"rotation", TrackType::rotation},
    {"alpha", TrackType::alpha}, {"color", TrackType::color}, {"sprite", TrackType::sprite},
    {"x", TrackType::x}, {"y", TrackType::y}, {"value", TrackType::value}, {"event", std::nullopt},
    {"visible", TrackType::visible}, {"bool", TrackType::boolean}, {"enum", TrackType::label},
    {"pos", TrackType::position}, {"move", TrackType::position}, {"translate", TrackType::position},
    {"size", TrackType::scale}, {"angle", TrackType::rotation}, {"rotate", TrackType::rotation},
    {"opacity", TrackType::alpha}, {"fade", TrackType::alpha}, {"colour", TrackType::color}, {"tint", TrackType::color},
    {"frame", TrackType::sprite}, {"frames", TrackType::sprite}, {"anim", TrackType::sprite},
    {"number", TrackType::value}, {"num", TrackType::value},
    {"events", std::nullopt}, {"call", std::nullopt}, {"signal", std::nullopt},
};

inline constexpr Named<Loop> loop_names[] = {
    {"once", Loop::once}, {"loop", Loop::loop}, {"pingpong", Loop::pingpong},
    {"false", Loop::once}, {"true", Loop::loop},
};
// clang-format on

inline constexpr Named<int> axis_names[] = {{"x", 0}, {"y", 1}};

template <class Meaning, std::size_t Count>
constexpr std::string_view first_name(const Named<Meaning> (&names)[Count], const Meaning& meaning) {
  for (const auto& entry : names) {
    if (entry.meaning == meaning) return entry.name;
  }
  return {};
}

/// The `type` that a track is written with. One axis of a scale also needs its `axis`.
constexpr std::string_view type_name(TrackType type) {
  const bool is_scale_axis = type == TrackType::scale_x || type == TrackType::scale_y;
  return first_name(type_names, TrackKind(is_scale_axis ? TrackType::scale : type));
}

class FieldSet {
 public:
  constexpr FieldSet() = default;
  constexpr FieldSet(std::initializer_list<Field> fields) {
    for (const Field field : fields) add(field);
  }

  constexpr void add(Field field) { (is_low(field) ? low_ : high_) |= bit(field); }
  constexpr bool has(Field field) const { return ((is_low(field) ? low_ : high_) & bit(field)) != 0; }
  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr FieldSet operator|(FieldSet other) const { return {low_ | other.low_, high_ | other.high_}; }
  constexpr FieldSet operator&(FieldSet other) const { return {low_ & other.low_, high_ & other.high_}; }
  constexpr FieldSet operator-(FieldSet other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }

 private:
  static_assert(static_cast<unsigned>(Field::unknown) < 128, "a FieldSet has a bit for each of 128 fields");

  constexpr FieldSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}
  static constexpr bool is_low(Field field) { return static_cast<unsigned>(field) < 64; }
  static constexpr std::uint64_t bit(Field field) { return std::uint64_t{1} << static_cast<unsigned>(field) % 64; }

  std::uint64_t low_ = 0, high_ = 0;
};

// The fields that each kind of object can have.
inline constexpr FieldSet clip_fields = {Field::name,   Field::duration, Field::loop, Field::speed,
                                         Field::tracks, Field::events,   Field::next};
inline constexpr FieldSet event_fields = {Field::time, Field::name, Field::data, Field::call};
inline constexpr FieldSet handle_fields = {Field::time, Field::v};
inline constexpr FieldSet cycle_fields = {Field::fps, Field::from, Field::to, Field::once};
inline constexpr FieldSet track_fields =
    FieldSet{Field::type, Field::prop, Field::key,  Field::target, Field::axis,
             Field::attr, Field::keys, Field::wrap, Field::modulo, Field::discrete} |
    cycle_fields | event_fields;
inline constexpr FieldSet key_fields =
    FieldSet{Field::v, Field::x, Field::y, Field::ease, Field::in, Field::out} | event_fields;

}  // namespace animc
