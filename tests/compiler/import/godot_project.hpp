// Writes Godot projects with pictures for tests.
#pragma once

#include <string>
#include <vector>

#include "compiler/import/imported.hpp"

namespace import_test {

/// A project with the images `a.png` (32 x 16) and `b.png` (6 x 10). Its scenes know them as `a` and `b`.
class Game : public Folder {
 public:
  Game() : Folder{{"project.godot", ""}, {"a.png", png(32, 16)}, {"b.png", png(6, 10)}} {}

  /// `body` has the scene's resources and nodes. With animations, they go to a player at the end, whose node has the
  /// attributes `player`.
  void scene(const std::string& name, const std::string& body, const std::vector<AnimationText>& animations = {},
             const std::string& player = R"(name="Player" type="AnimationPlayer" parent=".")") const {
    const std::string library = animations.empty() ? "" : library_text(animations);
    const std::string owner =
        animations.empty() ? "" : "\n[node " + player + "]\nlibraries/ = SubResource(\"library\")\n";
    write(name + ".tscn", "[gd_scene format=3]\n" + images_ + library + body + owner);
  }

  /// A SpriteFrames whose `idle` shows `b.png`, and whose `run` shows two parts of `a.png` for 100 ms each.
  void frames(const std::string& name) const {
    write(name + ".tres", "[gd_resource type=\"SpriteFrames\" format=3]\n" + images_ + R"(
[sub_resource type="AtlasTexture" id="left"]
atlas = ExtResource("a")
region = Rect2(0, 0, 8, 8)
[sub_resource type="AtlasTexture" id="right"]
atlas = ExtResource("a")
region = Rect2(8, 0, 4, 6)
margin = Rect2(1, 0, 4, 2)
[resource]
animations = [
{"name": &"idle", "speed": 10.0, "loop": true, "frames": [{"duration": 1.0, "texture": ExtResource("b")}]},
{"name": &"run", "speed": 10.0, "loop": true, "frames": [
  {"duration": 1.0, "texture": SubResource("left")}, {"duration": 1.0, "texture": SubResource("right")}]}]
)");
  }

 private:
  std::string images_ = external("Texture2D", "a.png", "a") + external("Texture2D", "b.png", "b");
};

inline std::string node(const std::string& name, const std::string& type, const std::string& parent = ".") {
  return fmt::format("\n[node name=\"{}\"{}{}]\n", name, type.empty() ? "" : " type=\"" + type + "\"",
                     parent.empty() ? "" : " parent=\"" + parent + "\"");
}

inline std::string root() { return node("Root", "Node2D", ""); }

inline std::string sprite(const std::string& name, const std::string& image, const std::string& parent = ".") {
  return node(name, "Sprite2D", parent) + "texture = ExtResource(\"" + image + "\")\n";
}

/// Declares the scene `file`, and instances it. Without a parent it is the base scene.
inline std::string instance(const std::string& name, const std::string& file, const std::string& parent = ".") {
  return fmt::format("{}[node name=\"{}\"{} instance=ExtResource(\"{}\")]\n",
                     external("PackedScene", file + ".tscn", file), name,
                     parent.empty() ? "" : " parent=\"" + parent + "\"", file);
}

/// An animation `a` that changes nothing, so that a scene has an owner.
inline std::vector<AnimationText> still() { return {AnimationText{}}; }

inline TrackText discrete(const std::string& path, const std::string& times, const std::string& values) {
  return {.path = path, .times = times, .values = values, .update = 1};
}

}  // namespace import_test
