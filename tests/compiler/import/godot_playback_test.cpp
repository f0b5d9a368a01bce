// Godot's rules for playing a track, in examples worked out from its formulas.
#include "compiler/import/imported.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

constexpr int once = 0, loop = 1, ping_pong = 2;

/// What `track` gives the value `v` at `times`. The import must be silent.
Numbers play(TrackText track, const Numbers& times, int loop_mode = once) {
  track.path = ".:v";
  const Imported scene = import_tracks({track}, loop_mode);
  CHECK(scene.messages().empty());
  return scene.numbers("s/a", times, "v");
}

TEST_CASE("the earlier key's transition shapes a segment") {
  const auto with = [](const char* transitions) {
    return play({.times = "0, 1", .values = "0.0, 1.6", .transitions = transitions}, {250, 750, 1000});
  };
  CHECK(with("1, 2") == Numbers{0.4, 1.2, 1.6});
  CHECK(with("2, 1") == Numbers{0.1, 0.9, 1.6});
  CHECK(with("0.5, 1") == Numbers{0.7, 1.5, 1.6});
  CHECK(with("-2, 1") == Numbers{0.2, 1.4, 1.6});
  CHECK(with("0, 1") == Numbers{0, 0, 1.6});
  CHECK(with("1e+06, 1") == Numbers{0, 0, 1.6});
  CHECK(with("1e-06, 1") == Numbers{1.6, 1.6, 1.6});
  CHECK(with("-1e-06, 1") == Numbers{0.8, 0.8, 1.6});
  CHECK(play({.times = "0, 0.5, 1", .values = "0.0, 1.0, 2.0", .transitions = "2, 1, 1"}, {750}) == Numbers{1.5});
}

TEST_CASE("nearest is a step, and cubic through two keys is smoothstep") {
  CHECK(play({.times = "0, 0.5", .values = "1.0, 2.0", .interp = 0}, {499.99, 500}) == Numbers{1, 2});
  CHECK(play({.times = "0, 1", .values = "0.0, 3.2", .interp = 2}, {250, 500}) == Numbers{0.5, 1.6});
}

TEST_CASE("a loop's seam is played only with loop_wrap") {
  TrackText track{.times = "0.25, 0.75", .values = "0.0, 1.6", .transitions = "1, 2"};
  CHECK(play(track, {0, 125, 250, 875}, loop) == Numbers{1.2, 0.7, 0, 1.5});
  track.loop_wrap = false;
  CHECK(play(track, {0, 125, 250, 875}, loop) == Numbers{0, 0, 0, 1.6});
}

TEST_CASE("angles take the shortest arc and are reduced to one turn, in all of a player's clips") {
  CHECK(play({.times = "0, 1", .values = "0.5, -1.5", .interp = 3}, {0, 500, 1000}) == Numbers{0.5, 5.783, 4.783});
  CHECK(play({.times = "0, 1", .values = "6.0, 1.0", .interp = 3}, {500}) == Numbers{0.358});
  CHECK(play({.times = "0, 1", .values = "6, 0", .interp = 3}, {500}) == Numbers{3});

  const Imported scene("s.tscn", scene_text({{.name = "a", .tracks = {{".:rotation", "0", "1.0", "", 3}}},
                                             {.name = "b", .tracks = {{".:rotation", "0, 1", "0.0, 10.0"}}}}));
  CHECK(scene.numbers("s/b", {500, 900}, "angle") == Numbers{5, 2.717});
}

TEST_CASE("keys near the length are at the end, and later ones are dropped") {
  CHECK(play({.times = "0, 1.000005", .values = "0.0, 8.0"}, {500, 1000}) == Numbers{4, 8});
  CHECK(play({.times = "0, 0.5, 1.0005", .values = "0.0, 2.0, 8.0"}, {750, 1000}) == Numbers{2, 2});
  CHECK(play({.times = "1.5", .values = "1.0"}, {0}) == Numbers{unwritten});
  CHECK(play({.times = "-1, 1", .values = "0.0, 1.6", .transitions = "2, 1"}, {0, 500}) == Numbers{0.4, 0.9});
}

TEST_CASE("times are the decimals as written") {
  const Imported scene("s.tscn", scene_text({{.length = 1.001, .tracks = {{".:frame", "0, 0.07", "0, 1", "", 1, 1}}}}));
  CHECK(scene.clip("s/a").duration() == std::chrono::milliseconds(1001));
  CHECK(scene.numbers("s/a", {69.999, 70}, "frame") == Numbers{0, 1});
}

TEST_CASE("integers and booleans change where Godot's rounding changes them") {
  CHECK(play({.times = "0, 1", .values = "0, 2"}, {249.99, 250, 749.99, 750}) == Numbers{0, 1, 1, 2});
  CHECK(play({.times = "0, 1", .values = "1, -1"}, {250, 250.01, 749.99, 750}) == Numbers{1, 0, 0, -1});
  CHECK(play({.times = "0, 1", .values = "true, false"}, {500, 500.01}) == Numbers{1, 0});
  CHECK(play({.times = "0.5, 1", .values = "false, true", .transitions = "2, 1"}, {0, 853, 854}) == Numbers{0, 0, 1});
  CHECK(play({.times = "0, 1", .values = "0, 1000000"}, {500}).front() == Approx(500'000).margin(100));
}

TEST_CASE("a cubic boolean is a switch however far it overshoots") {
  const TrackText track{.path = ".:visible", .times = "0, 0.00001, 20", .values = "true, false, true", .interp = 2};
  const Imported scene("s.tscn", scene_text({{.length = 20, .tracks = {track}}}));
  CHECK(scene.messages().empty());
  CHECK(scene.numbers("s/a", {0, 5000, 19'000, 20'000}, "visible") == Numbers{1, 0, 0, 1});
}

TEST_CASE("a path is an integer if its key in RESET is, or else its first key") {
  CHECK(play({.times = "0, 1", .values = "0, 1.0"}, {400}) == Numbers{0});
  CHECK(play({.times = "0, 1", .values = "0.0, 1"}, {400}) == Numbers{0.4});
  const Imported scene("s.tscn", scene_text({{.tracks = {{".:u", "0, 1", "0, 1.0"}, {".:v", "0, 1", "0.0, 1.0"}}},
                                             {"RESET", 0.001, once, {{".:u", "0", "0.0"}, {".:v", "0", "0"}}}}));
  CHECK(scene.numbers("s/a", {400}, "u") == Numbers{0.4});
  CHECK(scene.numbers("s/a", {400}, "v") == Numbers{0});
}

TEST_CASE("a discrete track writes nothing before its first key") {
  const int loop_mode = GENERATE(once, loop, ping_pong);
  CHECK(play({.times = "0.25, 0.5", .values = "1.5, 2.5", .update = 1}, {0, 300, 500}, loop_mode) ==
        Numbers{unwritten, 1.5, 2.5});
  CHECK(play({.times = "0.25", .values = "true", .update = 1}, {0, 250}, loop_mode) == Numbers{unwritten, 1});
}

TEST_CASE("update 3 is capture, and so continuous") {
  CHECK(play({.times = "0, 1", .values = "0.0, 8.0", .update = 3}, {250}) == Numbers{2});
}

TEST_CASE("modified Akima keeps flat stretches flat, and joins two keys by a line") {
  CHECK(play({.times = "0, 1", .values = "0.0, 8.0", .interp = 5}, {250}) == Numbers{2});
  const TrackText ramp{.times = "0, 0.2, 0.4, 0.6, 0.8, 1", .values = "0.0, 0.0, 0.0, 3.2, 3.2, 3.2", .interp = 5};
  CHECK(play(ramp, {300, 450, 500, 700}) == Numbers{0, 0.5, 1.6, 3.2});
  // The chords are 2 and 6, so the missing ones are -6 and -2 before them, and 10 and 14 after them.
  CHECK(play({.times = "0, 0.5, 1", .values = "0.0, 1.0, 4.0", .interp = 5}, {100, 750}) == Numbers{0.056, 2.229});
  CHECK(play({.times = "0, 1", .values = "6.0, 1.0", .interp = 6}, {500}) == Numbers{0.358});
}

TEST_CASE("real keys on an integer property are truncated") {
  const auto frames = [](TrackText track, const Numbers& times) {
    track.path = "A:frame";
    return import_tracks({track}).numbers("s/a", times, "A.frame");
  };
  CHECK(frames({.times = "0, 1", .values = "0.0, 2.0"}, {499, 500, 999, 1000}) == Numbers{0, 1, 1, 2});
  CHECK(frames({.times = "0, 1", .values = "2.0, 0.0"}, {0, 1, 500, 501}) == Numbers{2, 1, 1, 0});
  CHECK(frames({.times = "0", .values = "2.9", .update = 1}, {0}) == Numbers{2});
  CHECK(frames({.times = "0", .values = "2.9, 0, 0, 0, 0", .type = "bezier"}, {0}) == Numbers{2});
  CHECK(import_tracks({{".:z_index", "0, 1", "-2.0, 2.0"}}).numbers("s/a", {100, 300, 700, 800}, "z_index") ==
        Numbers{-1, 0, 0, 1});
}

TEST_CASE("ping-pong mirrors a curve, and a discrete track holds the key just crossed") {
  CHECK(play({.times = "0, 1", .values = "0.0, 1.6", .transitions = "2, 1"}, {250, 1000, 1250, 1750}, ping_pong) ==
        Numbers{0.1, 1.6, 0.9, 0.1});
  const Numbers times{600, 1000, 1200, 1500, 1600};
  CHECK(play({.times = "0, 0.5, 1", .values = "0, 1, 2", .interp = 0}, times, ping_pong) == Numbers{1, 2, 1, 1, 0});
  CHECK(play({.times = "0, 0.5, 1", .values = "0, 1, 2", .update = 1}, times, ping_pong) == Numbers{1, 2, 2, 1, 1});
}

TEST_CASE("a Bezier key past the length ends a segment if two keys come before it") {
  const auto points = [](const char* times, const char* values) {
    return play({.times = times, .values = values, .type = "bezier"}, {0, 750, 1000});
  };
  CHECK(points("0, 0.5, 1.5", "1, 0, 0, 0, 0, 1, 0, 0, 0.25, 1, 5, -0.25, -1, 0, 0") == Numbers{1, 2, 3});
  CHECK(points("0.5, 1.5", "1, 0, 0, 0.25, 1, 5, -0.25, -1, 0, 0") == Numbers{1, 1, 1});
  CHECK(points("1.5", "7, 0, 0, 0, 0") == Numbers{0, 0, 0});
}

TEST_CASE("keys in the first millisecond are not taken for fractions of the clip") {
  CHECK(play({.times = "0, 0.001", .values = "1.0, 2.0"}, {0, 1, 500}) == Numbers{1, 2, 2});
  CHECK(play({.times = "0.0005, 0.001", .values = "1.0, 2.0"}, {1, 500.75}, loop) == Numbers{2, 1.5});
}

}  // namespace
}  // namespace import_test
