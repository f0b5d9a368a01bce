#include "clip/conflicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_map>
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

  // By target or by value. No two of a list share a channel, so it is short.
  std::unordered_map<std::string, std::vector<const Track*>> writers_by_owner;
  for (const Track& track : tracks) {
    const bool is_value_of_target = !track.name.empty() && !track.target.empty();
    auto& writers = writers_by_owner[track.target + (is_value_of_target ? "." : "") + track.name];
    const auto rival = std::find_if(writers.begin(), writers.end(), [&](const Track* writer) {
      return (channels_of(writer->type) & channels_of(track.type)) != 0;
    });
    if (rival == writers.end()) {
      writers.push_back(&track);
    } else {
      report_conflict(track, **rival, diagnostics);
    }
  }
}

}  // namespace animc
