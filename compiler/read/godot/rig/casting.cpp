#include "read/godot/rig/casting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "read/godot/fault.hpp"

namespace animc::godot {
namespace {

constexpr std::string_view library_prefix = "libraries/";

bool gives_libraries(const Property& property) {
  return property.key == "libraries" || property.key.starts_with(library_prefix);
}
bool gives_frames(const Property& property) { return property.key == "sprite_frames" || property.key == "frames"; }
bool gives_animations(const Section& node) {
  return std::ranges::any_of(node.properties, gives_libraries) || std::ranges::any_of(node.properties, gives_frames);
}

bool is_performer(const SceneNode& node) {
  return std::ranges::any_of(node.layers,
                             [](const Layer& layer) { return layer.is_own && gives_animations(*layer.section); });
}

/// The type that a section gives its node, itself or by an instance. It is empty for an override.
std::string_view type_of(Import* file, const Section* node, Project& project) {
  for (int depth = 0; node->type.empty() && depth < max_nesting; ++depth) {
    file = instanced_file(*file, *node, project);
    if (!file || file->document.nodes().empty()) break;
    node = &file->document.sections()[file->document.nodes().front()];
  }
  return node->type;
}

/// As far as that shows without building the scene.
bool may_perform(Import& file, const Section& node, Project& project) {
  return std::ranges::any_of(node.properties, [&](const Property& property) {
    if (!gives_frames(property)) return gives_libraries(property);
    const Section* frames = reference_of(setting_of({&file, &node, true}, property)).section;
    if (!frames || !is_external(*frames)) return frames != nullptr;
    const std::string_view type = type_of(&file, &node, project);
    return type.empty() || type == "AnimatedSprite2D";
  });
}

/// A library or a SpriteFrames, and the section of the node that names it.
struct Given {
  Reference reference;
  const Section* node = nullptr;
};

class Casting {
 public:
  Casting(Rig& rig, NodeId performer, Project& project, RigBudget& budget)
      : rig_(rig),
        scene_(rig.scene),
        performer_(performer),
        lowest_root_(performer),
        project_(project),
        budget_(budget) {}

  NodeId cast_all() {
    read_layers();
    const Node root_node = scene_.saved(performer_, "root_node").value;
    start_ = scene_.find(performer_, root_node.items().size() == 1 ? root_node.items().front().text() : "..");
    for (const auto& [name, library] : libraries_) add_library(library, name.empty());
    if (add_frames()) rig_.targets.try_emplace(".", performer_);
    return lowest_root_;
  }

  void cast_frames() {
    read_layers();
    add_frames();
  }

 private:
  void read_layers() {
    for (const Layer& layer : scene_[performer_].layers) {
      for (const Property& property : layer.section->properties) {
        if (!gives_libraries(property) && !gives_frames(property)) continue;
        const Setting setting = setting_of(layer, property);
        const auto given = [&](const Node& value) { return Given{reference_of({layer.file, value}), layer.section}; };
        if (gives_frames(property)) {
          frames_ = given(setting.value);
        } else if (property.key.starts_with(library_prefix)) {
          libraries_[property.key.substr(library_prefix.size())] = given(setting.value);
        } else {
          libraries_.clear();
          budget_.spend(setting.value.members().size());
          for (const Member& library : setting.value.members()) libraries_[library.key.text()] = given(library.value);
        }
      }
    }
  }

  /// The list of animations in a resource of this type. It is undefined if there is none.
  Node contents(const Given& given, std::string_view type, std::string_view key, Resource& resource) {
    if (!given.reference.section) return {};
    resource = project_.resolve(*given.reference.file, *given.reference.section);
    try {
      return resource.type == type ? resource.value(key) : Node();
    } catch (const ReadFault&) {
      return {};
    }
  }

  /// A built-in resource's clips belong to the node that names it, and an external one's to its own file.
  static const Section* owner_of(const Given& given, const Resource& resource) {
    return is_external(*given.reference.section) ? resource.section : given.node;
  }

  /// Whether the performer has a SpriteFrames with animations. On any node but a sprite it is a script's property,
  /// which counts only where it makes that node an owner.
  bool add_frames() {
    const bool is_sprite = scene_[performer_].kind == NodeKind::animated_sprite;
    if (!frames_.reference.section || (!is_sprite && is_external(*frames_.reference.section))) return false;
    Resource resource;
    if (contents(frames_, "SpriteFrames", "animations", resource).items().empty()) return false;
    rig_.played.insert(owner_of(frames_, resource));
    rig_.sprites.try_emplace(owner_of(frames_, resource), performer_);
    return true;
  }

  void add_library(const Given& library, bool is_unnamed) {
    Resource resource;
    const Node animations = contents(library, "AnimationLibrary", "_data", resource);
    // A library that cannot be read, as a binary one, most likely has animations. The character is still worth drawing.
    const Section* named_library = library.reference.section;
    if (named_library && named_library->type == "AnimationLibrary" && !resource.section)
      rig_.played.insert(named_library);
    for (const Member& item : animations.members()) {
      budget_.spend(1);
      const Reference named = reference_of({resource.file, item.value});
      const Resource animation = named.section ? project_.resolve(*named.file, *named.section) : Resource();
      if (animation.type != "Animation") continue;
      rig_.played.insert(owner_of(library, resource));
      const std::vector<Track>& tracks = animation_of(*animation.file, *animation.section).tracks;
      budget_.spend_bytes(8 * tracks.size());
      for (const Track& track : tracks) {
        const std::optional<NodeId> node = find(track.target);
        if (track.holds_events() || track.kind == TrackKind::other) continue;
        bind(track.target, node);
        if (node && is_unnamed && item.key.text() == "RESET") add_reset_key(*node, *animation.file, track);
      }
    }
  }

  std::optional<NodeId> find(std::string_view target) {
    const auto [known, is_new] = nodes_.try_emplace(target);
    if (!is_new || !start_) return known->second;
    budget_.spend_bytes(target.size());
    const std::optional<NodeId> node = known->second = scene_.find(*start_, target);
    if (node) lowest_root_ = scene_.common_ancestor(lowest_root_, *node);
    return node;
  }

  void bind(std::string_view target, std::optional<NodeId> node) {
    if (!bound_.insert(target).second) return;
    if (!node)
      rig_.omissions.add(scene_[performer_].offset, {"the node", std::string(target), "the scene has none there"});
    std::optional<NodeId>& bound = rig_.targets.try_emplace(std::string(target), node).first->second;
    if (!bound) bound = node;
    if (node && bound != node)
      rig_.omit(*node, fmt::format("the tracks for {}, which is another node, on", quote(target)));
  }

  void add_reset_key(NodeId node, Import& file, const Track& track) {
    budget_.spend(1);
    if (track.keys.empty() || track.has_unknown_mode) return;
    const Key& key = track.keys.front();
    const Node value = track.kind == TrackKind::bezier ? Node::number(key.value[0], track.offset) : key.source;
    rig_.reset[node].push_back({track.property, {&file, value}});
  }

  Rig& rig_;
  const Scene& scene_;
  NodeId performer_, lowest_root_;
  Project& project_;
  RigBudget& budget_;
  std::map<std::string_view, Given> libraries_;
  Given frames_;
  std::optional<NodeId> start_;  // Where the paths of tracks start.
  std::map<std::string_view, std::optional<NodeId>> nodes_;
  std::set<std::string_view> bound_;
};

}  // namespace

bool may_play_clips(Import& file, Project& project) {
  Import* scene = &file;
  for (int depth = 0; scene && !scene->document.nodes().empty() && depth < max_nesting; ++depth) {
    const std::vector<Section>& sections = scene->document.sections();
    const std::vector<std::size_t>& nodes = scene->document.nodes();
    const auto may_play = [&](std::size_t index) { return may_perform(*scene, sections[index], project); };
    if (std::ranges::any_of(nodes, may_play)) return true;
    scene = instanced_file(*scene, sections[nodes.front()], project);
  }
  return false;
}

std::vector<NodeId> find_performers(const Scene& scene) {
  std::vector<std::pair<int, NodeId>> ranked;
  for (NodeId node = 0; node < scene.nodes().size(); ++node) {
    if (!is_performer(scene[node])) continue;
    const bool is_player = scene[node].type.starts_with("Animation");
    ranked.emplace_back(is_player ? 0 : scene[node].kind == NodeKind::animated_sprite ? 1 : 2, node);
  }
  std::ranges::sort(ranked);
  std::vector<NodeId> performers;
  performers.reserve(ranked.size());
  for (const auto& [rank, node] : ranked) performers.push_back(node);
  return performers;
}

NodeId cast(Rig& rig, NodeId performer, Project& project, RigBudget& budget) {
  return Casting(rig, performer, project, budget).cast_all();
}

void cast_sprites(Rig& rig, Project& project, RigBudget& budget) {
  for (const NodeId node : rig.nodes) {
    const bool counts =
        rig.scene[node].kind == NodeKind::animated_sprite && is_performer(rig.scene[node]) && rig.draws(node);
    if (counts) Casting(rig, node, project, budget).cast_frames();
  }
}

}  // namespace animc::godot
