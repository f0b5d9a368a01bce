#include "clip/keys.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "clip/event.hpp"
#include "clip/key_value.hpp"
#include "clip/sheet.hpp"

namespace animc {
namespace {

void read_event_key(const Checker& check, const Fields& fields, const Timeline& timeline, std::vector<Event>& events) {
  fields.report_unused(event_fields, [] { return "a key that is an event"; });
  read_event(check, fields, timeline, events);
}

FieldSet fields_used_by_key(const Track& track) {
  constexpr FieldSet held = {Field::time, Field::v}, eased = held | FieldSet{Field::ease, Field::in, Field::out};
  return holds_keys(track) ? held : eased;
}

}  // namespace

std::string describe_track(TrackKind kind) {
  const std::string_view name = kind ? type_name(*kind) : "event";
  return fmt::format("{} '{}' track", name.find_first_of("aex") == 0 ? "an" : "a", name);
}

void read_event_keys(const Checker& check, std::span<const Node> keys, const Timeline& timeline,
                     std::vector<Event>& events) {
  for (const Node& key : keys) {
    if (!check.expect(Node::Kind::object, key, "a key")) continue;
    read_event_key(check, Fields(check, key, key_fields, "a key"), timeline, events);
  }
}

bool KeyReader::read(const Checker& check, const Node& keys, const Timeline& timeline, Track& track,
                     std::vector<Event>& events) {
  drafts_.clear();
  drafts_.reserve(keys.items().size());
  labels_.clear();
  handles_.resize(1);
  fields_beside_v_ = fields_used_by_key(track);
  fields_without_v_ = width(track.type) == 2 ? fields_beside_v_ | FieldSet{Field::x, Field::y} : fields_beside_v_;
  const Timeline key_timeline = track.overhang ? timeline.with_overhang() : timeline;
  std::size_t event_count = 0;
  for (const Node& key : keys.items()) {
    if (!check.expect(Node::Kind::object, key, "a key")) continue;
    const Fields fields(check, key, key_fields, "a key");
    if (fields.has(Field::name) && !fields.has(Field::v)) {
      read_event_key(check, fields, timeline, events);
      ++event_count;
    } else {
      read_key(check, fields, key_timeline, track);
    }
  }

  key_timeline.arrange(drafts_, &Draft::time);
  const bool all_have_times = drafts_.size() + event_count == keys.items().size();
  if (all_have_times && !track.overhang && drafts_.size() > 1 && drafts_.back().time <= 1 && timeline.duration() > 2) {
    check.report("fractional-times", keys,
                 "all keys are at t <= 1, but times are milliseconds and not fractions of the clip");
  }
  store(track);
  return event_count < keys.items().size();
}

void KeyReader::check_untyped(const Checker& check, const Node& keys, const Timeline& timeline) {
  for (const Node& key : keys.items()) {
    if (!check.expect(Node::Kind::object, key, "a key")) continue;
    const Fields fields(check, key, key_fields, "a key");
    timeline.read_moment(check, fields.require(Field::time, "a key"), "a key");
    if (const Node* ease = fields[Field::ease]) eases_.read(check, *ease);
  }
}

void KeyReader::read_key(const Checker& check, const Fields& fields, const Timeline& timeline, const Track& track) {
  const TrackType type = track.type;
  fields.report_unused(fields.has(Field::v) ? fields_beside_v_ : fields_without_v_, [&] {
    return "a key with a value in " + (track.discrete ? "a discrete track" : describe_track(type));
  });
  Draft& draft = drafts_.emplace_back();
  draft.time = timeline.read_time(check, fields.require(Field::time, "a key"), "a key");
  if (has_labels(type)) {
    draft.extra = labels_.size();
    std::string_view& label = labels_.emplace_back();
    if (const Node* node = fields.require(Field::v, "a key")) {
      label =
          type == TrackType::sheet ? read_sheet_name(check, *node, sheet_uses_) : check.text(*node, "'v'").value_or("");
    }
  } else {
    draft.value = read_key_value(check, fields, type);
  }
  if (!holds_keys(track)) {
    if (const Node* ease = fields[Field::ease]) draft.ease = eases_.read(check, *ease);
    if (fields.has(Field::in) || fields.has(Field::out)) {
      draft.extra = handles_.size();
      handles_.push_back({read_handle(check, fields[Field::in], type), read_handle(check, fields[Field::out], type)});
    }
  }
  if (std::isnan(draft.time)) drafts_.pop_back();
}

void KeyReader::store(Track& track) const {
  track.keys.reserve(drafts_.size());
  for (const Draft& left : drafts_) {
    const bool is_last = &left == &drafts_.back();
    const Draft& right = is_last ? drafts_.front() : (&left)[1];
    EaseTable::Entry* ease = right.ease != nullptr ? right.ease : left.ease;
    const bool has_segment = !is_last || track.wrap;
    track.keys.push_back({left.time, left.value, ease != nullptr && has_segment ? ease->use() : nullptr});
  }

  if (handles_.size() > 1) {
    for (const Draft& draft : drafts_) track.handles.push_back(handles_[draft.extra]);
  }
  if (has_labels(track.type)) {
    std::unordered_map<std::string_view, std::size_t> indices;
    for (std::size_t i = 0; i < drafts_.size(); ++i) {
      const auto [entry, is_new] = indices.emplace(labels_[drafts_[i].extra], indices.size());
      if (is_new) track.labels.emplace_back(entry->first);
      track.keys[i].value[0] = static_cast<float>(entry->second);
    }
  }
}

}  // namespace animc
