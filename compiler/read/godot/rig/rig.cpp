#include "read/godot/rig/rig.hpp"

#include <fmt/format.h>

namespace animc::godot {

std::optional<NodeId> Rig::node_of(std::string_view target) const {
  const auto found = targets.find(target);
  return found == targets.end() ? std::nullopt : found->second;
}

bool Rig::draws(NodeId node) const {
  if (!scene[node].is_2d()) return false;
  while (node != root && scene[node].kind != NodeKind::screen) node = scene[node].parent;
  return scene[node].kind != NodeKind::screen;
}

Look Rig::read_rest(NodeId node) const {
  Look look;
  look.picture.frames = sprite_frames;
  for (const Layer& layer : scene[node].layers) {
    for (const Property& property : layer.section->properties) {
      if (Look::depends_on(property.key)) look.set(property.key, setting_of(layer, property));
    }
  }
  if (const auto keys = reset.find(node); keys != reset.end()) {
    for (const auto& [property, setting] : keys->second) look.set(property, setting);
  }
  return look;
}

const Look& Rig::rest(NodeId node) const {
  const auto [known, is_new] = rest_looks.try_emplace(node);
  if (is_new) known->second = read_rest(node);
  return known->second;
}

SheetUser Rig::sheet_user(NodeId node, Import& home, std::uint32_t place) const {
  const std::string path = node == root ? std::string(scene[node].name) : scene.path(root, node);
  return {home, place, fmt::format("{}/{}", name, path), omissions, scene[node].offset};
}

void Rig::omit(NodeId node, std::string_view what) const {
  omissions.add(scene[node].offset, {std::string(what), scene.path(Scene::root, node), {}});
}

}  // namespace animc::godot
