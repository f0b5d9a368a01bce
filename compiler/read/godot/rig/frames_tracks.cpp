#include "read/godot/rig/frames_tracks.hpp"

#include <fmt/format.h>

#include <map>

#include "read/godot/rig/spec.hpp"
#include "read/godot/rig/target_writer.hpp"

namespace animc::godot {
namespace {

/// The clip brings its own textures, so this is all that sets sprites apart.
enum class Showing : std::uint8_t { centered, from_corner, hidden };

struct Sprite {
  Rig* rig;
  NodeId node;
};

Showing showing_of(const Sprite& sprite) {
  if (!sprite.rig->draws(sprite.node)) return Showing::hidden;
  return sprite.rig->rest(sprite.node).picture.is_centered ? Showing::centered : Showing::from_corner;
}

/// The extension keeps it apart from that of a file with the same stem, and from the numbered targets of other clips.
std::string alias_of(const Owner& owner, std::string_view stem, Showing showing) {
  constexpr std::string_view endings[] = {"", ":corner", ":hidden"};
  const std::string file_name = fmt::format("{}.{}", stem, owner.section->tag == "node" ? "tscn" : "tres");
  return fmt::format("./:{}{}", owner.prefix(file_name), endings[static_cast<std::size_t>(showing)]);
}

class FramesWriter {
 public:
  FramesWriter(Rigs& rigs, Import& file, const Node& animation, std::span<const Node> frame_tracks)
      : rigs_(rigs), file_(file), animation_(animation), frame_tracks_(frame_tracks) {}

  std::vector<Node> write(const Owner& owner) && {
    std::map<Showing, std::vector<Sprite>> groups;
    bool all_are_own = true;
    for (Rig* rig : rigs_.playing(owner)) {
      rigs_.budget().spend(1);
      const auto found = rig->sprites.find(owner.section);
      if (found == rig->sprites.end()) continue;
      const Sprite sprite{rig, found->second};
      groups[showing_of(sprite)].push_back(sprite);
      all_are_own = all_are_own && rig->node_of(".") == sprite.node;
    }
    if (all_are_own && groups.size() < 2) {
      add_frames(".", Readers::all);
      for (const auto& [showing, sprites] : groups) add_sheet(".", showing, sprites.front());
      return std::move(tracks_);
    }
    add_frames(".", Readers::no_rig);
    for (const auto& [showing, sprites] : groups) {
      const std::string alias = alias_of(owner, file_.reading.stem, showing);
      for (const auto& [rig, node] : sprites) rig->targets[alias] = node;
      add_frames(alias, Readers::rig);
      add_sheet(alias, showing, sprites.front());
    }
    return std::move(tracks_);
  }

 private:
  void add_frames(std::string_view target, Readers readers) {
    for (const Node& track : frame_tracks_) {
      Spec spec(file_.tree, track.offset());
      for (const auto& [key, value] : track.members()) spec.add(key.text(), value);
      spec.text("target", target);
      if (readers != Readers::all) spec.boolean("rig", readers == Readers::rig);
      tracks_.push_back(spec.object());
    }
  }

  void add_sheet(std::string_view target, Showing showing, const Sprite& first) {
    if (showing == Showing::hidden) return;
    const SheetUser user = first.rig->sheet_user(first.node, file_, animation_.offset());
    const std::string_view sheet = rigs_.sheets().of_animation(user, file_, animation_, showing == Showing::centered);
    tracks_.push_back(sheet_track(file_.tree, animation_.offset(), target, std::vector<Step>{{0, {sheet}}}));
  }

  Rigs& rigs_;
  Import& file_;
  const Node& animation_;
  std::span<const Node> frame_tracks_;
  std::vector<Node> tracks_;
};

}  // namespace

std::vector<Node> frames_tracks(Rigs& rigs, Import& file, const Owner& owner, const Node& animation,
                                std::span<const Node> frame_tracks) {
  std::vector<Node> tracks(frame_tracks.begin(), frame_tracks.end());
  if_affordable(rigs.omissions(file), animation.offset(), "the sheet of", entry(animation, "name").text(),
                [&] { tracks = FramesWriter(rigs, file, animation, frame_tracks).write(owner); });
  return tracks;
}

}  // namespace animc::godot
