#include "read/godot/rig/clip_rigs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "read/godot/channel_curve.hpp"
#include "read/godot/levels.hpp"
#include "read/godot/rig/target_writer.hpp"

namespace animc::godot {
namespace {

/// What one animation has for one target.
struct TargetTracks {
  std::vector<const Track*> of_picture, of_columns;
  std::vector<const Channel*> of_coords, of_tint;
  bool has_frame = false, has_whole_tint = false;
};

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

/// What a rig lacks of a track's effect, or nothing.
std::string unplayable_part(const Track& track) {
  const bool slides = !track.discrete && track.keys.size() > 1 && track.interpolation != Interpolation::nearest;
  if (track.property == "region_rect" && slides) return "the sliding of 'region_rect' on";
  const bool is_fixed =
      is_one_of(track.property, {"top_level", "z_as_relative", "show_behind_parent", "sprite_frames", "transform"});
  const bool is_unknown = track.property.starts_with("region_rect:") || track.property.starts_with("global_");
  return is_fixed || is_unknown ? fmt::format("the track {} of", quote(track.property)) : "";
}

Likeness same_picture(NodeKind kind, const Look& rest) { return {.kind = kind, .picture = rest.picture}; }

}  // namespace

class ClipRigs::AnimationWriter {
 public:
  AnimationWriter(const ClipRigs& clip_rigs, Import& file, const Animation& animation, const Paths& paths)
      : clip_rigs_(clip_rigs),
        rigs_(clip_rigs.rigs_),
        home_(clip_rigs.home_),
        file_(file),
        animation_(animation),
        paths_(paths) {}

  std::vector<Node> write(std::span<const Channel> channels) && {
    for (const auto& named : group_by_target(channels)) {
      const TargetTracks& target = named.second;
      if (!target.of_picture.empty()) afford(*target.of_picture.front(), [&] { write_sheets(target); });
      if (!target.of_coords.empty()) afford(*target.of_coords.front()->source, [&] { write_frames(target); });
      if (!target.of_tint.empty()) afford(*target.of_tint.front()->source, [&] { write_tint(target); });
    }
    if (!animation_.tracks.empty()) afford(animation_.tracks.front(), [&] { inform_rigs(channels); });
    return std::move(tracks_);
  }

 private:
  std::map<std::string_view, TargetTracks> group_by_target(std::span<const Channel> channels) const {
    std::map<std::string_view, TargetTracks> targets;
    for (const Track& track : animation_.tracks) {
      if (clip_rigs_.switches_sheet(track)) targets[track.target].of_picture.push_back(&track);
      const bool sets_columns = track.property == "hframes" && track.kind == TrackKind::value && !track.keys.empty();
      if (sets_columns) targets[track.target].of_columns.push_back(&track);
    }
    for (const Channel& channel : channels) {
      TargetTracks& target = targets[channel.source->target];
      if (channel.type == TrackType::sprite) target.has_frame = true;
      if (channel.type == TrackType::color && channel.readers != Readers::no_rig) target.has_whole_tint = true;
      if (channel.type != TrackType::value) continue;
      if (is_one_of(channel.name, {"frame_coords:x", "frame_coords:y"})) target.of_coords.push_back(&channel);
      if (is_one_of(channel.source->property, {"modulate:r", "modulate:g", "modulate:b"}) &&
          channel.source->shape == Shape::number) {
        target.of_tint.push_back(&channel);
      }
    }
    return targets;
  }

  /// Notes are placed in the owner's file, where an external Animation's track has no place.
  std::uint32_t place_of(const Track& track) const { return &file_ == &home_ ? track.offset : 0; }

  template <class Work>
  void afford(const Track& track, Work work) const {
    if_affordable(rigs_.omissions(home_), place_of(track), "the track", track.path, work);
  }

  void omit(const Track& track, std::string reason) const {
    rigs_.omissions(home_).add(place_of(track), {"the track", std::string(track.path), std::move(reason)});
  }

  TargetWriter writer_for(const Track& track) const {
    return {rigs_, clip_rigs_.players_, track.target, file_, track.offset, animation_.duration()};
  }

  std::vector<Change> key_changes(std::span<const Track* const> tracks) const {
    std::vector<Change> changes;
    for (const Track* track : tracks) {
      rigs_.budget().spend(track->keys.size());
      add_key_changes(file_, *track, animation_, changes);
    }
    return changes;
  }

  Steps play(std::vector<Change> changes, double since, const Look& rest, const Show& show) const {
    rigs_.budget().spend(changes.size());
    std::ranges::stable_sort(changes, {}, &Change::time);
    return steps_of(changes, since, rest, animation_.loop != LoopMode::none, show);
  }

  static std::vector<Step> noted(Steps steps, const Rig& rig, NodeId node) {
    if (!steps.is_exact) rig.omit(node, "what a loop shows only at the start of its first pass, on");
    return std::move(steps.list);
  }

  void write_sheets(const TargetTracks& target) {
    const Track& first = *target.of_picture.front();
    const auto steps_for = [&](const Rig& rig, NodeId node, const Look& rest) {
      const NodeKind kind = rig.scene[node].kind;
      const auto counts = [&](const Track* track) {
        return rig.draws(node) && Picture::depends_on(track->property, kind);
      };
      std::vector<const Track*> tracks;
      std::ranges::copy_if(target.of_picture, std::back_inserter(tracks), counts);
      // The sheets belong to the owner's file, so that rigs which end up with the same picture share a track.
      const SheetUser user = rig.sheet_user(node, home_, place_of(first));
      const auto show = [&](const Look& look) { return Shown{rigs_.sheets().of_picture(user, kind, look.picture)}; };
      return noted(play(key_changes(tracks), 0, rest, show), rig, node);
    };
    const TargetWriter writer = writer_for(first);
    writer.write_sheets(writer.variants(same_picture, steps_for), tracks_);
  }

  void write_frames(const TargetTracks& target) {
    const Track& first = *target.of_coords.front()->source;
    if (target.has_frame) return omit(first, "another writes 'frame'");
    std::vector<Change> changes = key_changes(target.of_columns);
    double since = animation_.duration();
    for (const Channel* channel : target.of_coords) {
      const Curve curve = channel_curve(*channel, animation_, paths_, file_.budget);
      since = std::min(since, curve.pieces.front().start);
      add_curve_changes(file_, channel->name, curve, changes);
    }
    const auto show = [](const Look& look) { return Shown{.numbers = {look.frame()}}; };
    const TargetWriter writer = writer_for(first);
    std::vector<Variant> variants = writer.variants(
        [](NodeKind /*kind*/, const Look& rest) {
          return Likeness{.picture = {.columns = rest.picture.columns}, .numbers = {rest.frame()}};
        },
        [&](const Rig& rig, NodeId node, const Look& rest) {
          return noted(play(changes, since, rest, show), rig, node);
        });
    if (variants.empty() && !target.of_columns.empty()) variants.push_back({play(changes, since, {}, show).list});
    if (variants.empty()) omit(first, "no scene of the build gives its 'hframes'");
    writer.write_channel({.source = &first, .type = TrackType::sprite}, variants, tracks_);
  }

  /// A part's colour is one channel of bytes, so each component becomes steps of one byte, and those are joined.
  void write_tint(const TargetTracks& target) {
    const Track& first = *target.of_tint.front()->source;
    if (!clip_rigs_.has_part(first.target)) return;
    if (target.has_whole_tint) return omit(first, "another writes the whole colour");
    std::vector<Change> changes;
    for (const Channel* channel : target.of_tint) {
      const Curve curve = channel_curve(*channel, animation_, paths_, file_.budget);
      rigs_.budget().spend(byte_steps_per_piece * curve.pieces.size());
      add_curve_changes(file_, channel->name, in_byte_steps(curve), changes);
    }
    const auto show = [](const Look& look) { return Shown{.numbers = look.tint()}; };
    const TargetWriter writer = writer_for(first);
    const std::vector<Variant> variants = writer.variants(
        [](NodeKind /*kind*/, const Look& rest) { return Likeness{.numbers = rest.tint()}; },
        [&](const Rig& rig, NodeId node, const Look& rest) { return noted(play(changes, 0, rest, show), rig, node); });
    writer.write_channel({.source = &first, .type = TrackType::color, .scale = 255, .readers = Readers::rig}, variants,
                         tracks_);
  }

  /// Each rig learns which values need a rest value, and notes the tracks that it cannot follow.
  void inform_rigs(std::span<const Channel> channels) const {
    for (Rig* rig : clip_rigs_.players_) {
      rigs_.budget().spend(1 + (animation_.tracks.size() + channels.size()) / 8);
      for (const Track& track : animation_.tracks) {
        const std::string lacking = unplayable_part(track);
        const std::optional<NodeId> node = lacking.empty() ? std::nullopt : rig->node_of(track.target);
        if (node && rig->draws(*node)) rig->omit(*node, lacking);
      }
      for (const Channel& channel : channels) {
        const std::optional<NodeId> node = channel.name.empty() ? std::nullopt : rig->node_of(channel.source->target);
        if (node) rig->values[*node].try_emplace(channel.name, channel);
      }
    }
  }

  const ClipRigs& clip_rigs_;
  Rigs& rigs_;
  Import &home_, &file_;
  const Animation& animation_;
  const Paths& paths_;
  std::vector<Node> tracks_;
};

bool ClipRigs::has_part(std::string_view target) const {
  return std::ranges::any_of(players_, [&](const Rig* rig) { return rig->node_of(target).has_value(); });
}

bool ClipRigs::switches_sheet(const Track& track) const {
  if (track.kind != TrackKind::value || track.has_unknown_mode || track.keys.empty()) return false;
  if (!Picture::depends_on(track.property, NodeKind::sprite) &&
      !Picture::depends_on(track.property, NodeKind::animated_sprite))
    return false;
  return std::ranges::any_of(players_, [&](const Rig* rig) {
    const std::optional<NodeId> node = rig->node_of(track.target);
    return node && Picture::depends_on(track.property, rig->scene[*node].kind) && rig->draws(*node);
  });
}

std::vector<Node> ClipRigs::tracks_for(Import& file, const Animation& animation, const Paths& paths,
                                       std::span<const Channel> channels) {
  return AnimationWriter(*this, file, animation, paths).write(channels);
}

}  // namespace animc::godot
