// A clip may play on several rigs, as an inherited scene plays its base scene's clips with other textures. Where rigs
// need different tracks, each track gets a target of its own, such as `Body/:2`, to which only the right parts answer.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "read/godot/rig/rigs.hpp"
#include "read/godot/rig/steps.hpp"

namespace animc::godot {

/// There is at least one step.
Node sheet_track(Tree& tree, std::uint32_t offset, std::string_view target, std::span<const Step> steps);

/// The steps that some parts need.
struct Variant {
  std::vector<Step> steps;
  std::size_t number = 0;
  std::vector<std::pair<Rig*, NodeId>> parts;
};

/// Writes tracks for one target of a clip, which differ as the rest poses of its parts do.
class TargetWriter {
 public:
  using LikenessOf = std::function<Likeness(NodeKind, const Look& rest)>;
  using StepsFor = std::function<std::vector<Step>(const Rig&, NodeId, const Look& rest)>;

  /// The tracks are written in `file`, at `offset`.
  TargetWriter(Rigs& rigs, std::span<Rig* const> players, std::string_view target, Import& file, std::uint32_t offset,
               double duration)
      : rigs_(rigs), players_(players), target_(target), file_(file), offset_(offset), duration_(duration) {}

  /// Asks for steps once for each likeness. A part that is not drawn counts as of the kind `screen`.
  std::vector<Variant> variants(const LikenessOf& likeness_of, const StepsFor& steps_for) const;

  void write_sheets(std::span<const Variant> variants, std::vector<Node>& tracks) const;
  /// If players without a rig read the channel too, they get the first variant.
  void write_channel(Channel channel, std::span<const Variant> variants, std::vector<Node>& tracks) const;

 private:
  std::string alias_for(const Variant& variant) const;
  void write_sheet_track(std::string_view target, std::vector<Step> steps, std::vector<Node>& tracks) const;
  void write_steps(const Channel& channel, std::span<const Step> steps, std::vector<Node>& tracks) const;

  Rigs& rigs_;
  std::span<Rig* const> players_;
  std::string_view target_;
  Import& file_;
  std::uint32_t offset_;
  double duration_;
};

}  // namespace animc::godot
