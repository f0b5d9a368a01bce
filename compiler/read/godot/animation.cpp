#include "read/godot/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "read/godot/fault.hpp"
#include "read/godot/import.hpp"

namespace animc::godot {
namespace {

constexpr double shortest_length = 1;

double to_milliseconds(const Node& seconds, std::string_view what, double fallback = 0) {
  // Godot keeps times as float32, and past that range the sums below would overflow.
  constexpr double largest = std::numeric_limits<float>::max();
  return tidy(std::clamp(to_number(seconds, what, fallback), -largest, largest) * 1000);
}

double snapped_to_end(double time, double length) {
  return std::abs(time - length) < time_tolerance * std::max(1.0, length / 1000) ? length : time;
}

/// One of 0 to `last`. A higher whole number is a mode that a later Godot has added.
int to_mode(const Node& value, std::string_view what, int last, int fallback, Track& track) {
  const double number = value.as_number();
  if (number <= last || number != std::floor(number)) return to_choice(value, what, last, fallback);
  track.has_unknown_mode = true;
  return fallback;
}

/// A list with `each` items for every key.
std::span<const Node> list_for_keys(const Node& keys, std::string_view name, const Track& track, std::size_t each = 1) {
  const Node list = entry(keys, name);
  const std::span<const Node> items = to_list(list, name);
  if (items.size() != track.keys.size() * each) {
    throw_invalid(list.offset(),
                  fmt::format("track {} has {} times, so '{}' must have {} items, not {}", quote(track.path),
                              track.keys.size(), name, track.keys.size() * each, items.size()));
  }
  return items;
}

void read_times(const Node& keys, double length, Track& track) {
  double previous = -std::numeric_limits<double>::infinity();
  const std::span<const Node> times = to_list(entry(keys, "times"), "times");
  track.keys.reserve(times.size());
  for (const Node& seconds : times) {
    const double time = to_milliseconds(seconds, "times");
    if (time < previous)
      throw_invalid(seconds.offset(), "the times of track " + quote(track.path) + " are not in order");
    previous = time;
    track.keys.push_back({.time = snapped_to_end(time, length)});
  }
}

std::size_t count_within(const std::vector<Key>& keys, double length) {
  return static_cast<std::size_t>(std::ranges::upper_bound(keys, length, {}, &Key::time) - keys.begin());
}

bool fits_float(double number) { return std::abs(number) <= std::numeric_limits<float>::max(); }

Shape read_value(const Document& document, std::size_t index, Key& key) {
  const Node& source = key.source;
  if (source.is(Node::Kind::boolean) || source.is(Node::Kind::string)) {
    const bool is_string = source.is(Node::Kind::string);
    key.value[0] = is_string ? static_cast<double>(index) : source.as_boolean() ? 1 : 0;
    return is_string ? Shape::string : Shape::boolean;
  }
  Shape shape = Shape::number;
  std::span<const Node> numbers(&source, 1);
  key.is_integer = document.is_integer(source);
  if (!source.is(Node::Kind::number)) {
    const std::string_view type = document.constructor(source);
    if (type == "Vector2" || type == "Vector2i") {
      shape = Shape::vector2;
    } else if (type == "Vector4" || type == "Vector4i" || type == "Color") {
      shape = type == "Color" ? Shape::color : Shape::vector4;
    } else {
      return Shape::other;
    }
    key.is_integer = type.ends_with('i');
    numbers = source.items();
    const std::size_t width = shape == Shape::vector2 ? 2 : 4;
    const auto is_number = [](const Node& node) { return node.is(Node::Kind::number); };
    if (numbers.size() != width || !std::ranges::all_of(numbers, is_number)) {
      throw_invalid(source.offset(), fmt::format("a {} must hold {} numbers", type, width));
    }
  }
  std::ranges::transform(numbers, key.value.begin(), &Node::as_number);
  return std::ranges::all_of(key.value, fits_float) ? shape : Shape::not_finite;
}

void read_values(const Document& document, Track& track) {
  for (std::size_t index = 0; index < track.keys.size(); ++index) {
    const Shape shape = read_value(document, index, track.keys[index]);
    if (shape == Shape::other) {
      const Node& source = track.keys[index].source;
      const std::string_view type = document.constructor(source);
      track.type = type.empty() ? describe(source.kind()) : type;
    }
    const bool is_usable = shape != Shape::other && shape != Shape::not_finite;
    track.shape = is_usable && index > 0 && shape != track.shape ? Shape::mixed : shape;
    if (!is_usable || track.shape == Shape::mixed) return;
  }
}

void read_bezier_points(const Node& keys, double length, Track& track) {
  constexpr std::size_t per_key = 5;
  const std::span<const Node> points = list_for_keys(keys, "points", track, per_key);
  // A key past the end still ends a segment, if two keys come before it.
  const std::size_t within = count_within(track.keys, length);
  track.keys.resize(within < 2 ? within : std::min(within + 1, track.keys.size()));
  for (std::size_t index = 0; index < track.keys.size(); ++index) {
    const std::span<const Node> point = points.subspan(index * per_key, per_key);
    const auto number = [&](std::size_t at) {
      const double value = to_number(point[at], "points");
      if (!fits_float(value)) track.shape = Shape::not_finite;
      return value;
    };
    track.keys[index].value[0] = number(0);
    track.handles.push_back({number(1) * 1000, number(2), number(3) * 1000, number(4)});
  }
  if (track.keys.empty()) track.keys.emplace_back();
}

void read_keys(const Document& document, const Node& keys, double length, Track& track) {
  read_times(keys, length, track);
  if (track.kind == TrackKind::bezier) return read_bezier_points(keys, length, track);

  const bool has_clips = track.kind == TrackKind::audio || track.kind == TrackKind::animation;
  const auto sources = list_for_keys(keys, has_clips ? "clips" : "values", track);
  const bool has_transitions = track.kind == TrackKind::value && keys.find("transitions");
  const auto transitions = has_transitions ? list_for_keys(keys, "transitions", track) : std::span<const Node>();
  track.keys.resize(count_within(track.keys, length));
  for (std::size_t index = 0; index < track.keys.size(); ++index) {
    track.keys[index].source = sources[index];
    if (has_transitions) track.keys[index].transition = to_number(transitions[index], "transitions");
  }
  if (track.kind != TrackKind::value) return;
  track.discrete = to_mode(entry(keys, "update"), "update", 3, 0, track) == 1;
  read_values(document, track);
}

void read_path(const Document& document, const Node& path, Track& track) {
  const bool is_wrapped = document.constructor(path) == "NodePath" && path.items().size() == 1;
  track.path = to_text(is_wrapped ? path.items().front() : path, "path");
  track.offset = path.offset();
  const std::size_t colon = track.path.find(':');
  track.target = colon == 0 || track.path.empty() ? "." : track.path.substr(0, colon);
  if (colon != std::string_view::npos) track.property = track.path.substr(colon + 1);
}

TrackKind track_kind_of(std::string_view type) {
  if (type == "value") return TrackKind::value;
  if (type == "bezier") return TrackKind::bezier;
  if (type == "method") return TrackKind::method;
  if (type == "animation") return TrackKind::animation;
  return type == "audio" ? TrackKind::audio : TrackKind::other;
}

void add_track(Document& document, const Section& fields, Animation& animation) {
  const auto flag = [&](std::string_view name) { return to_choice(document.value(fields, name), name, 1, 1) == 1; };
  if (!flag("enabled")) return;
  Track track;
  track.type = to_text(document.value(fields, "type"), "type");
  track.kind = track_kind_of(track.type);
  read_path(document, document.value(fields, "path"), track);
  if (track.kind == TrackKind::value) {
    track.interpolation = static_cast<Interpolation>(to_mode(document.value(fields, "interp"), "interp", 6, 1, track));
    track.loop_wrap = flag("loop_wrap");
  }
  if (track.kind != TrackKind::other) read_keys(document, document.value(fields, "keys"), animation.length, track);
  animation.tracks.push_back(std::move(track));
}

/// The properties `tracks/N/name`, as one section for each N.
std::map<std::uint32_t, Section> group_by_track(const Section& section) {
  constexpr std::string_view prefix = "tracks/";
  std::map<std::uint32_t, Section> tracks;
  for (const auto& [key, offset] : section.properties) {
    if (!key.starts_with(prefix)) continue;
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(key.data() + prefix.size(), key.data() + key.size(), number);
    const std::string_view rest = key.substr(static_cast<std::size_t>(end - key.data()));
    if (error != std::errc{} || !rest.starts_with('/'))
      throw_invalid(offset, quote(key) + " is not a track's property");
    Section& track = tracks.try_emplace(number, Section{.offset = offset}).first->second;
    track.properties.push_back({rest.substr(1), offset});
  }
  return tracks;
}

/// Godot keeps a marker that a shortened animation has left behind, but never reaches it.
void read_markers(const Node& markers, Animation& animation) {
  std::set<std::string_view> names;
  for (const Node& marker : markers.items()) {
    const std::string_view name = entry(marker, "name").text();
    const Node seconds = entry(marker, "time");
    const double time = snapped_to_end(tidy(seconds.as_number() * 1000), animation.length);
    const bool is_reached = seconds.is(Node::Kind::number) && time >= 0 && time <= animation.length;
    const bool has_name = !name.empty() && name.find('\0') == std::string_view::npos;
    if (is_reached && has_name && names.insert(name).second) animation.markers.push_back({name, time});
  }
}

Animation read_animation(Document& document, const Section& section) {
  Animation animation;
  const auto try_part = [&](auto read) {
    try {
      read();
    } catch (ReadFault& fault) {
      animation.faults.push_back(std::move(fault));
    }
  };
  try_part([&] {
    const Node length = document.value(section, "length");
    animation.length_offset = length.offset();
    animation.length = std::max(shortest_length, to_milliseconds(length, "length", 1));
  });
  try_part([&] {
    animation.loop = static_cast<LoopMode>(to_choice(document.value(section, "loop_mode"), "loop_mode", 2, 0));
  });
  try_part([&] {
    for (const auto& track : group_by_track(section)) {
      try_part([&] { add_track(document, track.second, animation); });
    }
  });
  try_part([&] { read_markers(document.value(section, "markers"), animation); });
  return animation;
}

}  // namespace

const Animation& animation_of(Import& import, const Section& section) {
  const auto [known, is_new] = import.animations.try_emplace(&section);
  if (is_new) known->second = read_animation(import.document, section);
  return known->second;
}

}  // namespace animc::godot
