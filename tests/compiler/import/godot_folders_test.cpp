// Godot projects as folders: what is passed over, and how files refer to each other.
#include "compiler/import/imported.hpp"
#include "pipeline/glob.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

using namespace std::string_literals;

std::string scene_with(const std::string& animation) {
  return scene_text({{.name = animation, .tracks = {{".:v", "0, 1", "0.0, 1.0"}}}});
}

std::string utf16(const std::string& text) {
  std::string wide = "\xFF\xFE";
  for (const char letter : text) wide += {letter, '\0'};
  return wide;
}

std::string library_of(const std::string& path) {
  return fmt::format(
      "[gd_resource type=\"AnimationLibrary\" format=3]\n[ext_resource type=\"Animation\" path=\"{}\" id=\"1\"]\n"
      "[resource]\n_data = {{ &\"go\": ExtResource(\"1\") }}\n",
      path);
}

std::string user_of(const std::string& library) {
  return fmt::format(
      "[gd_scene format=3]\n[ext_resource type=\"AnimationLibrary\" path=\"{}\" id=\"1\"]\n"
      "[node name=\"Player\" type=\"AnimationPlayer\"]\nlibraries/ = ExtResource(\"1\")\n",
      library);
}

TEST_CASE("a file in a folder that holds no animation is no fault, whatever it is") {
  const std::string bytes = GENERATE(
      ""s, "[gd_resource type=\"Theme\" format=2]\n"s, "[gd_resource type=\"Theme\" format=9]\n<new syntax>\n"s,
      "[gd_scene format=2]\n[ext_resource path=\"res://f.tres\" type=\"SpriteFrames\" id=1]\n"s,
      "[gd_scene format=3]\n<<<<<<< HEAD\n[node name=\"Animation\" type=\"AnimationPlayer\"]\n"s,
      "[gd_scene format=3]\n[node name=\"A\"]\nsprite_frames = SubResource(\"lost\")\n"s, "\x89\x01\0\xFF"s,
      "RSRC\0\0AnimationPlayer\0\0SpriteFrames\0\x0d\0\0\0res://f.tres\0"s, "RSCC\x02\0\0\0\x28\xB5"s,
      "version https://git-lfs.github.com/spec/v1\n"s, utf16("[gd_scene format=3]\n"));
  const std::string name = GENERATE("other.tres", "other.tscn", "other.res");
  const Folder folder{{"wave.tres", fixture("wave.tres")}, {name, bytes}};
  const Imported build(folder);
  CHECK(build.messages().empty());
  CHECK(build.clip_names() == Strings{"wave"});
}

TEST_CASE("animations that cannot be read get a warning in a folder, and an error where they are named") {
  struct Kind {
    std::string bytes, error;
  };
  const Kind kind =
      GENERATE(Kind{replaced(scene_with("a"), "format=3", "format=2"), "godot-version"},
               Kind{replaced(scene_with("a"), "format=3", "format=5") + "<new syntax>\n", "godot-version"},
               Kind{"RSRC\0\0\x0a\0\0\0Animation\0\0"s, "godot-binary"});
  const Folder folder{{"wave.tres", fixture("wave.tres")}, {"old.tscn", kind.bytes}};
  const Imported build(folder);
  CHECK(build.codes() == Strings{"passed-over"});
  CHECK(build.clip_names() == Strings{"wave"});
  CHECK(Imported(folder, {"wave.tres", "old.tscn"}).codes() == Strings{kind.error});
}

TEST_CASE("a file in a folder that is past the size of a source is a fault only if it holds animations") {
  const auto codes = [](const std::string& start, const std::string& end) {
    const Folder folder{{"wave.tres", fixture("wave.tres")},
                        {"big.tscn", start + std::string((1 << 20) - 30, ' ') + end}};
    const auto load = [](const animc::Input& input) {
      return input.stem == "big" ? std::nullopt : animc::load_from_disk(input);
    };
    return Imported(animc::compile(animc::find_inputs(Strings{folder.path("")}).files, load)).codes();
  };
  CHECK(codes("[gd_scene]", "[sub_resource type=\"ArrayMesh\"]").empty());
  CHECK(codes("[gd_scene]", "[sub_resource type=\"Animation\"]") == Strings{"limit"});
  CHECK(codes("RSRC", "ArrayMesh").empty());
  CHECK(codes("RSRC", std::string(99, ' ') + "Animation") == Strings{"passed-over"});
}

TEST_CASE("faulty animations in a folder are errors") {
  const auto codes = [](const std::string& bytes) { return Imported(Folder{{"s.tscn", bytes}}).codes(); };
  CHECK(codes(scene_with("a") + "<<<<<<< HEAD\n") == Strings{"godot-syntax"});
  CHECK(codes(replaced(scene_with("a"), "0.0, 1.0]", "0.0]")) == Strings{"godot-invalid"});
  CHECK(codes(replaced(scene_with("a"), "SubResource(\"a\")", "SubResource(\"b\")")) == Strings{"godot-invalid"});
  CHECK(codes(utf16(scene_with("a"))) == Strings{"encoding"});
}

TEST_CASE("a folder with .gdignore is passed over, unless it is named") {
  const std::string wave = fixture("wave.tres");
  const Folder folder{{"a.tres", wave}, {"old/.gdignore", ""}, {"old/b.tres", wave}, {"old/deep/c.tres", wave}};
  CHECK(Imported(folder).clip_names() == Strings{"a"});
  CHECK(Imported(folder, {"old"}).clip_names() == Strings{"b", "deep/c"});
}

TEST_CASE("excluded files and folders are left out of a search") {
  const std::string wave = fixture("wave.tres");
  const Folder folder{{"a.tres", wave}, {"addons/b.tres", wave}, {"ui/addons/c.tres", wave}, {"ui/d.tres", wave}};
  const auto names = [&](const Strings& globs) { return Imported(folder, {""}, globs).clip_names(); };
  CHECK(names({"addons"}) == Strings{"a", "ui/d"});
  CHECK(names({"addons/*"}) == Strings{"a", "ui/addons/c", "ui/d"});
  CHECK(names({"a.*", "ui/**/*.tres"}) == Strings{"addons/b"});
  CHECK(names({folder.path("ui")}) == Strings{"a", "addons/b"});
  CHECK(Imported(folder, {"a.tres"}, {"*.tres"}).clip_names() == Strings{"a"});
}

TEST_CASE("globs match as in .gitignore") {
  const auto matches = [](const char* glob, const char* path) { return animc::matches_glob(glob, path, false); };
  CHECK(matches("*.tres", "a/b.c.tres"));
  CHECK(matches("./a/?[0-9][!x].t*", "a/é7y.tres"));
  CHECK(matches("a/**/b", "a/b"));
  CHECK(matches("**/b/**", "a/b/c/d"));
  CHECK(matches("[x", "[x"));
  CHECK(animc::matches_glob("b/", "a/b", true));
  CHECK_FALSE(matches("b/", "a/b"));
  CHECK_FALSE(matches("/b", "a/b"));
  CHECK_FALSE(matches("a/*", "a/b/c"));
  CHECK_FALSE(matches("[!x]", "x"));
  CHECK_FALSE(matches("", "a"));
  CHECK_FALSE(matches("*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a').c_str()));
}

TEST_CASE("files that differ only in extension keep it only where their clips would clash") {
  const std::string library = replaced(library_of("wave.tres"), "go", "a");
  const std::string sheet =
      R"({"frames": [{"duration": 100}], "meta": {"frameTags": [{"name": "a", "from": 0, "to": 0}]}})";
  const Folder folder{{"bat.tscn", scene_with("a")}, {"bat.tres", library}, {"bat.json", sheet},
                      {"owl.tscn", scene_with("b")}, {"owl.tres", library}, {"wave.tres", fixture("wave.tres")}};
  const Imported build(folder);
  CHECK(build.messages().empty());
  CHECK(build.clip_names() == Strings{"bat.json/a", "bat.tres/a", "bat/a", "owl/a", "owl/b", "wave"});
  CHECK(Imported(folder, {"bat.json", "./bat.tres"}).clip_names() == Strings{"bat.json/a", "bat.tres/a"});

  folder.write("bat.json", R"({"bat/a": {"duration": 1}})");
  CHECK(Imported(folder).codes() == Strings{"duplicate-clip"});
}

TEST_CASE("an external library gets a warning only if the build lacks it") {
  const Folder folder{{"game/project.godot", ""},
                      {"game/wave.tres", fixture("wave.tres")},
                      {"game/moves/all.tres", library_of("res://wave.tres")},
                      {"game/actors/hero.tscn", user_of(GENERATE("res://moves/all.tres", "../moves/all.tres"))}};
  CHECK(Imported(folder).messages().empty());
  CHECK(Imported(folder, {"game/actors", "game/moves/all.tres"}).messages().empty());
  CHECK(Imported(folder, {"game/actors", "game/wave.tres"}).codes() == Strings{"godot-external"});
  CHECK(Imported(folder, {""}, {"moves"}).codes() == Strings{"godot-external"});
}

TEST_CASE("a library's external Animation is followed, also without project.godot") {
  const Folder folder{{"parts/wave.tres", "\xEF\xBB\xBF" + fixture("wave.tres")},
                      {"libraries/moves.tres", library_of("res://parts/wave.tres")}};
  const Imported build(folder, {"libraries"});
  CHECK(build.messages().empty());
  CHECK(build.clip_names() == Strings{"moves/go"});
  CHECK(build.numbers("moves/go", {250}, "Hand.x") == Numbers{5});

  SECTION("its faults are placed in its own file") {
    folder.write("parts/wave.tres", replaced(fixture("wave.tres"), "loop_mode = 1", "loop_mode = 7"));
    const auto faulty = animc::compile(animc::find_inputs(Strings{folder.path("libraries")}).files);
    REQUIRE(faulty.diagnostics.kept().size() == 1);
    const animc::Place place = faulty.diagnostics.kept().front().place;
    CHECK(faulty.sources.at(place.file).path == folder.path("parts/wave.tres"));
    CHECK(faulty.sources.at(place.file).text.at(place.offset) == '7');
  }
  SECTION("one that cannot be read gets a warning") {
    folder.write("parts/wave.tres", GENERATE("RSRC\xFF"s, library_of("wave.tres")));
    CHECK(Imported(folder, {"libraries"}).codes() == Strings{"godot-external", "no-clips"});
  }
}

}  // namespace
}  // namespace import_test
