#include "clip/conflicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

namespace animc {
namespace {

// After a node's own channels come one for all named values, one for the sheet and two for motion.
constexpr unsigned value_channel = 1U << anim::channel_count, sheet_channel = value_channel << 1;
constexpr unsigned motion_shift = anim::channel_count + 2;
constexpr std::array<std::string_view, motion_shift + 2> channel_names = {
    "x",     "y",     "scale_x", "scale_y", "color", "color", "color",          "color",
    "angle", "alpha", "frame",   "visible", "",      "sheet", "motion along x", "motion along y"};

unsigned written_by(const Track& track) {
  if (has_value_name(track.type)) return value_channel;
  if (track.type == TrackType::sheet) return sheet_channel;
  const unsigned channels = channels_of(track.type);
  if (track.motion) return channels << motion_shift;
  return track.sheet.empty() ? channels : channels | sheet_channel;
}

unsigned shared_channels(const Track& a, const Track& b) {
  return (a.readers & b.readers) != Readers::none ? written_by(a) & written_by(b) : 0;
}

/// A quick test that passes most clips which have no conflict.
bool may_conflict(std::span<const Track> tracks) {
  unsigned written = 0;
  return std::any_of(tracks.begin(), tracks.end(), [&](const Track& track) {
    const unsigned channels = written_by(track);
    return (std::exchange(written, written | channels) & channels) != 0;
  });
}

/// Tracks by the target or value that they write. No two of a list conflict, so it is short.
class Writers {
 public:
  std::vector<const Track*>& beside(const Track& track) {
    return by_owner_[has_value_name(track.type) ? full_value_name(track) : track.target];
  }

  /// Adds the track, or else gives the one that it conflicts with.
  const Track* add(const Track& track) {
    auto& writers = beside(track);
    for (const Track* writer : writers) {
      if (shared_channels(*writer, track) != 0) return writer;
    }
    writers.push_back(&track);
    return nullptr;
  }

 private:
  std::unordered_map<std::string, std::vector<const Track*>> by_owner_;
};

void report_conflict(const Checker& check, const Track& track, const Track& first) {
  const int shared = std::countr_zero(shared_channels(track, first));
  std::string channel = has_value_name(track.type) ? "the value " + quote(track.name) : quote(channel_names[shared]);
  if (!track.target.empty()) channel += " of target " + quote(track.target);
  check.report("channel-conflict", track.place,
               fmt::format("two tracks write the same channel, {}; the first is at", channel), first.place);
}

Track axis_of(Track track, std::size_t axis) {
  constexpr TrackType types[2][2] = {{TrackType::x, TrackType::y}, {TrackType::scale_x, TrackType::scale_y}};
  track.type = types[track.type == TrackType::scale ? 1 : 0][axis];
  for (Key& key : track.keys) key.value = {key.value[axis]};
  for (KeyHandles& handles : track.handles) {
    if (handles.in) handles.in->value = {handles.in->value[axis]};
    if (handles.out) handles.out->value = {handles.out->value[axis]};
  }
  return track;
}

/// The halves of a position or a scale, or of a sprite track with a sheet.
std::array<Track, 2> split(Track track) {
  if (width(track.type) == 2) return {axis_of(track, 0), axis_of(track, 1)};
  Track sheet = sheet_track_of(track);
  track.sheet.clear();
  return {std::move(track), std::move(sheet)};
}

void keep_rest(Track track, std::span<const Track* const> rivals, std::vector<Track>& kept) {
  const bool may_lose_a_half = std::any_of(rivals.begin(), rivals.end(), [&](const Track* rival) {
    const unsigned shared = shared_channels(track, *rival);
    return shared != 0 && (shared != written_by(track) || !track.sheet.empty());
  });
  if (may_lose_a_half) {
    for (Track& half : split(std::move(track))) keep_rest(std::move(half), rivals, kept);
    return;
  }
  for (const Track* rival : rivals) {
    if (shared_channels(track, *rival) != 0) track.readers = track.readers - rival->readers;
  }
  if (track.readers != Readers::none) kept.push_back(std::move(track));
}

}  // namespace

void report_conflicts(const Checker& check, std::span<const Track> tracks) {
  if (!may_conflict(tracks)) return;
  Writers writers;
  for (const Track& track : tracks) {
    if (const Track* first = writers.add(track)) report_conflict(check, track, *first);
  }
}

std::vector<Track> yield_channels(std::vector<Track> inherited, std::span<const Track> own) {
  Writers writers;
  for (const Track& track : own) writers.add(track);
  std::vector<Track> kept;
  for (Track& track : inherited) {
    const std::span<const Track* const> rivals = writers.beside(track);
    keep_rest(std::move(track), rivals, kept);
  }
  return kept;
}

}  // namespace animc
