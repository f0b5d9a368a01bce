// A scene's tree of nodes, with its base scene and its instances filled in.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "read/godot/project.hpp"
#include "read/godot/rig/shortfall.hpp"

namespace animc::godot {

using NodeId = std::uint32_t;

enum class NodeKind : std::uint8_t {
  plain,   ///< It has no place in the plane, so its children inherit nothing.
  screen,  ///< A Control, a CanvasLayer or a viewport. Nothing below it is drawn.
  // The rest are 2D nodes.
  group,
  sprite,
  animated_sprite
};

/// A section that sets properties of a node.
struct Layer {
  Import* file;
  const Section* section;
  bool is_own;  ///< It is in the scene's file or in a base scene, and not in an instance.
};

struct SceneNode {
  std::string_view name, type;
  NodeKind kind = NodeKind::group;
  NodeId parent = 0;
  NodeId owner = 0;  ///< The root of the instance whose file made it.
  std::uint32_t depth = 0;
  std::size_t path_size = 0;  ///< Of its path from the root, with a slash before it.
  std::size_t property_count = 0;
  std::uint32_t offset = 0;  ///< Of the section in the scene's own file that brought it in.
  std::vector<NodeId> children;
  std::vector<Layer> layers;  ///< A later one overrides an earlier one.

  bool is_2d() const { return kind >= NodeKind::group; }
};

/// A property's value, and the file whose resource ids it uses.
struct Setting {
  Import* file = nullptr;
  Node value;
};

class Scene {
 public:
  static constexpr NodeId root = 0;

  /// One node of this type, which stands for the user of a resource file.
  explicit Scene(std::string_view type);
  /// Throws TooLarge.
  Scene(Import& file, Project& project, RigBudget& budget, Omissions& omissions);

  /// Throws TooLarge if a scene may not have so many.
  static void check_node_count(std::size_t count);

  /// A node comes after its parent.
  const std::vector<SceneNode>& nodes() const { return nodes_; }
  const SceneNode& operator[](NodeId node) const { return nodes_[node]; }
  /// Follows a node path, which may climb and may hold unique names.
  std::optional<NodeId> find(NodeId from, std::string_view path) const;
  /// The node of a section of the scene's own file.
  std::optional<NodeId> node_of(const Section& section) const;
  NodeId common_ancestor(NodeId first, NodeId second) const;
  /// `top` is the node or lies above it.
  std::string path(NodeId top, NodeId node) const;
  /// As saved. The value is undefined if the property has its default.
  Setting saved(NodeId node, std::string_view key) const;

 private:
  class Builder;
  using Names = std::map<std::pair<NodeId, std::string_view>, NodeId>;

  std::vector<SceneNode> nodes_;
  Names children_;      // By parent and name.
  Names unique_names_;  // By owner and name.
  std::map<const Section*, NodeId> own_nodes_;
};

/// Counts the nodes that scenes would have with their instances, without making them. Instances that multiply are so
/// refused at no cost.
class NodeCounter {
 public:
  explicit NodeCounter(Project& project) : project_(project) {}

  /// Past the limit, it stops counting. Scenes that instance each other are counted short.
  std::size_t count(Import& file, int depth = 0);

 private:
  Project& project_;
  std::map<const Import*, std::size_t> counts_;
};

/// Undefined if the value is malformed, as Godot would then not have saved it.
Setting setting_of(const Layer& layer, const Property& property);

/// The file that a node's section instances, or null if it names none that can be read.
Import* instanced_file(Import& file, const Section& node, Project& project);

}  // namespace animc::godot
