#include "clip/clip_reader.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>

#include "clip/blend.hpp"
#include "clip/conflicts.hpp"
#include "clip/event.hpp"
#include "clip/json.hpp"
#include "clip/section.hpp"
#include "clip/track.hpp"
#include "clip/window.hpp"
#include "read/scanner.hpp"

namespace animc {
namespace {

std::optional<double> read_duration(const Checker& check, const Fields& fields) {
  const Node* node =
      fields.is_misspelt(Field::extends) ? fields[Field::duration] : fields.require(Field::duration, "a clip");
  if (node == nullptr) return {};
  const double duration = check.number(*node, "'duration'");
  if (duration > 0 && duration <= max_duration_ms) return duration;
  if (duration <= 0) {
    check.report_out_of_range(*node, "'duration'", "above 0", duration);
  } else if (duration > max_duration_ms) {
    check.report("limit", *node,
                 fmt::format("a 'duration' of {} ms is past the limit of 24 hours", number_to_string(duration)));
  }
  return {};
}

Loop read_loop(const Checker& check, const Node& node) {
  if (node.is(Node::Kind::boolean)) return node.as_boolean() ? Loop::loop : Loop::once;
  const Loop* loop = check.choice(node, "loop mode", loop_names);
  return loop != nullptr ? *loop : Loop::once;
}

/// The fields that every kind of clip has.
void read_playback(const Checker& check, const Fields& fields, ClipDraft& draft) {
  Clip& clip = draft.clip;
  if (const Node* name = fields[Field::name]) check.expect(Node::Kind::string, *name, "'name'");
  if (const Node* loop = fields[Field::loop]) clip.loop = read_loop(check, *loop);
  draft.has_own_loop = fields.has(Field::loop);
  if (const Node* speed = fields[Field::speed]) {
    clip.speed = check.number(*speed, "'speed'", 1) + 0.0;
    if (clip.speed < 0) check.report_out_of_range(*speed, "'speed'", "0 or more", std::exchange(clip.speed, 1));
  }
  if (fields.has(Field::next)) clip.next.clear();
  if (const Node* next = fields.unless_null(Field::next)) {
    clip.next = check.name(*next, "'next'").value_or("");
    draft.next_place = check.place(*next);
  }
}

bool is_blend(const Node& spec) {
  return std::any_of(spec.members().begin(), spec.members().end(), [](const Member& member) {
    const std::string_view key = member.key.text();
    return (key == "points" || key == "blend" || key == "pick") && !member.value.is(Node::Kind::undefined);
  });
}

/// Empty if it is faulty.
std::optional<std::array<double, 2>> read_section(const Checker& clip_check, const Node& node, const Clip& base) {
  const Checker check = clip_check.about("section of", base.name);
  const std::span<const Node> ends = check.tuple(node, 2, "'section'", "[from, to]");
  if (ends.empty()) return {};
  const Timeline timeline(base.duration, base.markers);
  std::array<double, 2> span{};
  for (std::size_t end = 0; end < 2; ++end) {
    double& time = span[end];
    time = timeline.is_marker_name(ends[end]) ? timeline.read_marker(check, ends[end])
                                              : check.number(ends[end], "a time") + 0.0;
    if (time < 0 || time > base.duration) {
      check.report_out_of_range(ends[end], "a time", "in 0.." + number_to_string(base.duration),
                                std::exchange(time, std::numeric_limits<double>::quiet_NaN()));
    }
  }
  if (span[0] >= span[1]) {
    check.report_out_of_range(ends[1], "its end", fmt::format("after its start ({})", number_to_string(span[0])),
                              span[1]);
  }
  return span[0] < span[1] ? std::optional(span) : std::nullopt;
}

/// About the size of a clip's content. Data is shared in memory, but is dumped for each clip that has it.
std::size_t bytes_of(const Clip& clip) {
  constexpr std::size_t per_key = 32, per_handles = 64, per_named_item = 96, per_track = 256;
  const auto data_bytes = [](const auto& item) { return item.data ? event_data_text(*item.data).size() : 0; };
  std::size_t bytes = clip.next.size();
  for (const Track& track : clip.tracks) {
    bytes +=
        per_track + track.target.size() + track.name.size() + track.sheet.size() + track.handles.size() * per_handles;
    for (const Key& key : track.keys) {
      bytes += per_key + (has_labels(track.type) ? track.labels[static_cast<std::size_t>(key.value[0])].size() : 0);
    }
  }
  for (const Event& event : clip.events)
    bytes += per_named_item + event.name.size() + event.hook.size() + data_bytes(event);
  for (const Window& window : clip.windows) bytes += per_named_item + window.name.size() + data_bytes(window);
  for (const auto& marker : clip.markers) bytes += per_named_item + marker.first.size();
  return bytes;
}

}  // namespace

void ClipReader::read(const Checker& check, const Node& spec, ClipDraft& draft) {
  if (is_blend(spec)) {
    const Checker blend_check = check.about("blend", draft.clip.name);
    const Fields fields(blend_check, spec, clip_fields, "a blend");
    fields.report_unused(blend_fields, [] { return "a blend"; });
    draft.clip.duration = 1;
    draft.clip.blend = read_blend(blend_check, fields);
    return read_playback(blend_check, fields, draft);
  }
  const Fields fields(check, spec, clip_fields, "a clip");
  if (!fields.is_misspelt(Field::extends))
    fields.report_unused(plain_clip_fields, [] { return "a clip without 'extends'"; });
  const auto duration = read_duration(check, fields);
  read_playback(check, fields, draft);
  read_content(check, fields, duration, draft);
}

void ClipReader::read_derived(const Checker& check, const Node& spec, const Clip* base, ClipDraft& draft) {
  const Fields fields(check, spec, clip_fields, "a clip");
  fields.report_unused(derived_clip_fields, [] { return "a clip with 'extends'"; });
  std::optional<double> duration;
  if (auto inherited = base != nullptr ? inherit(check, fields, *base) : std::nullopt) {
    inherited->name = std::move(draft.clip.name);
    inherited->place = draft.clip.place;
    draft.clip = std::move(*inherited);
    duration = draft.clip.duration;
  }
  read_playback(check, fields, draft);

  std::vector<Track> tracks = std::exchange(draft.clip.tracks, {});
  read_content(check, fields, duration, draft);
  tracks = yield_channels(std::move(tracks), draft.clip.tracks);
  std::move(draft.clip.tracks.begin(), draft.clip.tracks.end(), std::back_inserter(tracks));
  draft.clip.tracks = std::move(tracks);
}

std::optional<Clip> ClipReader::inherit(const Checker& check, const Fields& fields, const Clip& base) {
  if (inherited_bytes_ > max_inherited_bytes) return {};
  Clip clip;
  if (const Node* section = fields.unless_null(Field::section)) {
    const auto span = read_section(check, *section, base);
    if (!span) return {};
    clip = cut_section(base, (*span)[0], (*span)[1]);
    if (std::ranges::any_of(clip.tracks,
                            [](const Track& track) { return track.cycle && track.cycle->start > max_duration_ms; })) {
      check.report("limit", *section, "a frame cycle would start past the limit of 24 hours into its run");
      return {};
    }
    // What the cut has looked at and left out has cost time too.
    inherited_bytes_ += sizeof(double) * (base.tracks.size() + base.windows.size() + base.markers.size());
  } else {
    clip = base;
  }
  inherited_bytes_ += bytes_of(clip);
  if (inherited_bytes_ <= max_inherited_bytes) return clip;
  check.report("limit", fields.member(Field::extends).value,
               fmt::format("with {}, what the build's clips inherit is past the limit of {} MiB", quote(base.name),
                           max_inherited_bytes >> 20));
  return {};
}

void ClipReader::read_content(const Checker& check, const Fields& fields, std::optional<double> duration,
                              ClipDraft& draft) {
  Clip& clip = draft.clip;
  draft.is_sound = duration.has_value();
  clip.duration = duration.value_or(1);
  const Timeline timeline(duration, clip.markers);
  if (const Node* markers = fields[Field::markers]) read_markers(check, *markers, timeline, clip.markers);
  if (const Node* windows = fields[Field::windows]) read_windows(check, *windows, timeline, clip.windows);

  const auto tracks = check.list(fields[Field::tracks], "'tracks'");
  clip.tracks.reserve(tracks.size());
  for (const Node& track : tracks) read_track(check, track, timeline, keys_, clip);
  report_conflicts(check, clip.tracks);

  const auto events = check.list(fields[Field::events], "'events'");
  clip.events.reserve(clip.events.size() + events.size());
  for (const Node& event : events) {
    if (!check.expect(Node::Kind::object, event, "an event")) continue;
    read_event(check, Fields(check, event, event_fields, "an event"), timeline, clip.events);
  }
  timeline.arrange(clip.events, &Event::at);

  // What a fault has left unfit goes, so that the rest can still be baked and show its own faults.
  std::erase_if(clip.tracks, [&](const Track& track) { return !duration || (track.keys.empty() && !track.cycle); });
  if (duration) return;
  clip.events.clear();
  clip.windows.clear();
  clip.markers.clear();
}

}  // namespace animc
