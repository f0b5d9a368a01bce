#include "clip/conflicts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>
#include <vector>

namespace animc {
namespace {

constexpr std::string_view channel_names[] = {"x",     "y",     "scale_x", "scale_y", "angle",
                                              "alpha", "color", "frame",   "visible"};

/// A bit for each of `channel_names`, and the next bit for a named value.
unsigned channels_of(TrackType type) {
  switch (type) {
    case TrackType::position: return 0b11;
    case TrackType::x: return 1 << 0;
    case TrackType::y: return 1 << 1;
    case TrackType::scale: return 0b1100;
    case TrackType::scale_x: return 1 << 2;
    case TrackType::scale_y: return 1 << 3;
    case TrackType::rotation: return 1 << 4;
    case TrackType::alpha: return 1 << 5;
    case TrackType::color: return 1 << 6;
    case TrackType::sprite: return 1 << 7;
    case TrackType::visible: return 1 << 8;
    default: return 1 << 9;
  }
}

bool share_a_channel(std::span<const Track> tracks) {
  unsigned written = 0;
  return std::any_of(tracks.begin(), tracks.end(), [&](const Track& track) {
    const unsigned channels = channels_of(track.type);
    return (std::exchange(written, written | channels) & channels) != 0;
  });
}

void report_conflict(const Track& track, const Track& first, Diagnostics& diagnostics) {
  const int shared = std::countr_zero(channels_of(track.type) & channels_of(first.type));
  std::string channel = track.name.empty() ? quote(channel_names[shared]) : "the value " + quote(track.name);
  if (!track.target.empty()) channel += " of target " + quote(track.target);
  diagnostics.report("channel-conflict", track.place,
                     fmt::format("two tracks write the same channel, {}; the first is at", channel), first.place);
}

}  // namespace

void report_conflicts(std::span<const Track> tracks, Diagnostics& diagnostics) {
  if (!share_a_channel(tracks)) return;

  const auto owner = [](const Track* track) { return std::tie(track->target, track->name); };
  std::vector<const Track*> sorted;
  for (const Track& track : tracks) sorted.push_back(&track);
  std::stable_sort(sorted.begin(), sorted.end(), [&](const Track* a, const Track* b) { return owner(a) < owner(b); });

  std::vector<const Track*> writers;  // Of one target or value. No two share a channel, so they are few.
  for (const Track* track : sorted) {
    if (!writers.empty() && owner(writers.front()) != owner(track)) writers.clear();
    const auto rival = std::find_if(writers.begin(), writers.end(), [&](const Track* writer) {
      return (channels_of(writer->type) & channels_of(track->type)) != 0;
    });
    if (rival == writers.end()) {
      writers.push_back(track);
    } else {
      report_conflict(*track, **rival, diagnostics);
    }
  }
}

}  // namespace animc
