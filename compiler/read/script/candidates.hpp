// Finds what may be a clip, whether or not it can be read.
#pragma once

#include <memory>

#include "read/script/aliases.hpp"
#include "read/tree.hpp"

namespace animc::script {

/// Whether an object has nothing but `clips`, `masks`, `sheets`, `rigs` and ignored fields.
bool has_only_root_fields(const Node& root);

class Candidates {
 public:
  explicit Candidates(const Script& script);

  /// The calls whose receiver traces to `anim`, or whose spec has a clip's field, in the order written.
  std::span<const ExprId> calls() const { return calls_; }
  /// The calls that reach `anim.clip` through `apply`, a callback or the like.
  std::span<const ExprId> indirect_calls() const { return indirect_calls_; }

  // Each of these gives where something is written that looks like a clip, mask, sheet or rig and may be exported, or
  // 0.
  ExprId clip_in_export(ExprId exported);
  ExprId clip_added_to_exports();

 private:
  void find_plain_calls();
  void find_other_calls();
  bool has_clip_field(ExprId spec);
  ExprId clip_within(PlaceId root);
  ExprId surest_clip();
  bool looks_like_clip(const Aliases::Source& source);
  bool looks_like_entry(const Aliases::Source& source, std::string_view collection);
  bool has_clip_like_part();
  Node outline(ExprId id, int levels);
  Node outline(const Aliases::Source& source);
  Aliases& aliases();

  const Script& script_;
  bool names_tracks_;
  std::optional<ExprId> surest_clip_;
  std::vector<ExprId> calls_, indirect_calls_;
  std::optional<bool> has_clip_like_part_;
  std::unique_ptr<Aliases> aliases_;  // Most scripts never need it. What it spends is not taken from the clips.
  Tree tree_;
};

}  // namespace animc::script
