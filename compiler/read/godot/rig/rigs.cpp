#include "read/godot/rig/rigs.hpp"

#include <algorithm>

#include "read/godot/rig/casting.hpp"
#include "read/godot/rig/extent.hpp"
#include "read/godot/rig/parts.hpp"

namespace animc::godot {

void Rigs::add_source(Import& file, const std::vector<Owner>& owners) {
  node_budget_.allow_for(file.reading.text.size());
  budget_.allow_for(file.reading.text.size());
  for (const Owner& owner : owners) {
    for (const Owned& owned : owner.animations) {
      if (!owned.animation) sheets_.name_after_clip(file, owned.frames, owner.clip_name(file.reading.stem, owned.name));
    }
  }
  if (file.document.nodes().empty()) {
    if (!owners.empty() && file.document.sections().front().type == "SpriteFrames") plan_resource(file, owners.front());
  } else if (!owners.empty() || may_play_clips(file, project_)) {
    sources_.push_back({&file, &owners, node_counter_.count(file)});
  }
}

void Rigs::plan() {
  // If the budget runs out, it is the largest scenes that get no rigs.
  std::ranges::stable_sort(sources_, {}, &SceneSource::node_count);
  for (const SceneSource& source : sources_) {
    if_affordable(omissions(*source.file), 0, "the scene", source.file->reading.stem, [&] { plan_scene(source); });
  }
}

Rig Rigs::start(Import& file, const Scene& scene, std::string name, std::uint32_t offset) {
  return {file, scene, omissions(file), std::move(name), offset};
}

void Rigs::enlist(Rig& rig) {
  for (const Section* owner : rig.played) {
    std::vector<Rig*>& players = players_[owner];
    players.insert(owner == rig.owner ? players.begin() : players.end(), &rig);
  }
}

void Rigs::plan_resource(Import& file, const Owner& owner) {
  const Scene& scene = scenes_.emplace_back("AnimatedSprite2D");
  Rig& rig = rigs_.emplace_back(start(file, scene, std::string(file.reading.stem), owner.section->offset));
  rig.owner = owner.section;
  rig.played = {owner.section};
  rig.sprites[owner.section] = Scene::root;
  rig.targets["."] = Scene::root;
  rig.nodes = {Scene::root};
  rig.sprite_frames = {&file, owner.section};
  enlist(rig);
}

void Rigs::plan_scene(const SceneSource& source) {
  Import& file = *source.file;
  const std::vector<Owner>& owners = *source.owners;
  Scene::check_node_count(source.node_count);
  const Scene& scene = scenes_.emplace_back(file, project_, node_budget_, omissions(file));
  std::vector<Rig*> planned;
  for (const Owner& owner : owners) {
    Rig rig = start(file, scene, owner.prefix(file.reading.stem), owner.section->offset);
    rig.owner = owner.section;
    const std::optional<NodeId> node = scene.node_of(*owner.section);
    if (!node) {
      rig.omissions.add(rig.offset,
                        {"the node", std::string(owner.section->name), "its place in the scene is missing"});
      continue;
    }
    const NodeId lowest_root = cast(rig, *node, project_, node_budget_);
    if (owners.size() > 1) rig.root = lowest_root;
    planned.push_back(&rigs_.emplace_back(std::move(rig)));
  }
  if (owners.empty()) {
    Rig rig = start(file, scene, std::string(file.reading.stem), scene[Scene::root].offset);
    for (const NodeId performer : find_performers(scene)) cast(rig, performer, project_, node_budget_);
    if (rig.played.empty()) {
      rig.omissions = {};
      return scenes_.pop_back();
    }
    planned.push_back(&rigs_.emplace_back(std::move(rig)));
  }
  choose_nodes(planned, node_budget_);
  for (Rig* rig : planned) {
    if (rig->nodes.empty()) continue;
    if_affordable(rig->omissions, rig->offset, "SpriteFrames clips on", rig->name,
                  [&] { cast_sprites(*rig, project_, node_budget_); });
    enlist(*rig);
  }
}

std::size_t Rigs::number_of(const Likeness& likeness) {
  return numbers_.try_emplace(likeness, numbers_.size() + 1).first->second;
}

void Rigs::write() {
  for (const Rig& rig : rigs_) {
    if (!rig.nodes.empty()) add_rig(rig, sheets_);
  }
  for (const auto& [number, note] : notes_) note.omissions.report(note.file->reading);
}

}  // namespace animc::godot
