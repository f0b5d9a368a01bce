// The page holds a line for each clip: its summary as JSON, a tab, and its tracks and events as JSON, which the
// browser parses only when the clip is shown. page/clips.js gives their types.
#include "preview/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "bake/lanes.hpp"
#include "clip/json.hpp"
#include "preview/packing.hpp"
#include "preview/trace.hpp"
#include "report/utf8.hpp"

namespace animc::preview {
namespace {

constexpr std::size_t points_in_a_page = 2'000'000, most_points_in_a_track = 50'000, least_points_in_a_track = 8;
constexpr std::size_t events_in_a_clip = 2'000, characters_of_event_data = 2'000;

constexpr std::array<std::string_view, anim::channel_count> channel_names{
    "x", "y", "scale_x", "scale_y", "red", "green", "blue", "opacity", "angle", "alpha", "frame", "visible"};

/// The labels that the points use, as JSON strings. The points are renumbered to match.
std::vector<std::string> take_labels(const Track& track, Polyline& points) {
  std::vector<std::string> labels;
  std::unordered_map<std::size_t, std::size_t> renumbered;
  for (Point& point : points) {
    if (track.type != TrackType::label || point.value[0] == unwritten) continue;
    const auto [entry, is_new] = renumbered.emplace(static_cast<std::size_t>(point.value[0]), labels.size());
    if (is_new) labels.push_back(json_string(track.labels[entry->first]));
    point.value[0] = static_cast<float>(entry->second);
  }
  return labels;
}

std::string track_json(const Track& track, Trace traced) {
  std::string json = fmt::format(R"({{"target":{},"type":"{}")", json_string(track.target), type_name(track.type));
  if (!has_value_name(track.type)) {
    std::vector<std::string_view> names;
    for (const auto channel : channel_list(track.type)) names.push_back(channel_names[static_cast<unsigned>(channel)]);
    json += fmt::format(R"(,"channels":["{}"])", fmt::join(names, R"(",")"));
  } else {
    json += R"(,"name":)" + json_string(track.name);
  }
  const std::vector<std::string> labels = take_labels(track, traced.points);
  if (!labels.empty()) json += fmt::format(R"(,"labels":[{}])", fmt::join(labels, ","));
  if (is_held(track.type)) json += R"(,"held":true)";
  if (traced.is_reduced) json += R"(,"reduced":true)";
  return json + fmt::format(R"(,"points":"{}"}})", pack(traced.points, width(track.type)));
}

/// Each track may have an equal share of the points that are left. The small ones go first, and leave more.
std::vector<std::string> tracks_json(const SoloTracks& solos) {
  std::vector<std::size_t> order(solos.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return solos.track(a).keys.size() < solos.track(b).keys.size();
  });
  std::vector<std::string> tracks(solos.size());
  std::size_t points_left = points_in_a_page, tracks_left = solos.size();
  for (const std::size_t index : order) {
    const std::size_t limit = std::clamp(points_left / tracks_left--, least_points_in_a_track, most_points_in_a_track);
    Trace traced = trace(solos.sampler(index), limit);
    points_left -= std::min(points_left, traced.points.size());
    tracks[index] = track_json(solos.track(index), std::move(traced));
  }
  return tracks;
}

std::string event_json(const Event& event) {
  std::string data = event.data ? event_data_text(*event.data) : "";
  if (const std::size_t end = utf8::advance(data, 0, characters_of_event_data); end < data.size()) {
    data.replace(end, std::string::npos, "...");
  }
  return fmt::format(R"({{"tick":{},"name":{},"hook":{},"data":{}}})", to_ticks(event.at), json_string(event.name),
                     json_string(event.hook), json_string(data));
}

std::string clip_line(const Clip& clip, std::span<const std::string> tracks) {
  std::vector<std::string> events(std::min(clip.events.size(), events_in_a_clip));
  for (std::size_t index = 0; index < events.size(); ++index) {
    events[index] = event_json(clip.events[std::uint64_t{index} * clip.events.size() / events.size()]);
  }
  return fmt::format(R"({{"name":{},"duration":{},"loop":"{}","speed":{},"next":{},"eventCount":{}}})"
                     "\t"
                     R"({{"tracks":[{}],"events":[{}]}})"
                     "\n",
                     json_string(clip.name), TimeGrid(clip.duration).duration(), first_name(loop_names, clip.loop),
                     clip.speed, json_string(clip.next), clip.events.size(), fmt::join(tracks, ","),
                     fmt::join(events, ","));
}

/// In JSON a '<' can only be in a string. Without any, nothing can end the script element or open a comment.
void append_inert(std::string& page, std::string_view json) {
  for (const char letter : json) letter == '<' ? page += "\\u003c" : page += letter;
}

}  // namespace

std::string render_page(const ClipSet& clips) {
  constexpr std::string_view data_element = R"(<script id="clip-data" type="text/plain">)";
  const std::size_t split = empty_page().find(data_element) + data_element.size();
  const std::vector<std::string> tracks = tracks_json(SoloTracks(clips));

  std::string page(empty_page().substr(0, split));
  std::size_t first_track = 0;
  for (const Clip& clip : clips.clips) {
    append_inert(page, clip_line(clip, std::span(tracks).subspan(first_track, clip.tracks.size())));
    first_track += clip.tracks.size();
  }
  page += empty_page().substr(split);
  return page;
}

}  // namespace animc::preview
