#include "clip/track.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "clip/event.hpp"
#include "clip/sheet.hpp"
#include "read/shapes.hpp"

namespace animc {
namespace {

struct Identity {
  TrackKind kind;
  bool prop_is_name = false;  ///< `prop` was not used up as the type.
};

void warn_of_near_miss(const Checker& check, const Node& prop) {
  std::string name = ascii::lower(prop.text());
  std::erase_if(name, [](char c) { return c == '_' || c == '.' || c == '-' || c == ':' || c == ' '; });
  std::string meant;
  NearestName nearest(name);
  for (const auto& [known, kind] : type_names) {
    if (!kind || has_value_name(*kind) || kind == TrackType::sheet) continue;
    if (known.size() > 3 || known == name) nearest.consider(known);
    if (width(*kind) == 2 && name.starts_with(known) && Checker::find_name(axis_names, name.substr(known.size()))) {
      meant = fmt::format("type '{}' with axis '{}'", type_name(*kind), name.back());
    }
  }
  // Short words, such as 'side' and 'size', are often one letter apart by chance.
  if (meant.empty() && nearest.is_close() && (name.size() > 4 || nearest.name().size() > 4 || nearest.name() == name)) {
    meant = quote(nearest.name());
  }
  if (meant.empty()) return;
  check.report("near-miss", prop,
               fmt::format("prop {} makes a value track; did you mean {}? If not, add type 'value' and attr true",
                           quote(prop.text()), meant));
}

/// Empty if the type cannot be told, which has been reported.
std::optional<Identity> identify(const Checker& check, const Fields& fields) {
  if (const Node* type = fields[Field::type]) {
    const TrackKind* kind = check.choice(*type, "track type", type_names);
    return kind != nullptr ? std::optional(Identity{*kind, true}) : std::nullopt;
  }
  if (const Node* prop = fields[Field::prop]) {
    if (!check.name(*prop, "'prop'")) return {};
    // A value may well be called 'sheet', so only `type` makes a sheet track.
    const TrackKind* kind = Checker::find_name(type_names, prop->text());
    if (kind != nullptr && *kind != TrackType::sheet) return Identity{*kind};
    warn_of_near_miss(check, *prop);
    return Identity{TrackType::value, true};
  }
  if (fields.is_misspelt(Field::type) || fields.is_misspelt(Field::prop)) return {};
  const Node* keys = fields[Field::keys];
  if (keys != nullptr && !keys->items().empty()) {
    const Node& first = keys->items().front();
    if (first.find("name") != nullptr && first.find("v") == nullptr) return Identity{std::nullopt};
  }
  return Identity{TrackType::value};
}

FieldSet fields_used_by_track(TrackType type) {
  FieldSet used = {Field::type, Field::target, Field::keys, Field::wrap, Field::discrete, Field::rig};
  if (!is_switch(type)) used.add(Field::overhang);
  if (type == TrackType::position || type == TrackType::x || type == TrackType::y) used.add(Field::motion);
  if (width(type) == 2) used.add(Field::axis);
  if (type == TrackType::sprite) used = used | cycle_fields | FieldSet{Field::sheet};
  if (type == TrackType::rotation || type == TrackType::value) used.add(Field::modulo);
  if (has_value_name(type)) used = used | FieldSet{Field::name, Field::key, Field::prop, Field::attr};
  return used;
}

/// Empty if the axis is faulty.
std::optional<TrackType> narrow_to_axis(const Checker& check, const Fields& fields, TrackType type) {
  const Node* node = width(type) == 2 ? fields.unless_null(Field::axis) : nullptr;
  if (node == nullptr) return type;
  const int* axis = check.choice(*node, "axis", axis_names);
  if (axis == nullptr) return {};
  if (type == TrackType::position) return *axis == 0 ? TrackType::x : TrackType::y;
  return *axis == 0 ? TrackType::scale_x : TrackType::scale_y;
}

/// Whether the name is known.
bool read_value_name(const Checker& check, const Fields& fields, bool prop_is_name, Track& track) {
  const bool is_shorthand = prop_is_name && !fields.has(Field::type);
  const Node* attr = fields[Field::attr];
  track.attr = attr != nullptr ? check.boolean(*attr, "'attr'").value_or(false) : is_shorthand;

  const Member* first = nullptr;
  for (const Field field : {Field::name, Field::key, Field::prop}) {
    if (!fields.has(field) || (field == Field::prop && !prop_is_name)) continue;
    const Member& member = fields.member(field);
    const auto name = check.name(member.value, "a value's name");
    if (!name) return false;
    if (first == nullptr) {
      first = &member;
    } else if (*name != first->value.text() && !(field == Field::prop && is_shorthand)) {
      const auto [earlier, later] = std::minmax({first, &member});
      report_repeated_field(later->key, earlier->key, check.file(), check.diagnostics());
    }
  }
  track.name = first != nullptr ? first->value.text() : "value";
  return first != nullptr || !(fields.is_misspelt(Field::name) || fields.is_misspelt(Field::key));
}

FrameCycle read_cycle(const Checker& check, const Fields& fields) {
  FrameCycle cycle;
  if (const Node* fps = fields[Field::fps]) {
    cycle.fps = check.number(*fps, "'fps'", 0) + 0.0;
    if (cycle.fps < 0) check.report_out_of_range(*fps, "'fps'", "0 or more", std::exchange(cycle.fps, 0));
  }
  if (const Node* from = fields[Field::from]) cycle.from = check.whole_number(*from, "'from'", 0).value_or(0);
  if (const Node* to = fields[Field::to]) {
    cycle.to = check.whole_number(*to, "'to'", -1).value_or(-1);
    if (cycle.to != -1 && cycle.to < cycle.from) {
      check.report_out_of_range(*to, "'to'", fmt::format("-1 or at least 'from' ({})", cycle.from),
                                std::exchange(cycle.to, -1));
    }
  }
  if (const Node* start = fields[Field::start]) {
    cycle.start = check.number(*start, "'start'", 0) + 0.0;
    if (cycle.start < 0 || cycle.start > max_duration_ms) {
      check.report_out_of_range(*start, "'start'", "between 0 and 24 hours", std::exchange(cycle.start, 0));
    }
  }
  fields.read_flag(Field::once, cycle.once);
  return cycle;
}

void settle_sprite(const Checker& check, const Fields& fields, bool has_keys, Track& track) {
  const FrameCycle cycle = read_cycle(check, fields);
  if (!has_keys && fields.has(Field::fps)) {
    track.cycle = cycle;
    fields.report_unused(track_fields - FieldSet{Field::wrap, Field::discrete},
                         [] { return "a sprite track without keys"; });
  }
  if (!has_keys) return;
  for (const Field field : {Field::fps, Field::from, Field::to, Field::once, Field::start}) {
    if (!fields.has(field)) continue;
    const Node& key = fields.member(field).key;
    return check.report("ignored-field", key, quote(key.text()) + " is ignored, as this sprite track has keys");
  }
}

/// Reports `field` if it is there, as `holder` cannot have it.
void refuse(const Fields& fields, Field field, std::string_view holder) {
  fields.report_unused(track_fields - FieldSet{field}, [&] { return std::string(holder); });
}

void read_readers(const Checker& check, const Fields& fields, Track& track) {
  bool is_for_rig = true;
  fields.read_flag(Field::rig, is_for_rig);
  if (fields.has(Field::rig)) track.readers = is_for_rig ? Readers::with_rig : Readers::without_rig;
  if (!is_for_rig) refuse(fields, Field::sheet, "a track that a rig skips");
  if (track.type != TrackType::sheet) return;
  track.readers = Readers::with_rig;
  if (!is_for_rig)
    check.report("unused-field", fields.member(Field::rig).value,
                 "only a rig reads a 'sheet' track, so 'rig' cannot be false");
}

void read_motion(const Checker& check, const Fields& fields, Track& track) {
  if (!fields.has(Field::motion) || !fields_used_by_track(track.type).has(Field::motion)) return;
  if (!track.target.empty()) {
    return check.report(
        "unused-field", fields.member(Field::motion).key,
        fmt::format("'motion' is for the player's own node, but this track writes {}", quote(track.target)));
  }
  fields.read_flag(Field::motion, track.motion);
  if (!track.motion) return;
  refuse(fields, Field::rig, "a motion track");
  if (std::exchange(track.discrete, false)) refuse(fields, Field::discrete, "a motion track");
}

void read_flags(const Checker& check, const Fields& fields, Track& track) {
  fields.read_flag(Field::wrap, track.wrap);
  fields.read_flag(Field::discrete, track.discrete);
  if (!is_switch(track.type)) fields.read_flag(Field::overhang, track.overhang);
  if (track.overhang && (track.wrap || track.discrete)) {
    refuse(fields, Field::overhang, "a track that wraps or is discrete");
    track.overhang = false;
  }
  read_readers(check, fields, track);
  read_motion(check, fields, track);
}

/// Whether it is known what the track writes.
bool read_settings(const Checker& check, const Fields& fields, bool prop_is_name, Track& track) {
  bool is_known = !fields.is_misspelt(Field::target);
  if (const Node* node = fields.unless_null(Field::target)) {
    const auto target = check.text(*node, "'target'");
    if (target && target != ".") track.target = *target;
    is_known = target.has_value();
  }
  read_flags(check, fields, track);
  if (const Node* modulo = fields[Field::modulo]) {
    track.modulo = check.number(*modulo, "'modulo'", 1);
    if (static_cast<float>(track.modulo) <= 0)
      check.report_out_of_range(*modulo, "'modulo'", "above 0", std::exchange(track.modulo, 0));
  }
  if (has_value_name(track.type)) is_known &= read_value_name(check, fields, prop_is_name, track);
  return is_known;
}

void read_event_track(const Checker& check, const Fields& fields, FieldSet type_fields, const Timeline& timeline,
                      Clip& clip) {
  const Node* keys = fields[Field::keys];
  const FieldSet used = type_fields | FieldSet{Field::keys};
  if (keys != nullptr && !keys->items().empty()) {
    fields.report_unused(used, [] { return "an 'event' track with keys"; });
    read_event_keys(check, keys->items(), timeline, clip.events);
  } else if (!fields.is_misspelt(Field::keys)) {
    fields.report_unused(used | event_fields, [] { return describe_track(std::nullopt); });
    read_event(check, fields, timeline, clip.events);
  }
}

}  // namespace

void read_track(const Checker& check, const Node& node, const Timeline& timeline, KeyReader& keys, Clip& clip) {
  if (!check.expect(Node::Kind::object, node, "a track")) return;
  const Fields fields(check, node, track_fields, "a track");
  const auto identity = identify(check, fields);
  const Node* key_list = fields[Field::keys];
  if (key_list != nullptr && !check.expect(Node::Kind::array, *key_list, "'keys'")) return;
  const auto type = identity && identity->kind ? narrow_to_axis(check, fields, *identity->kind) : std::nullopt;
  const FieldSet type_fields = {fields.has(Field::type) ? Field::type : Field::prop};
  if (identity && !identity->kind) return read_event_track(check, fields, type_fields, timeline, clip);
  if (!type) {
    if (key_list != nullptr) keys.check_untyped(check, *key_list, timeline);
    return;
  }

  const bool has_unused = fields.report_unused(fields_used_by_track(*identity->kind) | type_fields,
                                               [&] { return describe_track(identity->kind); });
  Track& track = clip.tracks.emplace_back();
  track.type = *type;
  track.place = check.place(node);
  const bool is_known = read_settings(check, fields, identity->prop_is_name, track);
  const bool has_keys = key_list != nullptr && keys.read(check, *key_list, timeline, track, clip.events);
  if (track.type == TrackType::sprite) {
    settle_sprite(check, fields, has_keys, track);
    if (const Node* sheet = fields[Field::sheet]) track.sheet = read_sheet_name(check, *sheet, keys.sheet_uses());
  }

  const bool is_empty = !has_keys && !track.cycle;
  if (is_empty && !has_unused && !fields.is_misspelt(Field::keys) && !fields.is_misspelt(Field::fps)) {
    check.report("empty-track", node,
                 fmt::format("{} with no keys{} is dropped", describe_track(identity->kind),
                             track.type == TrackType::sprite ? " and no 'fps'" : ""));
  }
  if (is_empty || !is_known || fields.is_misspelt(Field::axis)) clip.tracks.pop_back();
}

}  // namespace animc
