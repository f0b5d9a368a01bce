#include "read/godot/rig/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "read/godot/fault.hpp"

namespace animc::godot {
namespace {

constexpr std::size_t max_nodes = 100'000;

NodeKind node_kind_of(std::string_view type) {
  constexpr std::string_view other_2d[] = {"BackBufferCopy", "CanvasGroup",  "CanvasModulate",   "ParallaxLayer",
                                           "TileMap",        "TileMapLayer", "TouchScreenButton"};
  constexpr std::string_view screen_endings[] = {"Bar",
                                                 "Button",
                                                 "CanvasLayer",
                                                 "CheckBox",
                                                 "ColorPicker",
                                                 "Container",
                                                 "Control",
                                                 "Dialog",
                                                 "Edit",
                                                 "GraphElement",
                                                 "GraphFrame",
                                                 "GraphNode",
                                                 "ItemList",
                                                 "Label",
                                                 "Panel",
                                                 "ParallaxBackground",
                                                 "Popup",
                                                 "PopupMenu",
                                                 "Rect",
                                                 "Separator",
                                                 "Slider",
                                                 "SpinBox",
                                                 "VideoStreamPlayer",
                                                 "Viewport",
                                                 "Window"};
  if (type == "Sprite2D") return NodeKind::sprite;
  if (type == "AnimatedSprite2D") return NodeKind::animated_sprite;
  if ((type.ends_with("2D") && type != "NavigationAgent2D") || std::ranges::count(other_2d, type) > 0)
    return NodeKind::group;
  const auto ends_with = [&](std::string_view ending) { return type.ends_with(ending); };
  return type == "Tree" || type == "Range" || std::ranges::any_of(screen_endings, ends_with) ? NodeKind::screen
                                                                                             : NodeKind::plain;
}

/// Godot allows none of the others, and they could not be told apart in a path.
bool is_node_name(std::string_view name) {
  constexpr std::string_view banned("/:\0", 3);
  return !name.empty() && name != "." && name != ".." && name.find_first_of(banned) == std::string_view::npos;
}

/// Where a new node goes among its siblings. Without an `index` it is past them all.
std::size_t index_of(const Section& node) {
  const std::string_view digits = entry(node.attributes, "index").text();
  std::size_t index = max_nodes;
  std::from_chars(digits.data(), digits.data() + digits.size(), index);
  return index;
}

const Section* instance_of(const Import& file, const Section& node) {
  try {
    const Section* named = file.document.resource(entry(node.attributes, "instance"));
    return named && is_external(*named) ? named : nullptr;
  } catch (const ReadFault&) {
    return nullptr;
  }
}

}  // namespace

class Scene::Builder {
 public:
  Builder(Scene& scene, Project& project, RigBudget& budget, Omissions& omissions)
      : scene_(scene), nodes_(scene.nodes_), project_(project), budget_(budget), omissions_(omissions) {}

  /// Makes `top` the root of the file's scene.
  void expand(Import& file, NodeId top, bool is_own) {
    if (open_.size() == max_nesting) throw TooLarge{fmt::format("{} instances in one another", max_nesting)};
    open_.push_back(&file);
    for (const std::size_t index : file.document.nodes()) {
      const Section& section = file.document.sections()[index];
      if (open_.size() == 1) offset_ = section.offset;
      budget_.spend_bytes(section.name.size() + section.parent.size() +
                          8 * (section.properties.size() + section.attributes.members().size()));
      const Layer layer{&file, &section, is_own};
      if (index == file.document.nodes().front()) {
        create(top, layer, is_own);
        add_layer(top, layer);
      } else if (const std::optional<NodeId> parent = scene_.find(top, section.parent)) {
        add_child(*parent, top, layer);
      }
    }
    open_.pop_back();
  }

 private:
  void add_child(NodeId parent, NodeId owner, const Layer& layer) {
    const Section& section = *layer.section;
    if (const auto known = scene_.children_.find({parent, section.name}); known != scene_.children_.end()) {
      return add_layer(known->second, layer);
    }
    const Node& attributes = section.attributes;
    const bool is_new = !section.type.empty() || attributes.find("instance") || attributes.find("instance_placeholder");
    if (!is_new || !is_node_name(section.name)) return;
    check_node_count(nodes_.size() + 1);
    if (nodes_[parent].depth == max_nesting) throw TooLarge{fmt::format("{} nodes below one another", max_nesting)};

    const auto node = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({.name = section.name,
                      .parent = parent,
                      .owner = owner,
                      .depth = nodes_[parent].depth + 1,
                      .path_size = nodes_[parent].path_size + 1 + section.name.size(),
                      .offset = offset_});
    scene_.children_[{parent, section.name}] = node;
    std::vector<NodeId>& siblings = nodes_[parent].children;
    const std::size_t place = std::min(index_of(section), siblings.size());
    budget_.spend((siblings.size() - place) / 1024);
    siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(place), node);
    create(node, layer, false);
    add_layer(node, layer);
  }

  /// Gives a new node its type, or the content of the scene that it instances. Without either it is an empty 2D node.
  void create(NodeId node, const Layer& layer, bool is_base) {
    const Section& section = *layer.section;
    if (const Section* scene = instance_of(*layer.file, section)) {
      Import* file = project_.open(*layer.file, *scene);
      if (!file) {
        omissions_.add(offset_,
                       {"the scene", std::string(scene->path), "it is missing, or is not a text scene of Godot 4"});
      } else if (std::ranges::count(open_, file) > 0) {
        omissions_.add(offset_, {"the scene", std::string(scene->path), "it instances itself"});
      } else {
        expand(*file, node, is_base);
      }
    } else if (section.type.empty()) {
      omissions_.add(offset_, {"the placeholder", std::string(section.name), {}});
    } else {
      nodes_[node].type = section.type;
      nodes_[node].kind = node_kind_of(section.type);
    }
  }

  void add_layer(NodeId node, const Layer& layer) {
    nodes_[node].layers.push_back(layer);
    nodes_[node].property_count += 1 + layer.section->properties.size();
    if (open_.size() == 1) scene_.own_nodes_[layer.section] = node;
    for (const Property& property : layer.section->properties) {
      if (property.key == "unique_name_in_owner" && setting_of(layer, property).value.as_boolean()) {
        scene_.unique_names_.try_emplace({nodes_[node].owner, nodes_[node].name}, node);
      }
    }
  }

  Scene& scene_;
  std::vector<SceneNode>& nodes_;
  Project& project_;
  RigBudget& budget_;
  Omissions& omissions_;
  std::vector<const Import*> open_;  // The files being expanded, from the outermost.
  std::uint32_t offset_ = 0;
};

Scene::Scene(std::string_view type) : nodes_{SceneNode{.type = type, .kind = node_kind_of(type)}} {}

Scene::Scene(Import& file, Project& project, RigBudget& budget, Omissions& omissions) : nodes_(1) {
  const Section& first = file.document.sections()[file.document.nodes().front()];
  nodes_[root].name = first.name;
  nodes_[root].offset = first.offset;
  Builder(*this, project, budget, omissions).expand(file, root, true);
}

void Scene::check_node_count(std::size_t count) {
  if (count > max_nodes) throw TooLarge{"100,000 nodes a scene, with its instances"};
}

std::optional<NodeId> Scene::find(NodeId from, std::string_view path) const {
  if (path.starts_with('/')) return {};  // It starts above the scene.
  NodeId node = from;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    if (name.empty() || name == ".") continue;
    if (name == "..") {
      if (node == root) return {};
      node = nodes_[node].parent;
    } else if (name.starts_with('%')) {
      auto found = unique_names_.find({node, name.substr(1)});
      if (found == unique_names_.end()) found = unique_names_.find({nodes_[node].owner, name.substr(1)});
      if (found == unique_names_.end()) return {};
      node = found->second;
    } else {
      const auto found = children_.find({node, name});
      if (found == children_.end()) return {};
      node = found->second;
    }
  }
  return node;
}

std::optional<NodeId> Scene::node_of(const Section& section) const {
  const auto found = own_nodes_.find(&section);
  return found == own_nodes_.end() ? std::nullopt : std::optional(found->second);
}

NodeId Scene::common_ancestor(NodeId first, NodeId second) const {
  while (first != second) {
    NodeId& later = first > second ? first : second;
    later = nodes_[later].parent;
  }
  return first;
}

std::string Scene::path(NodeId top, NodeId node) const {
  if (node == top) return ".";
  std::string text(nodes_[node].path_size - nodes_[top].path_size - 1, '/');
  for (; node != top; node = nodes_[node].parent) {
    const SceneNode& step = nodes_[node];
    step.name.copy(&text[nodes_[step.parent].path_size - nodes_[top].path_size], step.name.size());
  }
  return text;
}

Setting Scene::saved(NodeId node, std::string_view key) const {
  Setting found;
  for (const Layer& layer : nodes_[node].layers) {
    for (const Property& property : layer.section->properties) {
      if (property.key == key) found = setting_of(layer, property);
    }
  }
  return found;
}

std::size_t NodeCounter::count(Import& file, int depth) {
  const auto [known, is_new] = counts_.try_emplace(&file, 1);
  if (!is_new || depth == max_nesting) return known->second;
  std::size_t total = 0;
  for (const std::size_t index : file.document.nodes()) {
    const Section& section = file.document.sections()[index];
    Import* instanced = instanced_file(file, section, project_);
    total += instanced ? count(*instanced, depth + 1) : section.type.empty() ? 0 : 1;
    if (total > max_nodes) break;
  }
  return known->second = std::min(total, max_nodes + 1);
}

Setting setting_of(const Layer& layer, const Property& property) {
  try {
    return {layer.file, layer.file->document.value(property)};
  } catch (const ReadFault&) {
    return {layer.file, {}};
  }
}

Import* instanced_file(Import& file, const Section& node, Project& project) {
  const Section* scene = instance_of(file, node);
  return scene ? project.open(file, *scene) : nullptr;
}

}  // namespace animc::godot
