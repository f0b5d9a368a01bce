#include "clip/conflicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>
#include <vector>

#include "clip/track_types.hpp"

namespace animc {
namespace {

constexpr std::array<std::string_view, anim::channel_count> channel_names = {
    "x", "y", "scale_x", "scale_y", "color", "color", "color", "color", "angle", "alpha", "frame", "visible"};

/// Named values all count as one more channel.
unsigned written_by(TrackType type) { return has_value_name(type) ? 1U << anim::channel_count : channels_of(type); }

bool share_a_channel(std::span<const Track> tracks) {
  unsigned written = 0;
  return std::any_of(tracks.begin(), tracks.end(), [&](const Track& track) {
    const unsigned channels = written_by(track.type);
    return (std::exchange(written, written | channels) & channels) != 0;
  });
}

void report_conflict(const Track& track, const Track& first, Diagnostics& diagnostics) {
  const int shared = std::countr_zero(written_by(track.type) & written_by(first.type));
  std::string channel = has_value_name(track.type) ? "the value " + quote(track.name) : quote(channel_names[shared]);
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
    auto& writers = writers_by_owner[has_value_name(track.type) ? full_value_name(track) : track.target];
    const auto rival = std::find_if(writers.begin(), writers.end(), [&](const Track* writer) {
      return (written_by(writer->type) & written_by(track.type)) != 0;
    });
    if (rival == writers.end()) {
      writers.push_back(&track);
    } else {
      report_conflict(track, **rival, diagnostics);
    }
  }
}

}  // namespace animc
