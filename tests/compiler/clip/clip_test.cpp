#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;

namespace {

std::string clip_with(const std::string& tracks) { return fmt::format("{{duration: 100, tracks: [{}]}}", tracks); }
Track track_of(const std::string& track) { return accepted(clip_with(track)).clips.clips[0].tracks.at(0); }
std::string one_key(const std::string& type, const std::string& value) {
  return fmt::format("{{type: '{}', keys: [{{t: 0, v: {}}}]}}", type, value);
}

}  // namespace

TEST_CASE("a clip's fields and their defaults") {
  const Compilation result =
      accepted("{a: {duration: '0x10'}, b: {duration: 864e5, loop: 'PingPong', speed: 0, next: 'a'}}");
  const Clip &a = result.clips.clips[0], &b = result.clips.clips[1];
  CHECK((a.duration == 16 && a.loop == Loop::once && a.speed == 1 && a.next.empty() && a.tracks.empty()));
  CHECK((b.duration == 864e5 && b.loop == Loop::pingpong && b.speed == 0 && b.next == "a"));
  CHECK(faults("{duration: 86400001}") == Lines{"limit"});
  CHECK(faults("{duration: '1,5', speed: NaN, loop: 1, tracks: {}, events: [1], next: 2}", 1) ==
        Lines{"wrong-type '", "out-of-range N", "wrong-type 1", "wrong-type {", "wrong-type 1", "wrong-type 2"});
}

TEST_CASE("a track's type comes from type, prop or its keys") {
  const auto [fields, type, name, attr] = GENERATE(table<std::string, TrackType, std::string, bool>({
      {"type: 'MOVE'", TrackType::position, "", false},
      {"type: 'translate', axis: 'Y'", TrackType::y, "", false},
      {"prop: 'size', axis: 'x'", TrackType::scale_x, "", false},
      {"prop: 'Angle'", TrackType::rotation, "", false},
      {"prop: 'anim'", TrackType::sprite, "", false},
      {"prop: 'hp'", TrackType::value, "hp", true},
      {"prop: 'hp', attr: false", TrackType::value, "hp", false},
      {"prop: 'num', key: 'hp'", TrackType::value, "hp", false},
      {"type: 'value', prop: 'alpha'", TrackType::value, "alpha", false},
      {"name: 'hp', attr: true", TrackType::value, "hp", true},
      {"comment: 1", TrackType::value, "value", false},
  }));
  const Track track = track_of(fmt::format("{{{}, keys: [{{t: 0, v: 1}}]}}", fields));
  CHECK(track.type == type);
  CHECK(track.name == name);
  CHECK(track.attr == attr);
}

TEST_CASE("a prop that nearly names a type gets a warning") {
  const auto warnings = [](const char* prop) {
    return faults(clip_with(fmt::format("{{prop: '{}', keys: [{{t: 0, v: 1}}]}}", prop)));
  };
  for (const char* prop : {"alhpa", "scale_x", "scaleY", "position.x", "opacty", "rotaton", "colr"})
    CHECK(warnings(prop) == Lines{"near-miss"});
  for (const char* prop : {"hp", "z", "side", "energy", "time", "value2", "score", "heat"})
    CHECK(warnings(prop).empty());
}

TEST_CASE("key values in every form") {
  const auto [type, value, expected] = GENERATE(table<std::string, std::string, KeyValue>({
      {"position", "{x: 1, y: '2'}", {1, 2}},
      {"position", "[1, 2]", {1, 2}},
      {"scale", "'3'", {3, 3}},
      {"x", "3.4028235e38", {3.4028235e38F}},
      {"visible", "true", {1}},
      {"color", "'#1aF'", {17, 170, 255, 255}},
      {"color", "'#1aF8'", {17, 170, 255, 136}},
      {"color", "'#0102ff'", {1, 2, 255, 255}},
      {"color", "'#01020301'", {1, 2, 3, 1}},
      {"color", "' RGB( 1, 2.5 ,3 ) '", {1, 2.5, 3, 255}},
      {"color", "'rgba(1,1,0,.5)'", {1, 1, 0, 127.5}},
      {"color", "[1, 1, 1]", {1, 1, 1, 255}},
      {"color", "[9, 8, 7, 1]", {9, 8, 7, 255}},
      {"color", "[9, 8, 7, 2]", {9, 8, 7, 2}},
      {"color", "'Green'", {0, 200, 0, 255}},
      {"color", "{channels: [0.5, 0, 1, 1]}", {0.5, 0, 1, 1}},
  }));
  CHECK(track_of(one_key(type, value)).keys.at(0).value == expected);
}

TEST_CASE("a faulty key value gets one error") {
  const auto [type, value, code] = GENERATE(table<std::string, std::string, std::string>({
      {"position", "{x: 1}", "missing-field"},
      {"position", "[1]", "wrong-type"},
      {"position", "[1, 2, 3]", "wrong-type"},
      {"position", "{x: 1, y: 2, z: 3}", "unknown-field"},
      {"x", "[1, 2]", "wrong-type"},
      {"x", "''", "wrong-type"},
      {"x", "true", "wrong-type"},
      {"x", "'1e39'", "out-of-range"},
      {"x", "-Infinity", "out-of-range"},
      {"alpha", "-0.01", "out-of-range"},
      {"bool", "1", "wrong-type"},
      {"enum", "1", "wrong-type"},
      {"color", "0xff0000", "bad-color"},
      {"color", "'#12345'", "bad-color"},
      {"color", "'#'", "bad-color"},
      {"color", "'ff0000'", "bad-color"},
      {"color", "'rgb(1,2,3,4)'", "bad-color"},
      {"color", "'rgb(50%,0,0)'", "bad-color"},
      {"color", "'hsl(1,2,3)'", "bad-color"},
      {"color", "'rgb(1,.5,0)'", "bad-color"},
      {"color", "{r: 1, g: 2, b: 3}", "bad-color"},
      {"color", "[256, 0, 0]", "out-of-range"},
      {"color", "'rgba(0,0,0,-1)'", "out-of-range"},
      {"color", "{channels: [1, 2, 3]}", "wrong-type"},
      {"color", "'magenta'", "unknown-name"},
  }));
  INFO(value);
  CHECK(faults(clip_with(one_key(type, value))) == Lines{code});
}

TEST_CASE("faults of tracks and keys point at their tokens, with no cascade") {
  const auto [track, expected] = GENERATE(table<std::string, Lines>({
      {"{type: 'alpha', axis: 'x', keys: [{t: 0, v: 1}]}", {"unused-field axis"}},
      {"{type: 'position', prop: 'x', keys: [{t: 0, v: 1}]}", {"unused-field prop"}},
      {"{type: 'x', fps: 10}", {"unused-field fps:"}},
      {"{type: 'alpha', modulo: 1, keys: [{t: 0, v: 1}]}", {"unused-field modu"}},
      {"{type: 'value', modulo: 0, keys: [{t: 0, v: 1}]}", {"out-of-range 0, k"}},
      {"{type: 'value', name: 'a', key: 'b', keys: [{t: 0, v: 1}]}", {"duplicate-field key:"}},
      {"{type: 'x', keys: [{t: 0, x: 1}]}", {"unused-field x: 1"}},
      {"{type: 'x', keys: [{t: 0, v: 1, name: 'e'}]}", {"unused-field name"}},
      {"{type: 'x', keys: [{t: 0, time: 0, v: 1}]}", {"duplicate-field time"}},
      {"{type: 'x', keys: [{t: 0, value: 1}]}", {"unknown-field valu"}},
      {"{type: 'x', keys: [{tiem: 0, v: 1}, {v: 2}]}", {"unknown-field tiem", "missing-field {v: "}},
      {"{type: 'x', kyes: []}", {"unknown-field kyes"}},
      {"{tpye: 'color', keys: [{t: 0, v: 'red'}]}", {"unknown-field tpye"}},
      {"{type: 'colr', keys: [{t: 0, v: 'red', ease: 'no'}]}", {"unknown-name 'col", "unknown-name 'no'"}},
      {"{type: 'scale', axis: 'z', keys: [{t: 0, v: 1}]}", {"unknown-name 'z',"}},
      {"{type: 'scale', keys: [{t: 0, v: 1, x: 2}]}", {"unused-field x: 2"}},
      {"{type: 'scale', keys: [{t: 0, y: 2}]}", {"missing-field {t: "}},
      {"{type: 'bool', keys: [{t: 0, v: true, ease: 'in'}]}", {"unused-field ease"}},
      {"{type: 'x', keys: [{t: 0, v: 1, out: {t: 1, v: [1, 2]}}]}", {"wrong-type [1, "}},
      {"{type: 'event', target: 'a', keys: [{t: 0, v: 1}]}", {"unused-field targ", "unused-field v: 1"}},
      {"{type: 'sprite', fps: -1, from: 1.5, to: -2}", {"out-of-range -1, ", "out-of-range 1.5,", "out-of-range -2}]"}},
      {"{type: 'sprite', from: 1}", {"empty-track {typ"}},
      {"{type: 'sprite', fps: 8, keys: [{t: 0, v: 1}]}", {"ignored-field fps:"}},
  }));
  CHECK(faults(clip_with(track), 4) == expected);
}

TEST_CASE("keys are sorted stably and then clamped") {
  const std::string track =
      "{prop: 'x', keys: [{t: 300, v: 5}, {at: 200, v: 4}, {t: 50, v: 2}, {time: 50, v: 3}, {t: -1, v: 1}]}";
  std::vector<std::pair<double, float>> keys;
  for (const Key& key : track_of(track).keys) keys.emplace_back(key.time, key.value[0]);
  CHECK(keys == decltype(keys){{0, 1.0F}, {50, 2.0F}, {50, 3.0F}, {100, 4.0F}, {100, 5.0F}});
  CHECK(faults(clip_with(track)) == Lines(3, "time-clamped"));
}

TEST_CASE("times that look like fractions get a warning") {
  const std::string tracks = "tracks: [{prop: 'x', keys: [{t: 0, v: 0}, {t: 1, v: 1}]}]}";
  CHECK(faults("{duration: 2.5, " + tracks) == Lines{"fractional-times"});
  CHECK(faults("{duration: 2, " + tracks).empty());
}

TEST_CASE("labels and handles follow their keys through sorting") {
  const Track labels = track_of("{type: 'enum', keys: [{t: 9, v: 'b'}, {t: 0, v: ''}, {t: 20, v: ''}]}");
  CHECK(labels.labels == Lines{"", "b"});
  CHECK((labels.keys[0].value[0] == 0 && labels.keys[1].value[0] == 1 && labels.keys[2].value[0] == 0));

  const Track curve = track_of("{type: 'position', keys: [{t: 9, x: 1, y: 2, in: {t: -3, v: [4, -5]}}, {t: 0, v: 0}]}");
  REQUIRE(curve.handles.size() == 2);
  CHECK((!curve.handles[0].in && !curve.handles[0].out && !curve.handles[1].out));
  CHECK(curve.handles[1].in.value().time == -3);
  CHECK(curve.handles[1].in.value().value == KeyValue{4, -5});
}

TEST_CASE("events come from lists, tracks and named keys, those of tracks first") {
  const Compilation result =
      accepted(R"({duration: 100, events: [{t: 5, name: 'd'}, {at: 500}, {at: 0, fn: 'hook'}], tracks: [
    {keys: [{t: 5, name: 'a'}]}, {type: 'signal', at: 5, name: 'b', data: {n: [1.0, null]}},
    {type: 'x', keys: [{t: 0, v: 0}, {t: 5, name: 'c'}]}]})");
  const Clip& clip = result.clips.clips[0];
  Lines events;
  for (const Event& event : clip.events) events.push_back(fmt::format("{}@{}", event.name, event.at));
  CHECK(events == Lines{"hook@0", "a@5", "b@5", "c@5", "d@5", "event@100"});
  CHECK(clip.events[2].data->dump() == R"({"n":[1,null]})");
  CHECK(clip.tracks.size() == 1);
}

TEST_CASE("two tracks conflict only on the same channel of the same target") {
  const auto conflict = [](const char* a, const char* b) {
    const auto keyed = [](const char* fields) { return fmt::format("{{{}, keys: [{{t: 0, v: 1}}]}},", fields); };
    return faults(clip_with(keyed(a) + keyed("type: 'alpha'") + keyed(b))) == Lines{"channel-conflict"};
  };
  CHECK(conflict("type: 'y'", "type: 'position', target: '.'"));
  CHECK(conflict("type: 'scale', target: 'a'", "type: 'scale', axis: 'x', target: 'a'"));
  CHECK(conflict("prop: 'hp'", "key: 'hp'"));
  CHECK(conflict("name: 'weapon.heat'", "name: 'heat', target: 'weapon'"));
  CHECK_FALSE(conflict("type: 'x'", "type: 'y'"));
  CHECK_FALSE(conflict("type: 'x'", "type: 'x', target: 'a'"));
  CHECK_FALSE(conflict("type: 'x'", "name: 'x'"));
  CHECK_FALSE(conflict("name: 'a'", "name: 'b'"));
}

TEST_CASE("an unknown next is not reported where a syntax error may hide the clip") {
  CHECK(contains(only_message("{walk: {duration: 1, next: 'idel'}, idle: {duration: 1}}"), "did you mean 'idle'"));
  CHECK(faults("{walk: {duration: 1, next: 'idle'}, idle: {duration: ?}}") == Lines{"syntax"});
  CHECK(faults("{walk: {duration: 1, next: 'idle'}, idle: {duration: 0}}") == Lines{"out-of-range"});
}
