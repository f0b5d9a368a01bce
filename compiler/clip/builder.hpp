// Trees -> model: takes what the readers find, and at the end resolves the names by which clips refer to each other.
#pragma once

#include <deque>

#include "clip/art_builder.hpp"
#include "clip/clip_reader.hpp"
#include "clip/mask.hpp"
#include "read/reader.hpp"

namespace animc {

/// How many tracks the points of all the blends of one build may have together.
inline constexpr std::size_t max_blended_tracks = 4'194'304;

class ClipSetBuilder : public ClipSink {
 public:
  ClipSetBuilder(Diagnostics& diagnostics, ReferencedFiles& files)
      : diagnostics_(diagnostics), files_(files), art_(diagnostics, files) {}

  void add_clip(std::string_view name, Place place, const Node& spec) override;
  void check_unnamed_clip(std::uint32_t file, const Node& spec) override;
  void add_possible_clips(std::uint32_t file, std::string_view stem, const Node& root) override;
  void add_mask(std::string_view name, Place place, const Node& spec) override {
    masks_.add(Checker(place.file, diagnostics_), name, place, spec);
  }
  void add_sheet(std::string_view name, Place place, const Node& spec, ImportStem stem) override {
    art_.add_sheet(name, place, spec, stem);
  }
  void add_rig(std::string_view name, Place place, const Node& spec, ImportStem stem) override {
    art_.add_rig(name, place, spec, stem);
  }
  ReferencedFiles& files() override { return files_; }

  /// Checks what depends on other clips, and gives them all. After an error they lack their faulty parts.
  /// Without `has_all_names`, as after a syntax error, a name that refers to nothing is not reported.
  ClipSet finish(bool has_all_names);

 private:
  struct Draft : ClipDraft {
    std::optional<Node> waiting_spec;  ///< That of a clip with `extends`, while it waits for the other clip.
    Draft* base = nullptr;
    bool is_in_chain = false;  ///< It has `extends`, and has been met on the way from a clip to its bases.
  };
  struct PossibleClips {
    std::uint32_t file;
    std::string stem;
    Node root;
  };
  /// The clips that keep their names.
  struct Roster {
    std::vector<Draft*> drafts;  ///< Sorted by name.
    KnownNames names;
    bool has_all_names;

    /// The clip that `field` names, or null.
    Draft* find(const Checker& check, const NameUse& use, std::string_view field);
  };

  Checker checker_for(const Draft& draft) const;
  void admit_possible_clips();
  std::vector<Draft*> settle_names();
  void find_base(Roster& roster, Draft& draft);
  void derive(Draft& draft);
  void resolve_points(Roster& roster, Draft& draft);

  Diagnostics& diagnostics_;
  ReferencedFiles& files_;
  ArtBuilder art_;
  ClipReader reader_{art_.sheet_uses()};
  std::deque<Draft> drafts_;
  std::size_t blended_tracks_ = 0;
  MaskList masks_;
  std::vector<PossibleClips> possible_clips_;
  Tree kept_trees_;  // For specs that outlive their reader.
};

}  // namespace animc
