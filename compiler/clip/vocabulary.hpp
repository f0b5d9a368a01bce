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
  type, prop, key, target, axis, attr, keys, wrap, modulo, fps, from, to, once, start,
  discrete, overhang, motion, rig, sheet,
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
    {"overhang", Field::overhang}, {"start", Field::start},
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

/// Each type's `type_name`, and then its other names.
inline constexpr Named<TrackKind> type_names[] = {
    {"position", TrackType::position}, {"scale", TrackType::scale}, {"rotation", TrackType::rotation},
    {"alpha", TrackType::alpha}, {"color", TrackType::color}, {"sprite", TrackType::sprite},
    {"x", TrackType::x}, {"y", TrackType::y}, {"value", TrackType::value}, {"event", std::nullopt},
    {"visible", TrackType::visible}, {"bool", TrackType::boolean}, {"enum", TrackType::label},
    {"sheet", TrackType::sheet},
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

inline constexpr Named<Inherit> inherit_names[] = {
    {"all", Inherit::all}, {"visible", Inherit::visible}, {"none", Inherit::none}};
inline constexpr Named<int> axis_names[] = {{"x", 0}, {"y", 1}};

template <class Meaning, std::size_t Count>
constexpr std::string_view first_name(const Named<Meaning> (&names)[Count], const Meaning& meaning) {
  for (const auto& entry : names) {
    if (entry.meaning == meaning) return entry.name;
  }
  return {};
}

class FieldSet {
 public:
  constexpr FieldSet() = default;
  constexpr FieldSet(std::initializer_list<Field> fields) {
    for (const Field field : fields) add(field);
  }

  constexpr void add(Field field) { words_[word(field)] |= bit(field); }
  constexpr bool has(Field field) const { return (words_[word(field)] & bit(field)) != 0; }
  constexpr bool empty() const { return (words_[0] | words_[1]) == 0; }
  constexpr FieldSet operator|(FieldSet other) const {
    return {words_[0] | other.words_[0], words_[1] | other.words_[1]};
  }
  constexpr FieldSet operator-(FieldSet other) const {
    return {words_[0] & ~other.words_[0], words_[1] & ~other.words_[1]};
  }

 private:
  static_assert(static_cast<unsigned>(Field::unknown) < 128, "a FieldSet has a bit for each of 128 fields");

  constexpr FieldSet(std::uint64_t low, std::uint64_t high) : words_{low, high} {}
  static constexpr unsigned word(Field field) { return static_cast<unsigned>(field) / 64; }
  static constexpr std::uint64_t bit(Field field) { return std::uint64_t{1} << static_cast<unsigned>(field) % 64; }

  std::array<std::uint64_t, 2> words_{};
};

// The fields that each kind of object can have.
inline constexpr FieldSet playback_fields = {Field::name, Field::loop, Field::speed, Field::next};
inline constexpr FieldSet content_fields = {Field::tracks, Field::events, Field::windows, Field::markers};
inline constexpr FieldSet plain_clip_fields = playback_fields | content_fields | FieldSet{Field::duration};
inline constexpr FieldSet derived_clip_fields =
    playback_fields | content_fields | FieldSet{Field::extends, Field::section};
inline constexpr FieldSet blend_fields = playback_fields | FieldSet{Field::blend, Field::pick, Field::points};
inline constexpr FieldSet clip_fields = plain_clip_fields | derived_clip_fields | blend_fields;
inline constexpr FieldSet window_fields = {Field::name, Field::from, Field::to, Field::data};
inline constexpr FieldSet point_fields = {Field::time, Field::clip};
inline constexpr FieldSet sheet_fields = {Field::image, Field::size, Field::pivot, Field::grid, Field::frames};
inline constexpr FieldSet frame_fields = {Field::image, Field::size, Field::pivot, Field::rect, Field::margin};
inline constexpr FieldSet part_fields = {Field::name,     Field::target,     Field::position, Field::scale,
                                         Field::rotation, Field::alpha,      Field::color,    Field::visible,
                                         Field::sheet,    Field::frame,      Field::values,   Field::offset,
                                         Field::flip_h,   Field::flip_v,     Field::skew,     Field::z_index,
                                         Field::behind,   Field::self_color, Field::inherit,  Field::z_relative};
inline constexpr FieldSet event_fields = {Field::time, Field::name, Field::data, Field::call};
inline constexpr FieldSet handle_fields = {Field::time, Field::v};
inline constexpr FieldSet cycle_fields = {Field::fps, Field::from, Field::to, Field::once, Field::start};
inline constexpr FieldSet track_fields =
    FieldSet{Field::type, Field::prop,   Field::key,      Field::target,   Field::axis,   Field::attr, Field::keys,
             Field::wrap, Field::modulo, Field::discrete, Field::overhang, Field::motion, Field::rig,  Field::sheet} |
    cycle_fields | event_fields;
inline constexpr FieldSet key_fields =
    FieldSet{Field::v, Field::x, Field::y, Field::ease, Field::in, Field::out} | event_fields;

}  // namespace animc
