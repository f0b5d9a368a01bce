// Whole Godot files: owners and names, files as people save them, faults and limits.
#include "compiler/import/imported.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

std::string small_scene() { return scene_text({{.tracks = {{".:v", "0, 1", "0.0, 1.0"}}}}); }

TEST_CASE("clips are named after their owner, library and name") {
  const Imported scene("knight.tscn", fixture("knight.tscn"));
  CHECK(scene.messages().empty());
  CHECK(scene.clip_names() == Strings{"knight/Cape/flutter", "knight/Moves/RESET", "knight/Moves/combat/slash",
                                      "knight/Moves/idle", "knight/Moves/rest"});
  const anim::Clip slash = scene.clip("knight/Moves/combat/slash");
  CHECK(slash.next() == anim::Name("knight/Moves/idle"));
  CHECK(slash.speed() == 1.5);
  CHECK(slash.loop() == anim::Loop::once);
  CHECK(scene.duration("knight/Moves/RESET") == 1);
  CHECK(scene.duration("knight/Moves/rest") == 2400);
  CHECK(scene.clip("knight/Moves/rest").loop() == anim::Loop::loop);
  CHECK(scene.clip("knight/Cape/flutter").speed() == 1);
}

TEST_CASE("owners that share a name go by their paths") {
  const std::string second = "[node name=\"Player\" parent=\"Body/Arm\" index=\"0\"]\n";
  const Imported scene("s.tscn", small_scene() + second + "libraries = {\n\"\": SubResource(\"library\")\n}\n");
  CHECK(scene.clip_names() == Strings{"s/Body/Arm/Player/a", "s/Player/a"});
  CHECK(Imported("s.tscn", small_scene() + second).clip_names() == Strings{"s/a"});
}

TEST_CASE("a library's name may need quotes") {
  const Imported scene("s.tscn", replaced(small_scene(), "libraries/ =", "\"libraries/big moves\" ="));
  CHECK(scene.clip_names() == Strings{"s/big moves/a"});
}

TEST_CASE("an Animation resource is named after its file, and a library's clips after both") {
  const Imported wave("wave.tres", fixture("wave.tres"));
  CHECK(wave.clip_names() == Strings{"wave"});
  CHECK(wave.numbers("wave", {0, 250, 500}, "Hand.x") == Numbers{0, 5, 10});

  const Imported library("moves.tres", R"([gd_resource type="AnimationLibrary" format=4]
[sub_resource type="Animation" id="1"]
resource_name = "other"
[resource]
_data = { &"nod": SubResource("1") })");
  CHECK(library.clip_names() == Strings{"moves/nod"});
  CHECK(library.duration("moves/nod") == 1000);
}

TEST_CASE("a SpriteFrames' frames are counted from 0 and last duration / speed") {
  const Imported scene("bat.tres", fixture("bat.tres"));
  CHECK(scene.messages().empty());
  CHECK(scene.frames("bat/fly", 100) == Numbers{0, 1, 1, 2, 1, 1});
  CHECK(scene.frames("bat/die", 200) == Numbers{0, 1});
  CHECK(scene.clip("bat/die").loop() == anim::Loop::once);
  CHECK(scene.frames("bat/frozen", 500) == Numbers{0, 0});
  CHECK(scene.clip("bat/frozen").loop() == anim::Loop::loop);
  CHECK(scene.number("bat/default", 0, "frame") == std::nullopt);
}

TEST_CASE("what is not followed or not kept is named in a warning") {
  const std::string external = "[ext_resource type=\"AnimationLibrary\" path=\"res://more.tres\" id=\"more\"]\n";
  const Imported scene("s.tscn", small_scene() + "libraries/more = ExtResource(\"more\")\nnext/a = &\"more/b\"\n" +
                                     "speed_scale = -2.0\n" + external +
                                     "[sub_resource type=\"Animation\" id=\"lost\"]\n");
  CHECK(scene.codes() == Strings{"godot-external", "godot-left-out", "godot-left-out", "godot-left-out"});
  for (const char* words : {"res://more.tres", "more/b", "speed_scale", "lost"}) CHECK(scene.mentions(words));
  CHECK(scene.clip("s/a").speed() == 2);
}

TEST_CASE("a byte order mark, other line ends and comments change nothing") {
  const std::string text = fixture("knight.tscn");
  const Imported clean("knight.tscn", text);
  REQUIRE(!clean.blob().empty());
  CHECK(Imported("knight.tscn", "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n")).blob() == clean.blob());
  CHECK(Imported("knight.TSCN", replaced(text, "\n", "\r")).blob() == clean.blob());
  CHECK(Imported("knight.tscn", replaced(text, "{\n", "{ ; a \"comment\" :-(\n")).blob() == clean.blob());
}

TEST_CASE("an import's dump compiles to the same blob") {
  const std::string name = GENERATE("knight.tscn", "wave.tres", "bat.tres", "counter.json");
  const Imported imported(name, fixture(name));
  REQUIRE(!imported.blob().empty());
  CHECK(Imported("dump.json", imported.dump()).blob() == imported.blob());
}

TEST_CASE("megabytes of other data change nothing") {
  const std::string map = "[node name=\"Map\" type=\"TileMapLayer\" parent=\".\"]\n";
  std::string other = map + "cells = PackedInt32Array(";
  while (other.size() < 4'000'000) other += "65536, 0, -7, ";
  other += "0)\nscript = \"" + std::string(2'000'000, '[') + "\n[node name=\\\"Fake\\\"]\nlibraries/ = 1\"\n";
  const Imported scene("s.tscn", small_scene() + other);
  CHECK(scene.messages().empty());
  CHECK(scene.blob() == Imported("s.tscn", small_scene() + map).blob());
}

TEST_CASE("a faulty file gets one error that names the cause") {
  struct Damage {
    std::string from, to, code, words;
  };
  const Damage damage = GENERATE(Damage{"format=3", "format=2", "godot-version", "Godot 3"},
                                 Damage{"[gd_scene format=3]", "", "godot-syntax", "gd_scene"},
                                 Damage{"loop_mode", "<<<<<<< HEAD\nloop_mode", "godot-syntax", "name = value"},
                                 Damage{"0.0, 1.0]", "0.0, 1.0", "godot-syntax", "never closed"},
                                 Damage{"0.0, 1.0]", "0.0 1.0]", "godot-syntax", "expected ']'"},
                                 Damage{"length = 1", "length = 1,5", "godot-syntax", "end of the line"},
                                 Damage{"0.0, 1.0]", "\"\\ud800\", \"\"]", "godot-syntax", "Unicode"},
                                 Damage{"0.0, 1.0]", "0.0]", "godot-invalid", "2 items"},
                                 Damage{"0.0, 1.0]", "Vector2(1), Vector2(1, 2)]", "godot-invalid", "2 numbers"},
                                 Damage{"(0, 1)", "(1, 0)", "godot-invalid", "order"},
                                 Damage{"interp = 1", "interp = -1", "godot-invalid", "0 to 6"},
                                 Damage{"length = 1", "length = nan", "godot-invalid", "finite"},
                                 Damage{"SubResource(\"a\")", "SubResource(\"b\")", "godot-invalid", "no SubResource"},
                                 Damage{"length = 1", "length = 90000", "limit", "24 hours"},
                                 Damage{"0.0, 1.0]", std::string(300, '[') + std::string(301, ']'), "limit", "256"});
  const Imported scene("s.tscn", replaced(small_scene(), damage.from, damage.to));
  INFO(scene.messages());
  CHECK(scene.codes() == Strings{damage.code});
  CHECK(scene.mentions(damage.words));
}

TEST_CASE("a later format is read, and its version is named only if that fails") {
  const std::string later = replaced(small_scene(), "format=3", "format=5");
  CHECK(Imported("s.tscn", later).blob() == Imported("s.tscn", small_scene()).blob());
  const Imported scene("s.tscn", replaced(later, "0.0, 1.0]", GENERATE("0.0, 1.0", "0.0 1.0]", "0.0]")));
  CHECK(scene.codes() == Strings{"godot-version"});
  CHECK(scene.mentions("format 5"));
}

TEST_CASE("early 4.0 calls a sprite's SpriteFrames 'frames', and a script's 'frames' is no fault") {
  const std::string text = fixture("knight.tscn");
  const Imported early("knight.tscn", replaced(text, "\nsprite_frames =", "\nframes ="));
  CHECK(early.blob() == Imported("knight.tscn", text).blob());
  CHECK(Imported("s.tscn", small_scene() + "frames = SubResource(\"none\")\n").messages().empty());
}

TEST_CASE("a binary file is told what to be saved as") {
  const Imported scene(GENERATE("s.scn", "s.res"), std::string("RSRC\0\0\0\0\xFF", 9));
  CHECK(scene.codes() == Strings{"godot-binary"});
  CHECK(scene.mentions(".tscn"));
}

TEST_CASE("a scene that is cut short anywhere is never taken for the whole") {
  const std::string text = fixture("wave.tres");
  const std::size_t keys = text.find('{'), end = text.find('}');
  for (std::size_t size = keys; size <= end; ++size) {
    CHECK(Imported("wave.tres", text.substr(0, size)).codes() == Strings{"godot-syntax"});
  }
}

TEST_CASE("unrolling past the limit is refused") {
  SECTION("rounded segments") {
    TrackText track{.path = ".:score"};
    for (int key = 0; key < 60; ++key) {
      track.times += fmt::format("{}, ", key / 60.0);
      track.values += key % 2 == 0 ? "0, " : "19000, ";
    }
    CHECK(import_tracks({track}).codes() == Strings{"limit"});
  }
  SECTION("one animation under many names") {
    std::string names;
    for (int name = 0; name < 2000; ++name) names += fmt::format("&\"n{}\": SubResource(\"a\"),\n", name);
    const std::string text = scene_text({{.tracks = {{".:text", "0", '"' + std::string(100'000, 'x') + '"'}}}});
    const Imported scene("s.tscn", replaced(text, "_data = {\n", "_data = {\n" + names));
    CHECK(scene.codes() == Strings{"limit"});
    CHECK(scene.mentions("1,000,000 keys"));
  }
}

}  // namespace
}  // namespace import_test
