// Blends, windows, markers, masks and derived clips: what they come to, and what is said about faulty ones.
#include <fmt/format.h>

#include "clip/dump.hpp"
#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;

namespace {

const std::string walk = R"(walk: {duration: 1000, loop: true, speed: 2, next: 'walk', markers: {lift: 200, land: 700},
  tracks: [{type: 'position', keys: [{t: 0, v: [0, 0]}, {t: 1000, v: [10, 20]}]}],
  events: [{at: 'lift', name: 'a'}, {at: 'land', name: 'b'}], windows: [{name: 'air', from: 100, to: 'land'}]})";

std::string with_walk(const std::string& clips) { return "{" + walk + ", " + clips + "}"; }

Compilation compile_folder(const std::vector<std::pair<std::string, std::string>>& files) {
  std::vector<Input> inputs;
  inputs.reserve(files.size());
  for (const auto& file : files)
    inputs.push_back({.path = file.first + ".json", .stem = file.first, .in_folder = true});
  return compile(inputs,
                 [&](const Input& input) { return files[static_cast<std::size_t>(&input - inputs.data())].second; });
}

}  // namespace

TEST_CASE("a derived clip adds events, overrides settings and takes over only the channels that it writes") {
  CHECK(accepted(with_walk(R"(a: {extends: 'walk', loop: false, next: null, markers: {land: 800},
                              tracks: [{type: 'y', keys: [{t: 0, v: 5}]}], events: [{at: 'land', name: 'c'}]})"))
            .blob == accepted(with_walk(R"(a: {duration: 1000, speed: 2, markers: {lift: 200, land: 800},
                              tracks: [{type: 'x', keys: [{t: 0, v: 0}, {t: 1000, v: 10}]}, {type: 'y', keys: [{t: 0, v: 5}]}],
                              events: [{at: 200, name: 'a'}, {at: 700, name: 'b'}, {at: 800, name: 'c'}],
                              windows: [{name: 'air', from: 100, to: 700}]})"))
                         .blob);
}

TEST_CASE("a section cuts keys, windows and markers, and drops next and an event at its end") {
  CHECK(accepted(with_walk("a: {extends: 'walk', section: ['lift', 'land']}")).blob ==
        accepted(with_walk(R"(a: {duration: 500, loop: true, speed: 2, markers: {lift: 0, land: 500},
                              tracks: [{type: 'position', keys: [{t: 0, v: [2, 4]}, {t: 500, v: [7, 14]}]}],
                              events: [{at: 0, name: 'a'}], windows: [{name: 'air', from: 0, to: 500}]})"))
            .blob);
}

TEST_CASE("a clip that extends its own name takes the other's place, in any order of the files") {
  std::vector<std::pair<std::string, std::string>> files = {
      {"a", "{" + walk + "}"},
      {"b", "{walk: {extends: 'walk', events: [{at: 5, name: 'c'}]}}"},
      {"c", "{extends: 'walk'}"}};
  const Compilation first = compile_folder(files);
  REQUIRE(first.clips.clips.size() == 2);
  for (const Clip& clip : first.clips.clips) CHECK(clip.events.size() == 3);
  while (std::next_permutation(files.begin(), files.end())) CHECK(compile_folder(files).blob == first.blob);
}

TEST_CASE("in a folder, other programs' settings are passed over and ours are not") {
  const auto [text, error_count] = GENERATE(table<std::string, std::size_t>({
      {"{extends: './base.json', compilerOptions: {strict: true}}", 0},
      {"{name: 'game', version: '1', extends: 'base', eslintConfig: {extends: ['react']}}", 0},
      {"{sheets: ['a.css'], rigs: 2, masks: {phone: '###'}}", 0},
      {"{sheets: {tiles: {image: 'a.png', tileWidth: 16}}}", 0},
      {"{port: 80, masks: {lan: ['255.0.0.0']}}", 0},
      {"{points: [1, 2], pick: {a: 1}}", 0},
      {"{extends: 'wlak', loop: true}", 1},
      {"{a: {extends: 'walk', sectoin: [0, 1]}}", 1},
      {"{sheets: {a: {image: 'a.png', size: [1, 1], pivto: 0}}}", 1},
      {"{masks: {a: {'.': 2}}}", 1},
      {"{rigs: {a: {parts: []}}, sheet: {}}", 1},
  }));
  const Compilation result = compile_folder({{"a", "{" + walk + "}"}, {"b", text}});
  INFO(text << "\n" << report_of(result));
  CHECK(result.diagnostics.kept().size() == error_count);
}

TEST_CASE("a clip may be called masks, and a mask may be called tracks") {
  CHECK(clip_names("{masks: {duration: 5}, rigs: {extends: 'masks'}}") == Lines{"masks", "rigs"});
  CHECK(accepted("{masks: {tracks: ['.']}, clips: {a: {duration: 5}}}").clips.masks.at(0).name == "tracks");
}

TEST_CASE("a fault in a blend, window or derived clip is at its token, and names what it refers to") {
  const auto [clips, fault, words] = GENERATE(table<std::string, std::string, std::string>({
      {"a: {blend: 'p', points: [{at: 0, clip: 'wlak'}]}", "unknown-clip 'wla",
       "blend 'a': a point names the unknown clip 'wlak'; did you mean 'walk'?"},
      {"a: {blend: 'p', points: [{at: 0, clip: 'a'}]}", "bad-blend 'a'}", "is a blend"},
      {"a: {pick: ['p', 'p'], points: [{at: [0, 0], clip: 'walk'}]}", "bad-blend 'p']", "both parameters"},
      {"a: {pick: 'p', points: [{at: [0, 1], clip: 'walk'}]}", "bad-blend [0, ", "one number"},
      {"a: {blend: 'p', points: [{at: 0, clip: 'walk'}, {at: -0, clip: 'walk'}]}", "bad-blend -0, ", "same place"},
      {"a: {blend: 'p', duration: 5, points: [{at: 0, clip: 'walk'}]}", "unused-field dura", "blend 'a'"},
      {"a: {extends: 'wlak'}", "unknown-clip 'wla", "did you mean 'walk'?"},
      {"a: {extends: 'a'}", "unknown-clip 'a'}", "the clip itself"},
      {"a: {extends: 'b'}, b: {extends: 'a'}, c: {extends: 'a'}", "bad-extends 'a'}", "'a' -> 'b' -> 'a'"},
      {"a: {extends: 'walk', section: ['lfit', 500]}", "unknown-marker 'lfi", "did you mean 'lift'?"},
      {"a: {extends: 'walk', section: [0, 1001]}", "out-of-range 1001", "section of 'walk'"},
      {"a: {extends: 'walk', section: [500, 500]}", "out-of-range 500]", "after its start"},
      {"a: {extends: 'walk', windows: [{name: 'air', from: 0, to: 101}]}", "window-overlap {nam", "'air'"},
      {"a: {duration: 5, section: [0, 1]}", "unused-field sect", "without 'extends'"},
      {"a: {duration: 5, windows: [{name: 'w', from: 3, to: 2}]}", "out-of-range 2}]}", "window 'w'"},
      {"a: {duration: 5, tracks: [{type: 'x', target: 'b', motion: true, keys: [{t: 0, v: 0}]}]}", "unused-field moti",
       "own node"},
  }));
  CHECK(faults(with_walk(clips), 4) == Lines{fault});
  CHECK_THAT(only_message(with_walk(clips)), Catch::Contains(words));
}

TEST_CASE("long chains and wide fans compile, until what they inherit is past the limit") {
  std::string chain = "c0: {extends: 'walk'}", fan = "big: {duration: 9, markers: {" + repeated("m", 1 << 20) + ": 0}}";
  for (int link = 1; link < 3000; ++link) chain += fmt::format(", c{}: {{extends: 'c{}'}}", link, link - 1);
  for (int index = 0; index < 70; ++index) fan += fmt::format(", f{}: {{extends: 'big'}}", index);
  CHECK(accepted(with_walk(chain)).clips.clips.size() == 3001);
  CHECK_THAT(only_message(with_walk(fan)), Catch::Contains("limit of 64 MiB"));
}

TEST_CASE("only the first of many unknown markers among many get the nearest name") {
  std::string markers, events;
  for (int index = 0; index < 20'000; ++index) markers += fmt::format("m{}: 0,", index);
  for (int index = 0; index < 60; ++index) events += "{at: 'm7x'},";
  const Compilation result =
      compile_text("c.json", "{duration: 1, markers: {" + markers + "}, events: [" + events + "]}");
  CHECK(contains(result.diagnostics.kept().front().message, "'m7'"));
  CHECK(!contains(result.diagnostics.kept().back().message, "'m7'"));
}

TEST_CASE("data as deep as a source allows can be dumped and compiled again") {
  const auto clip = [](std::size_t depth) {
    return "{duration: 5, events: [{at: 0, data: " + repeated("[", depth) + repeated("]", depth) + "}]}";
  };
  const Compilation deepest = accepted(clip(253));
  CHECK(accepted(dump(deepest.clips)).blob == deepest.blob);
  CHECK(faults(clip(254)) == Lines{"limit"});
  CHECK(faults("{clips: {a: " + clip(254) + "}}") == Lines{"limit"});
}
