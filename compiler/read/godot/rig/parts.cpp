#include "read/godot/rig/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/godot/rig/spec.hpp"

namespace animc::godot {
namespace {

/// Whether a node of this type has a picture or an effect that a rig cannot give.
bool is_undrawable(std::string_view type) {
  constexpr std::string_view types[] = {"CanvasModulate", "Line2D",       "Polygon2D",        "RemoteTransform2D",
                                        "TileMap",        "TileMapLayer", "TouchScreenButton"};
  constexpr std::string_view endings[] = {"Light2D", "MeshInstance2D", "Particles2D", "Sprite3D"};
  return std::ranges::count(types, type) > 0 ||
         std::ranges::any_of(endings, [&](std::string_view ending) { return type.ends_with(ending); });
}

/// The property that a value is, or is a component of.
std::string_view whole_property(const Channel& channel) {
  const std::string_view name = channel.name;
  return component_index(name) ? name.substr(0, name.size() - 2) : name;
}

class RigWriter {
 public:
  RigWriter(const Rig& rig, Sheets& sheets) : rig_(rig), scene_(rig.scene), sheets_(sheets) {
    for (const auto& [target, node] : rig.targets) {
      if (node) targets_[*node].push_back(target);
    }
    if (!rig.node_of(".")) targets_[rig.root].push_back(".");
    // Values are listed under the first name, so that is one that Godot's tracks use.
    for (auto& [node, names] : targets_) {
      std::stable_partition(names.begin(), names.end(),
                            [](std::string_view name) { return name.find(':') == std::string_view::npos; });
    }
  }

  void write() {
    std::vector<Node> parts;
    for (const NodeId node : rig_.nodes) {
      const bool is_drawn = rig_.draws(node);
      if (is_drawn || node == rig_.root || rig_.draws(scene_[node].parent) || !scene_[node].is_2d())
        note_omissions(node, is_drawn);
      if (is_drawn || node == rig_.root || targets_.contains(node)) parts.push_back(part(node, is_drawn));
    }
    Spec spec(tree_, rig_.offset);
    spec.list("parts", parts);
    rig_.file.reading.add_imported_rig(rig_.name, rig_.offset, spec.object());
  }

 private:
  void note_omissions(NodeId id, bool is_drawn) const {
    const SceneNode& node = scene_[id];
    const bool is_first_screen =
        node.kind == NodeKind::screen && (id == rig_.root || scene_[node.parent].kind != NodeKind::screen);
    if (is_first_screen || is_undrawable(node.type)) rig_.omit(id, std::string("the ").append(node.type));
    if (!is_drawn) return;
    constexpr std::string_view effects[] = {"y_sort_enabled", "material", "clip_children", "modification_stack"};
    for (const std::string_view effect : effects) {
      const Node value = scene_.saved(id, effect).value;
      const bool is_on = value.as_boolean() || value.as_number() != 0 || value.is(Node::Kind::array);
      if (is_on) rig_.omit(id, fmt::format("'{}' of", effect));
    }
  }

  Node part(NodeId node, bool is_drawn) {
    const std::string name = scene_.path(rig_.root, node);
    const Look look = rig_.read_rest(node);
    Spec spec(tree_, scene_[node].offset);
    spec.text("name", name);
    add_targets(spec, node, name);
    add_pose(spec, look);
    add_order(spec, node, look);
    if (is_drawn) add_sheet(spec, node, look);
    add_values(spec, node);
    return spec.object();
  }

  /// A part answers to its own name too, unless clips mean something else by that.
  void add_targets(Spec& spec, NodeId node, const std::string& name) {
    const bool is_name_free = node != rig_.root && !rig_.targets.contains(name);
    if (!targets_.contains(node) && (is_name_free || node == rig_.root)) return;
    std::vector<Node> names;
    for (const std::string_view target : targets_[node]) names.push_back(Node::string_view(target, rig_.offset));
    if (is_name_free) names.push_back(tree_.string(name, rig_.offset));
    spec.list("target", names);
  }

  void add_color(Spec& spec, std::string_view key, Value color) {
    if (color == Value{1, 1, 1, 1}) return;
    for (double& channel : color) channel = std::clamp(channel, 0.0, 1.0) * 255;
    Spec channels(tree_, rig_.offset);
    channels.numbers("channels", color, 4);
    spec.add(key, channels.object());
  }

  /// Most fields of most parts have their defaults, which are the same as Godot's and are left unwritten.
  void add_pose(Spec& spec, const Look& look) {
    const Look usual;
    if (look.position != usual.position) spec.numbers("position", look.position, 2);
    if (look.scale != usual.scale) spec.numbers("scale", look.scale, 2);
    if (look.offset != usual.offset) spec.numbers("offset", look.offset, 2);
    if (look.rotation != 0) spec.number("rotation", look.rotation);
    if (look.skew != 0) spec.number("skew", look.skew);
    add_color(spec, "color", look.tint());
    if (look.modulate[3] < 1) spec.number("alpha", std::max(look.modulate[3], 0.0));
    add_color(spec, "self_color", look.self_modulate);
    if (!look.visible) spec.boolean("visible", false);
    if (look.flip_h) spec.boolean("flip_h", true);
    if (look.flip_v) spec.boolean("flip_v", true);
    if (look.frame() != 0) spec.number("frame", look.frame());
  }

  void add_order(Spec& spec, NodeId node, const Look& look) const {
    if (look.z_index != 0) spec.number("z_index", look.z_index);
    if (!look.z_as_relative) spec.boolean("z_relative", false);
    if (node == rig_.root || !scene_[node].is_2d()) return;
    if (!scene_[scene_[node].parent].is_2d()) {
      spec.text("inherit", "none");
    } else if (look.top_level) {
      spec.text("inherit", "visible");
    } else if (look.show_behind_parent) {
      spec.boolean("behind", true);
    }
  }

  void add_sheet(Spec& spec, NodeId node, const Look& look) {
    if (scene_[node].kind == NodeKind::group) return;
    const SheetUser user = rig_.sheet_user(node, rig_.file, scene_[node].offset);
    if_affordable(rig_.omissions, user.offset, "the sheet", user.name, [&] {
      const std::string_view sheet = sheets_.of_picture(user, scene_[node].kind, look.picture);
      if (!sheet.empty()) spec.text("sheet", sheet);
    });
  }

  /// A node's properties as saved and then reset, each with its rank in that order.
  using Written = std::map<std::string_view, std::pair<std::size_t, Setting>>;

  Written properties_of(NodeId node, const std::map<std::string, Channel>& channels) const {
    std::set<std::string_view> wanted;
    for (const auto& [name, channel] : channels) wanted.insert({name, whole_property(channel)});
    Written written;
    std::size_t rank = 0;
    for (const Layer& layer : scene_[node].layers) {
      for (const Property& property : layer.section->properties) {
        if (wanted.contains(property.key)) written[property.key] = {++rank, setting_of(layer, property)};
      }
    }
    if (const auto keys = rig_.reset.find(node); keys != rig_.reset.end()) {
      for (const auto& [property, setting] : keys->second) written[property] = {++rank, setting};
    }
    return written;
  }

  /// Undefined if neither the scene nor `RESET` says, as Godot saves no defaults.
  static Node rest_value(Written& written, const Channel& channel) {
    const auto& [own_rank, own] = written[channel.name];
    const auto& [whole_rank, whole] = written[whole_property(channel)];
    if (own_rank >= whole_rank) return own.value;
    const std::size_t component = component_index(channel.name).value_or(0);
    return component < whole.value.items().size() ? whole.value.items()[component] : Node();
  }

  void add_values(Spec& spec, NodeId node) {
    const auto channels = rig_.values.find(node);
    if (channels == rig_.values.end()) return;
    Written written = properties_of(node, channels->second);
    Spec values(tree_, scene_[node].offset);
    for (const auto& [name, channel] : channels->second) {
      const Node value = is_part_property(name) ? Node() : rest_value(written, channel);
      const bool is_label = value.is(Node::Kind::string) && value.text().find('\0') == std::string_view::npos;
      const bool fits = channel.type == TrackType::boolean ? value.is(Node::Kind::boolean)
                        : channel.type == TrackType::label ? is_label
                                                           : numbers_of(value, 1).has_value();
      if (fits) values.add(name, value);
    }
    if (!values.is_empty()) spec.add("values", values.object());
  }

  const Rig& rig_;
  const Scene& scene_;
  Sheets& sheets_;
  Tree tree_;
  std::map<NodeId, std::vector<std::string_view>> targets_;
};

}  // namespace

void add_rig(const Rig& rig, Sheets& sheets) { RigWriter(rig, sheets).write(); }

}  // namespace animc::godot
