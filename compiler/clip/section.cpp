#include "clip/section.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "clip/track_types.hpp"

namespace animc {
namespace {

/// How many items pass a test, which they all come before the others.
template <class Item, class Test>
std::size_t count_while(const std::vector<Item>& items, const Test& test) {
  return static_cast<std::size_t>(std::partition_point(items.begin(), items.end(), test) - items.begin());
}

/// Whether an ease stops short of its right key, so that the value jumps there.
bool ends_with_jump(const Ease* ease) {
  constexpr double just_before_end = 1 - 0x1p-40, least_jump = 0.01;
  return ease != nullptr && (ease->steps > 0 || std::abs(ease->curve(just_before_end) - 1) > least_jump);
}

/// The track without its keys, handles and labels.
Track settings_of(const Track& track) {
  Track empty;
  empty.type = track.type;
  empty.attr = track.attr;
  empty.discrete = track.discrete;
  empty.motion = track.motion;
  empty.readers = track.readers;
  empty.modulo = track.modulo;
  empty.target = track.target;
  empty.name = track.name;
  empty.sheet = track.sheet;
  empty.place = track.place;
  return empty;
}

/// Drops the eases and handles that lead out of the track's keys.
void close_ends(Track& track) {
  track.keys.back().ease = nullptr;
  if (track.handles.empty()) return;
  track.handles.front().in.reset();
  track.handles.back().out.reset();
  const auto has_none = [](const KeyHandles& handles) { return !handles.in && !handles.out; };
  if (std::all_of(track.handles.begin(), track.handles.end(), has_none)) track.handles.clear();
}

/// The value at `time` of the segment that starts at a key, if it is a line or a hold. Such a segment stays the same
/// when one of its keys is moved along it.
std::optional<KeyValue> plain_value(const Track& track, std::size_t key, double time) {
  const Key &left = track.keys[key], &right = track.keys[key + 1];
  if (!track.handles.empty() && (track.handles[key].out || track.handles[key + 1].in)) return {};
  if (left.ease != nullptr) return is_hold(*left.ease) ? std::optional(left.value) : std::nullopt;
  const double share = (time - left.time) / (right.time - left.time);
  KeyValue value{};
  for (std::size_t part = 0; part < width(track.type); ++part) {
    value[part] = static_cast<float>(std::lerp(double{left.value[part]}, double{right.value[part]}, share));
  }
  return value;
}

class Cutter {
 public:
  Cutter(double duration, double from, double to)
      : duration_(duration), from_(from), to_(to), ends_early_(to < duration) {}

  /// It has no keys and no cycle if the track writes nothing in the section.
  Track cut(const Track& track) const {
    if (from_ == 0 && !ends_early_) return track;
    if (track.cycle) return cut_cycle(track);
    // A track that an earlier section has cut runs on past the clip's end, so here too a jump at the end is left out.
    if (const double end = track.keys.back().time; end > duration_) return Cutter(end, from_, to_).cut(track);
    return holds_keys(track) ? cut_held_keys(track) : cut_curve(track);
  }

  /// How many of the sorted items lie before the section's end, or at it if that is the clip's end too.
  template <class Item>
  std::size_t count_to_end(const std::vector<Item>& items, double Item::*time) const {
    return count_while(items,
                       [&](const Item& item) { return item.*time < to_ || (item.*time == to_ && !ends_early_); });
  }

 private:
  std::size_t count_to_start(const Track& track) const {
    return count_while(track.keys, [&](const Key& key) { return key.time <= from_; });
  }

  Track cut_cycle(Track track) const {
    if (track.cycle) track.cycle->start += from_;
    track.overhang |= ends_early_;
    return track;
  }

  Track cut_held_keys(const Track& track) const {
    Track section = settings_of(track);
    std::unordered_map<float, float> new_indices;
    const auto add = [&](double time, KeyValue value) {
      if (has_labels(track.type)) {
        const auto [entry, is_new] = new_indices.emplace(value[0], static_cast<float>(section.labels.size()));
        if (is_new) section.labels.push_back(track.labels[static_cast<std::size_t>(value[0])]);
        value[0] = entry->second;
      }
      section.keys.push_back({time, value});
    };
    const std::size_t first = count_to_start(track), end = count_to_end(track.keys, &Key::time);
    if (first > 0 || track.wrap) add(0, (first > 0 ? track.keys[first - 1] : track.keys.back()).value);
    for (std::size_t key = first; key < end; ++key) add(track.keys[key].time - from_, track.keys[key].value);
    return section;
  }

  /// Keeps the keys inside the section, and the nearest on either side that shape it.
  Track cut_curve(const Track& track) const {
    Track section = settings_of(track);
    const auto add = [&](std::size_t index, double shift) {
      Key& key = section.keys.emplace_back(track.keys[index]);
      key.time = key.time + shift - from_;
      if (!track.handles.empty()) section.handles.push_back(track.handles[index]);
    };
    const std::size_t count = track.keys.size(), before = count_to_start(track),
                      inside = count_to_end(track.keys, &Key::time);
    const bool needs_next = inside == 0 || track.keys[inside - 1].time < to_;
    // The segment across the seam goes by the shortest arc.
    const double last = track.keys.back().value[0], first = track.keys.front().value[0];
    const double turn = track.modulo > 0 ? std::remainder(first - last, track.modulo) : 0;
    if (before == 0 && track.wrap) {
      add(count - 1, -duration_);
      if (track.modulo > 0) section.keys.back().value[0] = static_cast<float>(first - turn);
    }
    for (std::size_t index = before > 0 ? before - 1 : 0; index < inside; ++index) add(index, 0);
    if (needs_next && inside < count) {
      add(inside, 0);
    } else if (needs_next && track.wrap) {
      add(0, duration_);
      if (track.modulo > 0) section.keys.back().value[0] = static_cast<float>(last + turn);
    }
    close_ends(section);
    trim_ends(section);
    return section;
  }

  /// Brings the outer keys into the section where that changes nothing, as keys inside a clip play fastest.
  void trim_ends(Track& track) const {
    std::vector<Key>& keys = track.keys;
    const double end = to_ - from_;
    if (keys.size() == 1) {
      keys.front().time = 0;
      return;
    }
    const Key before_last = keys[keys.size() - 2];
    const bool is_cut_at_end =
        before_last.time < end && (keys.back().time > end || (keys.back().time == end && ends_early_));
    const auto first_value = keys.front().time < 0 ? plain_value(track, 0, 0) : std::nullopt;
    const auto last_value = is_cut_at_end ? plain_value(track, keys.size() - 2, end) : std::nullopt;
    if (last_value) {
      keys.back() = {end, *last_value};
      // A rising frame number is rounded up from the half on, which is a jump too.
      float& frame = keys.back().value[0];
      if (track.type == TrackType::sprite && ends_early_ && frame > before_last.value[0] &&
          frame - std::floor(frame) == 0.5F) {
        frame = std::nextafter(frame, before_last.value[0]);
      }
    } else if (is_cut_at_end && keys.back().time == end && ends_with_jump(before_last.ease)) {
      keys.push_back({end + 1, keys.back().value});  // The track runs on, so the jump is left out.
      if (!track.handles.empty()) track.handles.emplace_back();
    }
    if (first_value) keys.front() = {0, *first_value, keys.front().ease};
    track.overhang = keys.front().time < 0 || keys.back().time > end;
  }

  double duration_, from_, to_;
  bool ends_early_;
};

}  // namespace

Clip cut_section(const Clip& clip, double from, double to) {
  const Cutter cutter(clip.duration, from, to);
  Clip section;
  section.duration = to - from;
  section.speed = clip.speed;
  section.loop = clip.loop;
  for (const Track& track : clip.tracks) {
    Track cut = cutter.cut(track);
    if (cut.cycle || !cut.keys.empty()) {
      section.tracks.push_back(std::move(cut));
    } else if (!track.sheet.empty()) {
      section.tracks.push_back(sheet_track_of(track));
    }
  }
  const std::size_t first = count_while(clip.events, [&](const Event& event) { return event.at < from; });
  for (std::size_t index = first, end = cutter.count_to_end(clip.events, &Event::at); index < end; ++index) {
    section.events.emplace_back(clip.events[index]).at -= from;
  }
  for (const Window& window : clip.windows) {
    const double start = std::max(window.from, from) - from, end = std::min(window.to, to) - from;
    if (start < end) section.windows.push_back({window.name, start, end, window.data, window.place});
  }
  for (const auto& [name, time] : clip.markers) {
    if (time >= from && time <= to) section.markers.emplace_hint(section.markers.end(), name, time - from);
  }
  return section;
}

}  // namespace animc
