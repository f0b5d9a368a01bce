// The rigs of all Godot files of a build. They are planned before any clip is written, since a clip in one file may
// switch the pictures of rigs in others, and written after the last.
//
//   scene, look                      the tree of nodes with its instances, and how each is drawn
//   casting, extent                  which clips a rig plays, and which nodes it holds
//   textures, sheets                 textures -> frames of sheets
//   steps, target_writer, clip_rigs  the tracks that depend on the rigs
//   frames_tracks                    the same for the clips of a SpriteFrames
//   parts                            nodes -> the source format
#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include "read/godot/owners.hpp"
#include "read/godot/rig/rig.hpp"

namespace animc::godot {

/// As much of a part's rest pose as a track depends on. Parts that are alike in it share the track.
struct Likeness {
  NodeKind kind = NodeKind::plain;
  Picture picture{};
  Value numbers{};

  std::partial_ordering operator<=>(const Likeness&) const = default;  // NOLINT(modernize-use-nullptr)
};

class Rigs {
 public:
  explicit Rigs(Project& project) : project_(project) {}

  /// The owners must outlive this.
  void add_source(Import& file, const std::vector<Owner>& owners);
  /// Settles each rig's nodes and the clips that it plays. This is for after the last source.
  void plan();
  /// Those that play an owner's clips. The owner's own comes first.
  std::span<Rig* const> playing(const Owner& owner) { return players_[owner.section]; }
  /// Adds them to the build, with one note for each file that lacks something.
  void write();

  Sheets& sheets() { return sheets_; }
  RigBudget& budget() { return budget_; }
  Omissions& omissions(const Import& file) {
    return notes_.try_emplace(file.reading.file, Note{&file, {}}).first->second.omissions;
  }
  /// A number from 1 on that stands for a likeness throughout the build.
  std::size_t number_of(const Likeness& likeness);

 private:
  struct SceneSource {
    Import* file;
    const std::vector<Owner>* owners;
    std::size_t node_count;
  };
  struct Note {
    const Import* file;
    Omissions omissions;
  };

  void plan_resource(Import& file, const Owner& owner);
  void plan_scene(const SceneSource& source);
  Rig start(Import& file, const Scene& scene, std::string name, std::uint32_t offset);
  void enlist(Rig& rig);

  Project& project_;
  // With two budgets, scenes that use up the first leave the rigs before them their pictures.
  RigBudget node_budget_{"nodes and parts"}, budget_{"frames and keys of rigs"};
  NodeCounter node_counter_{project_};
  Sheets sheets_{project_, budget_};
  std::vector<SceneSource> sources_;
  std::deque<Scene> scenes_;
  std::deque<Rig> rigs_;
  std::map<const Section*, std::vector<Rig*>> players_;
  std::map<std::uint32_t, Note> notes_;
  std::map<Likeness, std::size_t> numbers_;
};

}  // namespace animc::godot
