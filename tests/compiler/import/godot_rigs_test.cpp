// Which rigs and sheets Godot files give, what they lack, and their limits.
#include "compiler/import/bundle.hpp"
#include "compiler/import/godot_project.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

using Catch::Contains;

/// The build's one note. It has no warning or error.
std::string only_note(const Imported& build) {
  CHECK(build.messages().empty());
  REQUIRE(build.notes().size() == 1);
  return build.notes().front();
}

/// A scene whose root has ten instances of `part`.
std::string tenfold(const std::string& part) {
  std::string body = root();
  for (int index = 0; index < 10; ++index) body += instance(std::to_string(index), part);
  return body;
}

TEST_CASE("each owner gives a rig, and so does a scene that plays another file's clips") {
  const Game game;
  game.frames("moves");
  game.scene("hero", root() + sprite("Body", "a"), still());
  game.scene("heir", instance("Heir", "hero", ""));
  game.scene("user", external("SpriteFrames", "moves.tres", "f") + root() + node("Body", "AnimatedSprite2D") +
                         "sprite_frames = ExtResource(\"f\")");
  game.scene("level", external("SpriteFrames", "moves.tres", "f") + root() + instance("Hero", "hero") +
                          "sprite_frames = ExtResource(\"f\")" + node("Body", "", "Hero") +
                          "sprite_frames = ExtResource(\"f\")");
  const Imported build(game);
  CHECK(build.messages().empty());
  CHECK(build.notes().empty());
  CHECK(build.rig_names() == Strings{"heir", "hero", "moves", "user"});
  CHECK(build.sheet_names() == Strings{"heir/Body", "hero/Body", "moves/idle", "moves/run"});
  CHECK(build.clip_names() == Strings{"hero/a", "moves/idle", "moves/run"});
}

TEST_CASE("a scene whose library is binary still gives a rig") {
  const Game game;
  game.write("moves.res", "RSRC");
  game.scene("s", external("AnimationLibrary", "moves.res", "l") + root() + sprite("Body", "a") +
                      node("Player", "AnimationPlayer") + "libraries/ = ExtResource(\"l\")");
  CHECK(Imported(game).codes() == Strings{"godot-external"});
  CHECK(Imported(game).part_names("s") == Strings{".", "Body"});
}

TEST_CASE("a scene keeps its rig's name beside a SpriteFrames of the same stem") {
  const Game game;
  game.frames("bat");
  game.scene("bat", external("SpriteFrames", "bat.tres", "f") + node("Bat", "AnimatedSprite2D", "") +
                        "sprite_frames = ExtResource(\"f\")");
  CHECK(Imported(game).rig_names() == Strings{"bat", "bat.tres"});
  CHECK(Imported(game).clip_names() == Strings{"bat/idle", "bat/run"});
}

TEST_CASE("with several owners, a rig starts at the lowest node above its owner and the nodes that its tracks name") {
  const Game game;
  const TrackText call{
      .path = "../Bell", .times = "0", .values = R"({"method": &"ring", "args": []})", .type = "method"};
  const bool rings = GENERATE(false, true);
  const std::string body = root() + node("Town", "Node2D") + node("Bell", "Node", "Town") +
                           node("Man", "Node2D", "Town") + sprite("Arm", "a", "Town/Man") +
                           node("Other", "AnimationPlayer") + "libraries/ = SubResource(\"library\")";
  game.scene("s", body, {{.tracks = {rings ? call : discrete("Arm:frame", "0", "0")}}},
             R"(name="Moves" type="AnimationPlayer" parent="Town/Man")");
  CHECK(Imported(game).part_names("s/Moves") == (rings ? Strings{".", "Man", "Man/Arm"} : Strings{".", "Arm"}));
}

TEST_CASE("an image is named by its res:// path, after a project's folder that lies below the one searched") {
  const std::string scene = "[gd_scene format=3]\n" + external("Texture2D", "art/a.png", "a") + library_text(still()) +
                            root() + "libraries/ = SubResource(\"library\")" + sprite("Body", "a");
  const Folder folder{{"game/project.godot", ""},
                      {"game/art/a.png", png(4, 4)},
                      {"game/actors/s.tscn", replaced(scene, "res://", GENERATE("res://", "../"))}};
  const auto image = [&](const std::string& source) {
    return Imported(folder, {source}).compilation().clips.images.at(0).name;
  };
  CHECK(image("") == "game/art/a.png");
  CHECK(image("game") == "art/a.png");
  CHECK(image("game/actors") == "art/a.png");
  CHECK(image("game/actors/s.tscn") == "art/a.png");
}

TEST_CASE("rest values are as saved, with RESET applied") {
  const Game game;
  const std::vector<TrackText> tracks = {discrete("Box:heat", "0", "9.0"), discrete("Box:open", "0", "false"),
                                         discrete("Box:size", "0", "Vector2(0, 0)"),
                                         discrete("Box:unsaved", "0", "1.0")};
  game.scene("s", root() + node("Box", "Node") + "heat = 1.0\nopen = true\nsize = Vector2(3, 4)",
             {{.name = "RESET", .tracks = {discrete("Box:heat", "0", "2.0"), discrete("Box:size:y", "0", "5.0")}},
              {.tracks = tracks}});
  const Imported build(game);
  std::map<std::string, float> values;
  for (const auto& [name, value] : build.rig("s").parts.at(1).values) values[name] = value.number;
  CHECK(values == std::map<std::string, float>{{"heat", 2}, {"open", 1}, {"size:x", 3}, {"size:y", 5}});
}

TEST_CASE("a track that a rig uses gets no warning, and one that none uses keeps it") {
  const Game game;
  const std::string type = GENERATE("Sprite2D", "TextureRect");
  game.scene("s", root() + node("Body", type), {{.tracks = {discrete("Body:texture", "0", "ExtResource(\"a\")")}}});
  CHECK(Imported(game).codes() == (type == "Sprite2D" ? Strings{} : Strings{"godot-left-out"}));
}

TEST_CASE("all that a file's rigs lack is one note") {
  const Game game;
  game.write("a.png", "version https://git-lfs.github.com/spec/v1\n");
  game.write("b.png", png(6, 10).substr(0, 30));
  game.scene("s",
             root() + sprite("A", "a") + sprite("B", "b") + "y_sort_enabled = true" + node("Skin", "Polygon2D") +
                 node("Cape", "Polygon2D") + node("Hud", "Control") + sprite("Icon", "a", "Hud") +
                 instance("Pet", "lost"),
             {{.tracks = {discrete("Gone:visible", "0", "true"), discrete("A:top_level", "0", "true")}}});
  const std::string note = only_note(Imported(game));
  CHECK_THAT(note, Contains("the image 'res://a.png' (it is only a Git LFS pointer"));
  CHECK_THAT(note, Contains("the image 'res://b.png' (it is cut short)"));
  CHECK_THAT(note, Contains("the Polygon2D 'Skin', likewise 'Cape'") && Contains("the Control 'Hud'"));
  CHECK_THAT(note, Contains("'y_sort_enabled' of 'B'") && Contains("the track 'top_level' of 'A'"));
  CHECK_THAT(note, Contains("the scene 'res://lost.tscn'") && Contains("the node 'Gone'"));
}

TEST_CASE("frame_coords writes the frame by the columns of the clip or the scene, or else gets a note") {
  const TrackText coords{"Body:frame_coords", "0, 1", "Vector2i(0, 1), Vector2i(2, 1)"};
  const Game game;
  game.scene("s", root() + node("Body", "Sprite2D") + "hframes = 4",
             {{.tracks = {coords}}, {.name = "b", .tracks = {coords, discrete("Body:hframes", "0.5", "8")}}});
  CHECK(Imported(game).numbers("s/a", {200, 300, 800}, "Body.frame") == Numbers{4, 5, 6});
  CHECK(Imported(game).numbers("s/b", {200, 300, 800}, "Body.frame") == Numbers{4, 5, 10});
  const std::string lone =
      "[gd_resource type=\"Animation\" format=3]\n[resource]\n" + properties_text({.tracks = {coords}});
  CHECK_THAT(only_note(Imported("a.tres", lone)), Contains("no scene of the build gives its 'hframes'"));
}

TEST_CASE("no property of a node fails a build") {
  const Game game;
  const std::string property =
      GENERATE("position = Vector2(inf, nan)", "position = Vector2(1e300, 0)", "rotation = <<<", "frame = -3",
               "frame = 1e20", "hframes = 0", "modulate = Color(-1, 9, 0, 7)", "texture = SubResource(\"lost\")",
               "texture = 5", "z_index = 1e99", "region_enabled = true\nregion_rect = Rect2(1e20, 0, 1e20, -4)",
               "region_enabled = true\nregion_rect = Rect2(-1e9, 0, 2e9, 4)");
  game.scene("s", root() + sprite("Body", "a") + property, still());
  const Imported build(game);
  CHECK(build.messages().empty());
  CHECK(build.part_names("s") == Strings{".", "Body"});
}

TEST_CASE("a scene or a texture that lies within itself gets a note") {
  const Game game;
  SECTION("a scene") {
    game.scene("s", root() + sprite("Body", "a") + instance("Pet", "pet"), still());
    game.scene("pet", root() + instance("Master", "s"));
    CHECK_THAT(only_note(Imported(game)), Contains("'res://s.tscn' (it instances itself)"));
    CHECK(Imported(game).part_names("s") == Strings{".", "Body", "Pet", "Pet/Master"});
  }
  SECTION("a base scene") {
    game.scene("s", instance("Root", "s", ""), still());
    CHECK_THAT(only_note(Imported(game)), Contains("it instances itself"));
  }
  SECTION("a texture") {
    game.scene("s",
               "[sub_resource type=\"AtlasTexture\" id=\"t\"]\natlas = SubResource(\"t\")" + root() +
                   node("Body", "Sprite2D") + "texture = SubResource(\"t\")",
               still());
    CHECK_THAT(only_note(Imported(game)), Contains("it lies within itself"));
  }
}

TEST_CASE("instances that multiply get a note, and cost other scenes nothing") {
  const Game game;
  game.scene("m0", root());
  for (int level = 1; level <= 30; ++level) {
    game.scene(fmt::format("m{}", level), tenfold(fmt::format("m{}", level - 1)),
               level > 4 ? still() : std::vector<AnimationText>());
  }
  game.scene("small", root() + sprite("Body", "a"), still());
  const Imported build(game);
  CHECK(build.messages().empty());
  CHECK(build.clip_names().size() == 27);
  CHECK(build.rig_names() == Strings{"small"});
  CHECK(build.sheet_names() == Strings{"small/Body"});
  REQUIRE(build.notes().size() == 26);
  CHECK_THAT(build.notes().front(), Contains("past the limit of 100,000 nodes a scene"));
}

TEST_CASE("a sheet past the limit gets a note") {
  const Game game;
  game.scene("s", root() + sprite("Body", "a") + "hframes = 16000\nvframes = 16000", still());
  CHECK_THAT(only_note(Imported(game)), Contains("65,536 frames a sheet"));
}

TEST_CASE("a level with many players is not copied for each") {
  constexpr int players = 100, scenery = 1000;
  std::string resources, nodes = root();
  for (int index = 0; index < scenery; ++index) nodes += node(fmt::format("N{}", index), "Node2D");
  for (int index = 0; index < players; ++index) {
    const AnimationText door{.name = fmt::format("a{}", index),
                             .tracks = {discrete(fmt::format("N{}:visible", index), "0", "true")}};
    resources += replaced(library_text({door}), "\"library\"", fmt::format("\"l{}\"", index));
    nodes +=
        node(fmt::format("P{}", index), "AnimationPlayer") + fmt::format("libraries/ = SubResource(\"l{}\")", index);
  }
  const Game game;
  game.scene("s", resources + nodes + sprite("Knob", "a", "N7"));
  const Imported build(game);
  CHECK_THAT(only_note(build), Contains("the nodes that no clip moves"));
  CHECK(build.rig_names().size() == players);
  CHECK(build.part_names("s/P7") == Strings{".", "N7", "N7/Knob"});
}

TEST_CASE("each file that is followed is read once, and the build depends on it") {
  const Game game;
  game.frames("moves");
  game.scene("arm", external("SpriteFrames", "moves.tres", "f") + node("Arm", "AnimatedSprite2D", "") +
                        "sprite_frames = ExtResource(\"f\")");
  for (const std::string name : {"one", "two"}) game.scene(name, tenfold("arm") + instance("Pet", "lost"), still());
  Strings loaded;
  const animc::Compilation result = animc::compile(
      animc::find_inputs(Strings{game.path("one.tscn"), game.path("two.tscn")}).files, [&](const animc::Input& input) {
        loaded.push_back(input.path);
        return animc::load_from_disk(input);
      });
  CHECK(loaded == Strings{game.path("one.tscn"), game.path("two.tscn"), game.path("arm.tscn"), game.path("moves.tres"),
                          game.path("b.png")});
  CHECK(result.dependencies ==
        Strings{game.path("arm.tscn"), game.path("b.png"), game.path("lost.tscn"), game.path("moves.tres")});
}

TEST_CASE("rigs do not depend on the order of the sources") {
  const Game game;
  game.scene("base", root() + sprite("Body", "a"), {{.tracks = {discrete("Body:hframes", "0", "2")}}});
  game.scene("heir", instance("Heir", "base", "") + node("Body", "") + "texture = ExtResource(\"b\")");
  game.scene("twin", instance("Twin", "base", "") + node("Body", "") + "vframes = 2");
  const Imported build(game, {"base.tscn", "heir.tscn", "twin.tscn"});
  REQUIRE(build.rig_names().size() == 3);
  CHECK(build.blob() == Imported(game, {"twin.tscn", "heir.tscn", "base.tscn"}).blob());
}

TEST_CASE("the fuzzer's seed gives rigs, and its dump compiles to the same blob") {
  const Imported build(compile_bundle(fixture("troupe.bundle")));
  CHECK(build.messages().empty());
  CHECK(build.rig_names() == Strings{"0", "1", "2"});
  CHECK(build.compilation().clips.images.size() == 1);
  CHECK(Imported("dump.json", build.dump()).blob() == build.blob());
}

}  // namespace
}  // namespace import_test
