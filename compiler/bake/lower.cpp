#include "bake/lower.hpp"

#include <algorithm>
#include <cmath>

#include "bake/spline.hpp"
#include "clip/curves.hpp"

namespace animc {
namespace {

using KeyWords = std::array<std::uint32_t, 2>;

/// Up to here, no table ease can carry an interpolation past float32.
constexpr float largest_plain_value = 0x1p100F;

bool is_part(TrackType type) { return width(type) > 1 || type == TrackType::rotation || type == TrackType::alpha; }

bool is_byte(float number) {
  return number >= 0 && number <= 255 && number == static_cast<float>(static_cast<int>(number));
}

bool needs_spline(const Track& track, const TimeGrid& grid, CurveTable& curves) {
  if (track.wrap || track.overhang || track.modulo > 0 || !track.handles.empty()) return true;
  bool plain = true;
  for (std::size_t key = 0; key < segment_count(track); ++key) {
    const BakedEase& ease = curves[track.keys[key].ease];
    // A stage's key lies between two bytes, which a colour's word cannot hold.
    plain &= ease.in_table || (track.type != TrackType::color &&
                               has_room_for(ease.stages, track.keys[key + 1].time - track.keys[key].time, grid));
  }
  const auto fits_its_words = [&](const Key& key) {
    if (track.type == TrackType::color) return std::ranges::all_of(key.value, is_byte);
    return std::max(std::abs(key.value[0]), std::abs(key.value[1])) <= largest_plain_value;
  };
  return !plain || !std::ranges::all_of(track.keys, fits_its_words);
}

KeyWords words_of(TrackType type, const KeyValue& value) {
  if (type != TrackType::color) return {std::bit_cast<std::uint32_t>(value[0]), std::bit_cast<std::uint32_t>(value[1])};
  std::uint32_t word = 0;
  for (unsigned byte = 0; byte < 4; ++byte) word |= static_cast<std::uint32_t>(value[byte]) << 8 * byte;
  return {word};
}

std::uint32_t single_word(const Track& track, std::uint32_t output, unsigned component) {
  const auto channel = static_cast<std::uint32_t>(std::countr_zero(channels_of(track.type))) + component;
  return output << schema::output_shift | channel | (writes_value(track.type) ? schema::single_is_value : 0) |
         (track.attr ? schema::single_is_attribute : 0);
}

void add_plain_keys(const Track& track, const TimeGrid& grid, CurveTable& curves, Lanes& lanes) {
  if (grid(track.keys.front().time) > 0)
    lanes.add_key(0, schema::hold_curve, words_of(track.type, track.keys.front().value).data());
  for (std::size_t index = 0; index + 1 < track.keys.size(); ++index) {
    const Key &key = track.keys[index], &next = track.keys[index + 1];
    const BakedEase& ease = curves[key.ease];
    if (ease.in_table) {
      lanes.add_key(grid(key.time), ease.curve, words_of(track.type, key.value).data());
      continue;
    }
    for_each_stage(
        ease.stages, key.time, next.time, grid, [&](std::int32_t time, std::uint16_t curve, double progress, double) {
          const auto between = [&](std::size_t part) {
            return static_cast<float>(std::lerp(double{key.value[part]}, double{next.value[part]}, progress));
          };
          lanes.add_key(time, curve, words_of(track.type, {between(0), between(1)}).data());
        });
  }
  const std::int32_t time = grid(track.keys.back().time);
  lanes.add_key(time, schema::hold_curve, words_of(track.type, track.keys.back().value).data());
  if (time < grid.end())
    lanes.add_key(grid.end(), schema::hold_curve, words_of(track.type, track.keys.back().value).data());
}

/// What a key that holds stores. A label or a sheet is a symbol.
float held_number(const Track& track, const Key& key, unsigned component, const Symbols& symbols) {
  if (!has_labels(track.type))
    return track.modulo > 0 ? static_cast<float>(reduced(key.value[0], track.modulo)) : key.value[component];
  return static_cast<float>(symbols[track.labels[static_cast<std::size_t>(key.value[0])]]);
}

/// For a switch, or one component of a discrete track. A lane of `single_is_discrete` also stores
/// `is_for_later_passes`.
void add_held_keys(const Track& track, unsigned component, bool starts_with_last_key, const TimeGrid& grid,
                   const Symbols& symbols, Lanes& lanes) {
  const auto hold = [&](std::int32_t time, float number, bool is_for_later_passes) {
    if (std::abs(number) > schema::max_float)
      throw Unbakeable("is discrete, starts late and holds a number past ±1.7e38");
    const KeyWords words = {std::bit_cast<std::uint32_t>(number),
                            std::bit_cast<std::uint32_t>(is_for_later_passes ? 1.0F : 0.0F)};
    lanes.add_key(time, schema::hold_curve, words.data());
  };
  constexpr float unset = -1;
  const float last = held_number(track, track.keys.back(), component, symbols);
  hold(0, starts_with_last_key ? last : unset, true);
  for (const Key& key : track.keys) hold(grid(key.time), held_number(track, key, component, symbols), false);
  hold(grid.end(), last, false);
}

/// An ordinary track that plays as a discrete one which writes from the clip's start.
Track with_hold_eases(Track track) {
  static const Ease hold{"step", steps_curve(1), 1, {}};
  if (track.wrap) track.keys.insert(track.keys.begin(), {0, track.keys.back().value});
  for (Key& key : track.keys) key.ease = &hold;
  track.wrap = track.discrete = false;
  return track;
}

}  // namespace

void lower(const Clip& clip, const Track& track, std::uint32_t output, const Symbols& symbols, CurveTable& curves,
           Lanes& lanes) {
  const TimeGrid grid(clip.duration);
  if (track.discrete && !track.wrap && grid(track.keys.front().time) > 0) {
    for (unsigned component = 0; component < width(track.type); ++component) {
      lanes.start({single_word(track, output, component) | schema::single_is_discrete, true, false, 2});
      add_held_keys(track, component, true, grid, symbols, lanes);
    }
  } else if (is_switch(track.type)) {
    lanes.start({single_word(track, output, 0), true, false, 1});
    add_held_keys(track, 0, track.wrap, grid, symbols, lanes);
  } else if (track.discrete) {
    lower(clip, with_hold_eases(track), output, symbols, curves, lanes);
  } else if (needs_spline(track, grid, curves)) {
    for (unsigned component = 0; component < width(track.type); ++component) {
      lanes.start({single_word(track, output, component) | schema::single_is_spline, true, false, 4});
      add_spline_keys(clip, track, component, curves, lanes);
    }
  } else {
    const bool is_color = track.type == TrackType::color;
    const std::uint32_t part_word = output << schema::output_shift | channels_of(track.type);
    lanes.start({is_part(track.type) ? part_word : single_word(track, output, 0), !is_part(track.type), is_color,
                 is_color ? 1 : width(track.type)});
    add_plain_keys(track, grid, curves, lanes);
  }
}

}  // namespace animc
