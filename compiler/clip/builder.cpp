#include "clip/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "clip/conflicts.hpp"
#include "clip/event.hpp"
#include "clip/track.hpp"
#include "read/scanner.hpp"

namespace animc {
namespace {

std::optional<double> read_duration(const Checker& check, const Fields& fields) {
  const Node* node = fields.require(Field::duration, "a clip");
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

std::span<const Node> read_list(const Checker& check, const Node* node, std::string_view what) {
  return node != nullptr && check.expect(Node::Kind::array, *node, what) ? node->items() : std::span<const Node>();
}

}  // namespace

void ClipSetBuilder::add_clip(std::string_view name, Place place, const Node& spec) {
  const Checker check(place.file, diagnostics_);
  if (!check.name(Node::string_view(name, place.offset), "a clip's name")) return check_unnamed_clip(place.file, spec);
  Draft& draft = drafts_.emplace_back();
  draft.clip.name = name;
  draft.clip.place = place;
  if (!spec.is(Node::Kind::object)) return check.report_wrong_type(spec, "clip " + quote(name), "an object");
  read_clip(check, spec, draft);
}

void ClipSetBuilder::check_unnamed_clip(std::uint32_t file, const Node& spec) {
  const Checker check(file, diagnostics_);
  Draft draft;
  if (check.expect(Node::Kind::object, spec, "a clip")) read_clip(check, spec, draft);
}

void ClipSetBuilder::read_clip(const Checker& check, const Node& spec, Draft& draft) {
  const Fields fields(check, spec, clip_fields, "a clip");
  const Timeline timeline(read_duration(check, fields));
  Clip& clip = draft.clip;
  clip.duration = timeline.duration().value_or(1);
  if (const Node* name = fields[Field::name]) check.expect(Node::Kind::string, *name, "'name'");
  if (const Node* loop = fields[Field::loop]) clip.loop = read_loop(check, *loop);
  if (const Node* speed = fields[Field::speed]) {
    clip.speed = check.number(*speed, "'speed'", 1) + 0.0;
    if (clip.speed < 0) check.report_out_of_range(*speed, "'speed'", "0 or more", std::exchange(clip.speed, 1));
  }
  if (const Node* next = fields.unless_null(Field::next)) {
    clip.next = check.name(*next, "'next'").value_or("");
    draft.next_place = check.place(*next);
  }

  const auto tracks = read_list(check, fields[Field::tracks], "'tracks'");
  clip.tracks.reserve(tracks.size());
  for (const Node& track : tracks) read_track(check, track, timeline, keys_, clip);
  report_conflicts(clip.tracks, diagnostics_);

  const auto events = read_list(check, fields[Field::events], "'events'");
  clip.events.reserve(clip.events.size() + events.size());
  for (const Node& event : events) {
    if (!check.expect(Node::Kind::object, event, "an event")) continue;
    read_event(check, Fields(check, event, event_fields, "an event"), timeline, clip.events);
  }
  timeline.arrange(clip.events, &Event::at);

  // What a fault has left unfit goes, so that the rest can still be baked and show its own faults.
  std::erase_if(clip.tracks,
                [&](const Track& track) { return !timeline.duration() || (track.keys.empty() && !track.cycle); });
  if (!timeline.duration()) clip.events.clear();
}

void ClipSetBuilder::check_next(const std::vector<Draft*>& sorted, bool has_all_names) {
  std::size_t comparisons_left = 1'000'000;  // Keeps many faults among many clips from taking quadratic time.
  for (Draft& draft : drafts_) {
    std::string& next = draft.clip.next;
    if (next.empty()) continue;
    const auto found =
        std::partition_point(sorted.begin(), sorted.end(), [&](const Draft* other) { return other->clip.name < next; });
    if (found != sorted.end() && (*found)->clip.name == next) continue;

    const std::string unknown = std::exchange(next, {});
    if (!has_all_names) continue;
    NearestName nearest(unknown);
    if (comparisons_left >= sorted.size()) {
      comparisons_left -= sorted.size();
      for (const Draft* other : sorted) nearest.consider(other->clip.name);
    }
    diagnostics_.report("unknown-clip", draft.next_place,
                        fmt::format("'next' names the unknown clip {}{}", quote(unknown), nearest.advice()));
  }
}

ClipSet ClipSetBuilder::finish(bool has_all_names) {
  std::vector<Draft*> sorted;
  sorted.reserve(drafts_.size());
  for (Draft& draft : drafts_) sorted.push_back(&draft);
  const auto order = [](const Clip& clip) {
    return std::tuple(std::string_view(clip.name), clip.place.file, clip.place.offset);
  };
  std::stable_sort(sorted.begin(), sorted.end(), [&](Draft* a, Draft* b) { return order(a->clip) < order(b->clip); });
  check_next(sorted, has_all_names);

  ClipSet set;
  set.clips.reserve(sorted.size());
  for (Draft* draft : sorted) {
    if (set.clips.empty() || set.clips.back().name != draft->clip.name) {
      set.clips.push_back(std::move(draft->clip));
    } else {
      diagnostics_.report("duplicate-clip", draft->clip.place,
                          fmt::format("clip {} is defined twice; the first is at", quote(draft->clip.name)),
                          set.clips.back().place);
    }
  }
  set.eases = eases_.take_used();
  return set;
}

}  // namespace animc
