// Sources, compiled and opened by the real runtime.
#pragma once

#include <anim/anim.hpp>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/import/godot_text.hpp"
#include "pipeline/compile.hpp"

namespace import_test {

using Strings = std::vector<std::string>;
using Numbers = std::vector<double>;

/// Files in a folder of their own, which lasts as long as this does.
class Folder {
 public:
  Folder(std::initializer_list<std::pair<std::string, std::string>> names_and_bytes);
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  std::string path(const std::string& name) const { return root_ + "/" + name; }
  void write(const std::string& name, const std::string& bytes) const;

 private:
  std::string root_;
};

class Imported {
 public:
  Imported(const std::string& file_name, const std::string& text) : Imported(animc::compile_text(file_name, text)) {}
  /// Compiles these files and folders below `folder`. The empty name is the folder itself.
  explicit Imported(const Folder& folder, const Strings& sources = {""}, const Strings& excluded = {});
  explicit Imported(animc::Compilation compilation);

  /// Of the errors and warnings, in the order reported.
  const Strings& codes() const { return codes_; }
  const std::string& messages() const { return messages_; }
  const Strings& notes() const { return notes_; }
  bool mentions(std::string_view words) const { return messages_.find(words) != std::string::npos; }
  const std::vector<std::byte>& blob() const { return compilation_.blob; }
  /// What `animc dump` prints.
  std::string dump() const;

  const animc::Compilation& compilation() const { return compilation_; }
  Strings rig_names() const;
  Strings sheet_names() const;
  /// Fails the test if there is none.
  const animc::Rig& rig(const std::string& name) const;
  Strings part_names(const std::string& rig_name) const;

  Strings clip_names() const;
  /// Fails the test if there is none.
  anim::Clip clip(const std::string& name) const;
  double duration(const std::string& name) const;
  /// `channel` is `x`, `Arm.angle`, `Lamp.energy` and so on. Empty if the clip does not write it at that position.
  std::optional<double> number(const std::string& name, double ms, const std::string& channel) const;
  /// To three decimals, with `unwritten` where the channel is not written.
  Numbers numbers(const std::string& name, const Numbers& times, const std::string& channel) const;
  std::string label(const std::string& name, double ms, const std::string& channel) const;
  /// The frame in the middle of each `beat` ms of the clip.
  Numbers frames(const std::string& name, double beat) const;
  /// `name@at` for each event that a player fires from its start until `ms`.
  Strings fired(const std::string& name, double ms) const;
  /// Of the first clip, as compact JSON.
  std::string first_event_data() const;

 private:
  anim::Value value(const std::string& name, double ms, const std::string& channel) const;

  animc::Compilation compilation_;
  Strings codes_, notes_;
  std::string messages_;
  anim::Bank bank_;
};

inline constexpr double unwritten = -999;

/// The scene `s`, whose clip `s/a` has these tracks and lasts one second each way.
inline Imported import_tracks(const std::vector<TrackText>& tracks, int loop_mode = 0) {
  return {"s.tscn", scene_text({{.loop_mode = loop_mode, .tracks = tracks}})};
}

/// With every `from`, of which there must be one, turned into `to`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Enough of a PNG file to tell its size.
std::string png(int width, int height);

/// The text of a file in fixtures/.
std::string fixture(const std::string& file_name);

}  // namespace import_test
