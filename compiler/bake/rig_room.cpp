#include "bake/rig_room.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "bake/outputs.hpp"

namespace animc {
namespace {

/// What some clips need of a player.
struct Demand {
  std::unordered_set<std::uint32_t> values, parameters;  ///< Symbols.
  std::uint32_t points = 0, windows = 0;

  void add(const Demand& other) {
    values.insert(other.values.begin(), other.values.end());
    parameters.insert(other.parameters.begin(), other.parameters.end());
    points = std::max(points, other.points);
    windows = std::max(windows, other.windows);
  }
};

/// Some clips' demands, to be looked up by target. Clips with the same targets are merged, as most of a character's
/// are.
class Repertoire {
 public:
  void add(const std::vector<std::uint32_t>& targets, const Demand& demand) {
    const auto [entry, is_new] = by_targets_.try_emplace(targets);
    entry->second.add(demand);
    if (!is_new) return;
    for (const std::uint32_t target : targets) by_one_target_[target].push_back(&entry->second);
  }

  bool empty() const { return by_targets_.empty(); }

  /// Adds what the clips need that have no targets, or one of these.
  void add_to(Demand& total, std::span<const std::uint32_t> targets) const {
    if (const auto own = by_targets_.find({}); own != by_targets_.end()) total.add(own->second);
    std::unordered_set<const Demand*> added;
    for (const std::uint32_t target : targets) {
      const auto demands = by_one_target_.find(target);
      if (demands == by_one_target_.end()) continue;
      for (const Demand* demand : demands->second) {
        if (added.insert(demand).second) total.add(*demand);
      }
    }
  }

 private:
  std::map<std::vector<std::uint32_t>, Demand> by_targets_;
  std::unordered_map<std::uint32_t, std::vector<const Demand*>> by_one_target_;
};

/// The targets such as `Body/:2`, by which an imported clip addresses particular rigs, whatever it is named after.
std::vector<std::uint32_t> aliases_among(const Outputs& outputs, const Symbols& symbols) {
  std::vector<std::uint32_t> aliases;
  for (const std::string_view target : outputs.targets()) {
    if (target.find("/:") != std::string_view::npos) aliases.push_back(symbols[target]);
  }
  return aliases;
}

/// The rigs whose name is the clip's, or a leading part of its path.
std::vector<std::size_t> namesakes_of(std::string_view clip, const std::vector<Rig>& rigs) {
  std::vector<std::size_t> found;
  for (std::size_t end = 1; end <= clip.size(); ++end) {
    if (end < clip.size() && clip[end] != '/') continue;
    if (const std::size_t rig = index_by_name(rigs, clip.substr(0, end)); rig < rigs.size()) found.push_back(rig);
  }
  return found;
}

}  // namespace

std::vector<RigRoom> rig_rooms(const ClipSet& set, const Symbols& symbols,
                               std::span<const std::uint32_t> open_windows) {
  Repertoire all, named_after_none, addressed;
  std::vector<Repertoire> named_after(set.rigs.size());
  Outputs outputs;
  for (std::size_t index = 0; index < set.clips.size(); ++index) {
    const Clip& clip = set.clips[index];
    outputs.gather(played_clips(set, clip), ProgramKind::rig);
    Demand demand{.windows = open_windows[index]};
    for (const Outputs::Value& value : outputs.values()) demand.values.insert(symbols[value.full_name]);
    if (clip.blend) {
      demand.points = static_cast<std::uint32_t>(clip.blend->points.size());
      for (const std::string& parameter : clip.blend->parameters) demand.parameters.insert(symbols[parameter]);
    }
    std::vector<std::uint32_t> targets;
    for (const std::string_view target : outputs.targets()) targets.push_back(symbols[target]);
    const std::vector<std::size_t> namesakes = namesakes_of(clip.name, set.rigs);
    all.add(targets, demand);
    if (namesakes.empty()) named_after_none.add(targets, demand);
    if (const auto aliases = aliases_among(outputs, symbols); !aliases.empty()) addressed.add(aliases, demand);
    for (const std::size_t rig : namesakes) named_after[rig].add(targets, demand);
  }

  std::vector<RigRoom> rooms;
  for (std::size_t index = 0; index < set.rigs.size(); ++index) {
    Demand total;
    std::vector<std::uint32_t> targets;
    for (const Part& part : set.rigs[index].parts) {
      for (const std::string& target : part.targets) targets.push_back(symbols[target]);
      for (const auto& value : part.values)
        total.values.insert(symbols[full_value_name(value_owner(part), value.first)]);
    }
    named_after[index].add_to(total, targets);
    addressed.add_to(total, targets);
    (named_after[index].empty() ? all : named_after_none).add_to(total, targets);
    rooms.push_back({static_cast<std::uint32_t>(total.values.size()),
                     static_cast<std::uint32_t>(total.parameters.size()), total.points, total.windows});
  }
  return rooms;
}

}  // namespace animc
