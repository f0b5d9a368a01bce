// A Godot project on the command line.
#include "compiler/cli/workspace.hpp"

using namespace animc;
using namespace animc::test;

namespace {

constexpr const char* hero = R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://parts/arm.tscn" id="arm"]
[sub_resource type="Animation" id="a"]
[sub_resource type="AnimationLibrary" id="l"]
_data = { &"idle": SubResource("a") }
[node name="Hero" type="Node2D"]
[node name="Arm" parent="." instance=ExtResource("arm")]
[node name="Player" type="AnimationPlayer" parent="."]
libraries/ = SubResource("l")
)";

constexpr const char* arm = R"([gd_scene format=3]
[ext_resource type="Texture2D" path="res://parts/arm.png" id="1"]
[node name="Arm" type="Sprite2D"]
texture = ExtResource("1")
)";

void write_game(const Workspace& work) {
  work.write("game/project.godot", "");
  work.write("game/hero.tscn", hero);
  work.write("game/parts/arm.tscn", arm);
  work.write("game/parts/arm.png", "version https://git-lfs.github.com/spec/v1\n");
}

}  // namespace

TEST_CASE("a project without its Git LFS files builds under --strict, and depends on all that it follows") {
  const Workspace work;
  write_game(work);
  const Workspace::Result result = work.run("animc game/hero.tscn -o a.bin --strict --embed-images --depfile a.d");
  CHECK(result.status == 0);
  CHECK(contains(result.errors, "note: rigs lack the image 'res://parts/arm.png' (it is only a Git LFS pointer"));
  CHECK(contains(work.read("a.d"), " game/parts/arm.tscn"));
  CHECK(contains(work.read("a.d"), " game/parts/arm.png"));
}

TEST_CASE("--exclude leaves out what each of its globs matches") {
  const Workspace work;
  write_game(work);
  work.write("game/addons/broken.tscn", std::string(hero) + "<<<");
  work.write("game/draft.json", R"({"duration": "unfinished"})");
  CHECK(work.run("animc check game --exclude addons").status == 1);
  CHECK(work.run("animc check --exclude addons game --exclude 'draft*'").status == 0);
}
