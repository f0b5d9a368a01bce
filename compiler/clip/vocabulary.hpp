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
  name, duration, loop, speed, tracks, events, next,
  type, prop, key, target, axis, attr, keys, wrap, modulo, fps, from, to, once,
  time, v, x, y, ease, in, out, data, call, channels,
  unknown
};

/// A field's first name is the one that messages use.
inline constexpr Named<Field> field_names[] = {
    {"name", Field::name}, {"duration", Field::duration}, {"loop", Field::loop}, {"speed", Field::speed},
    {"tracks", Field::tracks}, {"events", Field::events}, {"next", Field::next},
    {"type", Field::type}, {"prop", Field::prop}, {"keys", Field::keys}, {"key", Field::key},
    {"target", Field::target}, {"axis", Field::axis}, {"attr", Field::attr}, {"wrap", Field::wrap},
    {"modulo", Field::modulo}, {"fps", Field::fps}, {"from", Field::from}, {"to", Field::to}, {"once", Field::once},
    {"t", Field::time}, {"time", Field::time}, {"at", Field::time}, {"v", Field::v}, {"x", Field::x}, {"y", Field::y},
    {"ease", Field::ease}, {"in", Field::in}, {"out", Field::out},
    {"data", Field::data}, {"call", Field::call}, {"fn", Field::call}, {"channels", Field::channels},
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

  constexpr void add(Field field) { bits_ |= bit(field); }
  constexpr bool has(Field field) const { return (bits_ & bit(field)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr FieldSet operator|(FieldSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr FieldSet operator&(FieldSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr FieldSet operator-(FieldSet other) const { return from_bits(bits_ & ~other.bits_); }

 private:
  static constexpr std::uint32_t bit(Field field) { return 1U << static_cast<unsigned>(field); }
  static constexpr FieldSet from_bits(std::uint32_t bits) {
    FieldSet set;
    set.bits_ = bits;
    return set;
  }

  std::uint32_t bits_ = 0;
};

// The fields that each kind of object can have.
inline constexpr FieldSet clip_fields = {Field::name,   Field::duration, Field::loop, Field::speed,
                                         Field::tracks, Field::events,   Field::next};
inline constexpr FieldSet event_fields = {Field::time, Field::name, Field::data, Field::call};
inline constexpr FieldSet handle_fields = {Field::time, Field::v};
inline constexpr FieldSet cycle_fields = {Field::fps, Field::from, Field::to, Field::once};
inline constexpr FieldSet track_fields = FieldSet{Field::type, Field::prop, Field::key,  Field::target, Field::axis,
                                                  Field::attr, Field::keys, Field::wrap, Field::modulo} |
                                         cycle_fields | event_fields;
inline constexpr FieldSet key_fields =
    FieldSet{Field::v, Field::x, Field::y, Field::ease, Field::in, Field::out} | event_fields;

}  // namespace animc
