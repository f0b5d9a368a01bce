// A rig while it is being put together: some nodes of a scene, and the names by which clips write them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "read/godot/channels.hpp"
#include "read/godot/rig/look.hpp"
#include "read/godot/rig/sheets.hpp"

namespace animc::godot {

/// A property, and what the first key of its track in `RESET` gives it.
struct ResetKey {
  std::string_view property;
  Setting setting;
};

struct Rig {
  Import& file;
  const Scene& scene;
  Omissions& omissions;
  std::string name;
  std::uint32_t offset = 0;
  NodeId root = Scene::root;

  /// The owner that gives it, if any.
  const Section* owner = nullptr;
  /// The owners whose clips it plays, by their sections.
  std::set<const Section*> played;
  /// For each of those owners that has a SpriteFrames, the node that shows it.
  std::map<const Section*, NodeId> sprites;
  /// Every target of those clips. It has no node if the scene has none there.
  std::map<std::string, std::optional<NodeId>, std::less<>> targets;
  std::map<NodeId, std::vector<ResetKey>> reset;
  /// For each node, the value, bool and enum tracks that clips give it.
  std::map<NodeId, std::map<std::string, Channel>> values;
  /// Depth first. Some are not worth a part.
  std::vector<NodeId> nodes;
  /// Set for the rig of a SpriteFrames file, whose one node has no properties.
  Reference sprite_frames;
  /// Those that `rest` has worked out.
  mutable std::map<NodeId, Look> rest_looks;

  std::optional<NodeId> node_of(std::string_view target) const;
  /// Whether it is a 2D node with no Control or the like above it.
  bool draws(NodeId node) const;
  /// As saved, with `RESET` applied.
  Look read_rest(NodeId node) const;
  /// The same, for a node that many clips ask about.
  const Look& rest(NodeId node) const;
  /// A node as the user of sheets, which are to be written in `home`, at `place`.
  SheetUser sheet_user(NodeId node, Import& home, std::uint32_t place) const;
  /// Notes that the rig lacks `what` of a node.
  void omit(NodeId node, std::string_view what) const;
};

}  // namespace animc::godot
