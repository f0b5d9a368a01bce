#include "read/godot/rig/extent.hpp"

#include <algorithm>

#include "read/art_limits.hpp"

namespace animc::godot {
namespace {

/// For each node, how many are at or below it.
std::vector<std::size_t> subtree_sizes(const Scene& scene) {
  std::vector<std::size_t> sizes(scene.nodes().size(), 1);
  for (auto node = static_cast<NodeId>(sizes.size() - 1); node > 0; --node) sizes[scene[node].parent] += sizes[node];
  return sizes;
}

class Chooser {
 public:
  Chooser(const Scene& scene, RigBudget& budget)
      : scene_(scene), sizes_(subtree_sizes(scene)), ranks_(sizes_.size()), budget_(budget) {
    order_.reserve(sizes_.size());
    visit(Scene::root);
  }

  std::size_t size_of(const Rig& rig) const { return sizes_[rig.root]; }

  void choose(Rig& rig, std::size_t share) {
    if (size_of(rig) <= share) {
      const std::span<const NodeId> all = subtree(rig.root);
      return take(rig, {all.begin(), all.end()});
    }
    rig.omissions.add(
        rig.offset,
        {"the nodes that no clip moves in", rig.name,
         "a scene's rigs share a limit of 10,000 parts plus 4 for each of its nodes, and one has at most 32,767"});
    std::set<NodeId> kept{rig.root};
    for (const auto& [target, node] : rig.targets) {
      for (NodeId above = node.value_or(rig.root); kept.insert(above).second; above = scene_[above].parent)
        budget_.spend(1);
    }
    if (kept.size() > max_parts) throw TooLarge{"32,767 parts a rig"};
    for (const auto& [target, node] : rig.targets) {
      if (!node || kept.size() + sizes_[*node] > share) continue;
      budget_.spend(sizes_[*node]);
      kept.insert(subtree(*node).begin(), subtree(*node).end());
    }
    std::vector<NodeId> nodes(kept.begin(), kept.end());
    std::ranges::sort(nodes, {}, [&](NodeId node) { return ranks_[node]; });
    take(rig, std::move(nodes));
  }

 private:
  /// Pays for the parts' names and properties, so that writing them later needs no budget.
  void take(Rig& rig, std::vector<NodeId> nodes) {
    for (const NodeId node : nodes) budget_.spend_bytes(scene_[node].path_size + 8 * scene_[node].property_count);
    rig.nodes = std::move(nodes);
  }

  void visit(NodeId node) {
    ranks_[node] = order_.size();
    order_.push_back(node);
    for (const NodeId child : scene_[node].children) visit(child);
  }

  std::span<const NodeId> subtree(NodeId top) const { return std::span(order_).subspan(ranks_[top], sizes_[top]); }

  const Scene& scene_;
  std::vector<std::size_t> sizes_;
  std::vector<NodeId> order_;       // Depth first.
  std::vector<std::size_t> ranks_;  // Each node's place in that order.
  RigBudget& budget_;
};

}  // namespace

void choose_nodes(std::span<Rig* const> rigs, RigBudget& budget) {
  if (rigs.empty()) return;
  const Scene& scene = rigs.front()->scene;
  Chooser chooser(scene, budget);
  // The smallest choose first, so that what they do not need of their share goes to the larger ones.
  std::vector<Rig*> by_size(rigs.begin(), rigs.end());
  std::ranges::stable_sort(by_size, {}, [&](const Rig* rig) { return chooser.size_of(*rig); });
  std::size_t left = 10'000 + 4 * scene.nodes().size(), waiting = by_size.size();
  for (Rig* rig : by_size) {
    const std::size_t share = std::min(left / waiting--, max_parts);
    if_affordable(rig->omissions, rig->offset, "the rig", rig->name, [&] { chooser.choose(*rig, share); });
    left -= chooser.size_of(*rig) <= share ? rig->nodes.size() : share;
  }
}

}  // namespace animc::godot
