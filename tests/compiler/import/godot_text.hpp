// Writes Godot scenes for tests, as the editor lays them out.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

namespace import_test {

struct TrackText {
  std::string path;
  std::string times;
  std::string values;  ///< For a Bézier track, its points. For an audio or animation track, its clips.
  std::string transitions;
  int interp = 1;
  int update = 0;
  bool loop_wrap = true;
  bool enabled = true;
  std::string type = "value";
};

struct AnimationText {
  std::string name = "a";
  double length = 1;
  int loop_mode = 0;
  std::vector<TrackText> tracks;
};

inline std::string keys_text(const TrackText& track) {
  std::string text = fmt::format("\"times\": PackedFloat32Array({}),\n", track.times);
  if (track.type == "bezier") return text + fmt::format("\"points\": PackedFloat32Array({})", track.values);
  if (track.type == "audio" || track.type == "animation") return text + fmt::format("\"clips\": [{}]", track.values);
  if (!track.transitions.empty()) text += fmt::format("\"transitions\": PackedFloat32Array({}),\n", track.transitions);
  return text + fmt::format("\"update\": {},\n\"values\": [{}]", track.update, track.values);
}

inline std::string properties_text(const AnimationText& animation) {
  std::string text = fmt::format("length = {}\nloop_mode = {}\n", animation.length, animation.loop_mode);
  for (std::size_t index = 0; index < animation.tracks.size(); ++index) {
    const TrackText& track = animation.tracks[index];
    text += fmt::format(
        "tracks/{0}/type = \"{1}\"\ntracks/{0}/enabled = {2}\ntracks/{0}/path = NodePath(\"{3}\")\n"
        "tracks/{0}/interp = {4}\ntracks/{0}/loop_wrap = {5}\ntracks/{0}/keys = {{\n{6}\n}}\n",
        index, track.type, track.enabled, track.path, track.interp, track.loop_wrap, keys_text(track));
  }
  return text;
}

inline std::string external(const std::string& type, const std::string& path, const std::string& id) {
  return fmt::format("\n[ext_resource type=\"{}\" path=\"res://{}\" id=\"{}\"]\n", type, path, id);
}

/// The animations, and a library of them with the id `library`.
inline std::string library_text(const std::vector<AnimationText>& animations) {
  std::string text, library;
  for (const AnimationText& animation : animations) {
    text +=
        fmt::format("\n[sub_resource type=\"Animation\" id=\"{}\"]\n{}", animation.name, properties_text(animation));
    library += fmt::format("&\"{0}\": SubResource(\"{0}\"),\n", animation.name);
  }
  return text + "\n[sub_resource type=\"AnimationLibrary\" id=\"library\"]\n_data = {\n" + library + "}\n";
}

/// A scene that ends with its one player, so that more of the player's properties can be appended.
inline std::string scene_text(const std::vector<AnimationText>& animations) {
  return "[gd_scene format=3]\n" + external("AudioStream", "hit.wav", "wav") + library_text(animations) +
         "\n[node name=\"Root\" type=\"Node2D\"]\n\n[node name=\"Player\" type=\"AnimationPlayer\" parent=\".\"]\n"
         "libraries/ = SubResource(\"library\")\n";
}

}  // namespace import_test
