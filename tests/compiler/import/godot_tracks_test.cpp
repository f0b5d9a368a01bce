// What each of Godot's tracks becomes.
#include "compiler/import/imported.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

double first(const Imported& scene, const std::string& channel) { return scene.numbers("s/a", {0}, channel).front(); }

TrackText calls(const std::string& times, const std::string& values) {
  return {.path = "Body", .times = times, .values = values, .type = "method"};
}

TEST_CASE("a node's properties become its channels") {
  const Imported scene = import_tracks({{".:position", "0", "Vector2(1, 2)"},
                                        {"Body/Arm:scale:y", "0", "3.0"},
                                        {"Body/Arm:rotation_degrees", "0", "90.0"},
                                        {"%Eye:frame", "0", "4"},
                                        {"%Eye:visible", "0", "false"},
                                        {":self_modulate:a", "0", "0.25"}});
  CHECK(scene.messages().empty());
  CHECK(first(scene, "y") == 2);
  CHECK(first(scene, "Body/Arm.scale_y") == 3);
  CHECK(first(scene, "Body/Arm.scale_x") == unwritten);
  CHECK(first(scene, "Body/Arm.angle") == 1.571);
  CHECK(first(scene, "%Eye.frame") == 4);
  CHECK(first(scene, "%Eye.visible") == 0);
  CHECK(first(scene, "alpha") == 0.25);
}

TEST_CASE("other properties become values, and only a target's first colour is its colour") {
  const Imported scene = import_tracks({{"Lamp:self_modulate", "0", "Color(1, 0.2, 0, 1)"},
                                        {"Lamp:modulate", "0", "Color(0.5, 0, 0, 1)"},
                                        {"Lamp:material:shader_parameter/wind", "0", "Vector4(1, 2, 3, 4)"},
                                        {"Lamp:enabled", "0", "true"},
                                        {"Lamp:text", "0.5, 0.75", R"("a \"b\"\u00e9", &"")", "", 1, 1}});
  CHECK(scene.messages().empty());
  CHECK(first(scene, "Lamp.green") == 51);
  CHECK(first(scene, "Lamp.modulate:r") == 0.5);
  CHECK(first(scene, "Lamp.material:shader_parameter/wind:w") == 4);
  CHECK(first(scene, "Lamp.enabled") == 1);
  CHECK(first(scene, "Lamp.text") == unwritten);
  CHECK(scene.label("s/a", 500, "Lamp.text") == "a \"b\"\xC3\xA9");
  CHECK(scene.label("s/a", 750, "Lamp.text").empty());
}

TEST_CASE("a colour or alpha outside 0..1 is clamped at every moment, and also kept as values") {
  const Imported scene = import_tracks(
      {{"A:modulate", "0, 1", "Color(2, 0, 0, 1), Color(0, 1, 0, 1)"}, {"B:modulate:a", "0, 1", "2.0, 0.0"}});
  CHECK(scene.codes() == Strings{"godot-clamped", "godot-clamped"});
  CHECK(scene.numbers("s/a", {0, 500, 900}, "A.red") == Numbers{255, 255, 51});
  CHECK(scene.numbers("s/a", {0, 500, 900}, "A.modulate:r") == Numbers{2, 1, 0.2});
  CHECK(scene.numbers("s/a", {0, 500, 750}, "B.alpha") == Numbers{1, 1, 0.5});
  CHECK(first(scene, "B.modulate:a") == 2);
}

TEST_CASE("of two tracks on one channel the later shows") {
  const Imported scene = import_tracks({{".:position", "0", "Vector2(1, 2)"},
                                        {".:position:x", "0", "5.0"},
                                        {".:rotation_degrees", "0", "90.0"},
                                        {".:rotation", "0", "1.0"}});
  CHECK(scene.codes() == Strings{"godot-left-out", "godot-left-out"});
  CHECK(first(scene, "x") == 5);
  CHECK(first(scene, "y") == 2);
  CHECK(first(scene, "angle") == 1);
}

TEST_CASE("a disabled track is skipped entirely") {
  const Imported scene = import_tracks({{".:position:x", "0", "1.0"},
                                        {.path = ".:position:x", .times = "0", .values = "2.0", .enabled = false},
                                        {.path = ".:position:z", .times = "0", .values = "3.0", .enabled = false}});
  CHECK(scene.messages().empty());
  CHECK(first(scene, "x") == 1);
}

TEST_CASE("what has no meaning here is left out with its path, and the empty clip is kept") {
  const TrackText track =
      GENERATE(TrackText{"Box:position", "0", "Vector3(1, 2, 3)"}, TrackText{"Box:position:z", "0", "1.0"},
               TrackText{"Box:region_rect", "0", "Rect2(0, 0, 8, 8)"},
               TrackText{"Box:texture", "0, 1", "null, ExtResource(\"wav\")"},
               TrackText{"Box:text", "0, 1", "1, \"one\""}, TrackText{"Box:depth", "0", "inf_neg"},
               TrackText{"Box", "0", "1.0"}, TrackText{.path = "Box/Mesh", .type = "position_3d"},
               TrackText{"Box:depth", "0", "1.0", "", 7}, TrackText{"Box:depth", "0", "1.0", "", 1, 4});
  const Imported scene = import_tracks({track});
  CHECK(scene.codes() == Strings{"godot-left-out"});
  CHECK(scene.mentions(track.path));
  CHECK(scene.clip("s/a").target_count() + scene.clip("s/a").value_count() == 0);
}

TEST_CASE("a :z track takes the other components of its property with it") {
  const Imported scene =
      import_tracks({{"A:position:x", "0", "1.0"}, {"A:position:z", "0", "1.0"}, {"B:position:x", "0", "2.0"}});
  CHECK(scene.codes().size() == 2);
  CHECK(first(scene, "A.x") == unwritten);
  CHECK(first(scene, "B.x") == 2);
}

TEST_CASE("a continuous string holds until the next key, with a warning") {
  const Imported scene = import_tracks({{".:text", "0.25, 1", R"("go", "stop")"}});
  CHECK(scene.codes() == Strings{"godot-left-out"});
  CHECK(scene.label("s/a", 0, "text") == "go");
  CHECK(scene.label("s/a", 999, "text") == "go");
}

TEST_CASE("markers are imported, but for those that play never reaches") {
  const std::string markers = R"(markers = [{"color": Color(1, 1, 1, 1), "name": &"hit", "time": 0.07},
      {"name": &"end", "time": 1.000001}, {"name": &"late", "time": 1.5}, {"name": &"7", "time": 0}]
length = )";
  const std::string scene = replaced(scene_text({{.loop_mode = GENERATE(0, 2)}}), "length = ", markers);
  const Imported build(Folder{{"s.tscn", scene}, {"cut.json", R"({"extends": "s/a", "section": ["hit", "end"]})"}});
  CHECK(build.messages().empty());
  CHECK(build.duration("cut") == 930);
  CHECK_THAT(build.dump(), Catch::Contains(R"("7": 0)") && !Catch::Contains("late"));
}

TEST_CASE("method keys fire as Godot crosses them") {
  const TrackText track =
      calls("0, 0.25, 1, 1.5", R"({"method": &"a"}, {"method": &"b"}, {"method": &"c"}, {"method": &"d"})");
  CHECK(import_tracks({track}, 0).fired("s/a", 2000) == Strings{"a@0", "b@250", "c@1000"});
  CHECK(import_tracks({track}, 1).fired("s/a", 1100) == Strings{"a@0", "b@250", "c@1000", "a@0"});
  CHECK(import_tracks({track}, 2).fired("s/a", 2100) == Strings{"a@0", "b@250", "c@1000", "b@1750", "a@0"});
}

TEST_CASE("a call's arguments become JSON") {
  const Imported scene =
      import_tracks({calls("0", R"({"method": &"hit", "args": [1, 0.5, true, null, &"x", Vector2(1, 2),
      NodePath("../A"), ^"B", ExtResource("wav"), Array[int]([3]), Dictionary[int, String]({4: "four"})]})")});
  CHECK(scene.messages().empty());
  CHECK(scene.first_event_data() ==
        R"({"args":[1,0.5,true,null,"x",[1,2],"../A","B","res://hit.wav",[3],{"4":"four"}],"target":"Body"})");

  const Imported lossy = import_tracks({calls("0", R"({"method": "hit", "args": [nan, Object(Node,"name":"]")]})")});
  CHECK(lossy.codes() == Strings{"godot-left-out", "godot-left-out"});
  CHECK(lossy.first_event_data() == R"({"args":[null,null],"target":"Body"})");
}

TEST_CASE("a PackedByteArray gives its bytes, also from base64") {
  const auto data = [](const std::string& content) {
    return import_tracks({calls("0", R"({"method": &"m", "args": [PackedByteArray()" + content + ")]}")});
  };
  CHECK(data("1, 255, 62, 0").first_event_data() == R"({"args":[[1,255,62,0]],"target":"Body"})");
  CHECK(data("\"Af8+AA==\"").first_event_data() == R"({"args":[[1,255,62,0]],"target":"Body"})");
  CHECK(data("\"\"").first_event_data() == R"({"args":[[]],"target":"Body"})");
  CHECK(data("\"A?\"").codes() == Strings{"godot-invalid"});
}

TEST_CASE("a key that plays another player is an event") {
  const Imported scene =
      import_tracks({{.path = "Fx", .times = "0.25, 0.5", .values = R"("spark", "[stop]")", .type = "animation"}});
  CHECK(scene.messages().empty());
  CHECK(scene.fired("s/a", 1000) == Strings{"animation@250", "animation@500"});
  CHECK(scene.first_event_data() == R"({"clip":"spark","target":"Fx"})");
}

TEST_CASE("an audio key is an event with the stream's path") {
  const auto audio = [](const char* clip) {
    return import_tracks({{.path = "Sound", .times = "0.5", .values = clip, .type = "audio"}});
  };
  const Imported scene = audio(R"({"end_offset": 0.0, "start_offset": 0.0, "stream": ExtResource("wav")})");
  CHECK(scene.messages().empty());
  CHECK(scene.fired("s/a", 1000) == Strings{"audio@500"});
  CHECK(scene.first_event_data() == R"({"stream":"res://hit.wav","target":"Sound"})");
  CHECK(audio(R"({"start_offset": 0.5, "stream": null})").mentions("start_offset"));
}

}  // namespace
}  // namespace import_test
